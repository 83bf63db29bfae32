"""`dominolab dominosa`"""

from dominolab.cli import options, tilings
from dominolab.cli.verbs import Commands
from dominolab.puzzles.dominosa import Dominosa
from dominolab.solvers import dominosa

SMALL = "3:20030023113201321123"

commands = Commands(
    Dominosa,
    dominosa,
    """Dominosa: split a grid of numbers into the tiles of one set, each once.

    INPUT is a grid, with its rows on lines or joined by /; or a game ID or a save file of Simon
    Tatham's Dominosa.""",
    rules=[options.TOP, tilings.PLACED],
    prepare=tilings.load_placed,
)

tilings.add_solve(
    commands,
    dominosa.solutions,
    "Print every solution.",
    "20030/02311/32013/21123",
    options.flag("--explain", "Give each step that a person could take."),
)
commands.add("show", "Draw a grid with its placed tiles.", SMALL)
commands.add("hint", "Give the next tile and why, or the placed tiles that are wrong.", SMALL)
commands.add("count", "Count the solutions.", "011/001", tilings.SOLVER)
commands.add("grade", "Name the hardest kind of step that the puzzle needs.", SMALL)
commands.add(
    "verify",
    "Check a solution: a drawing, placed tiles, or what solve --json printed.",
    "011/001 --placed 'r1c1-r2c1, r1c2-r2c2, r1c3-r2c3'",
)
commands.add(
    "generate",
    "Make puzzles with one solution and exactly the grade asked for.",
    "--top 9 --difficulty hard --seed 1",
    options.file(
        "--frame", "An outline of # and ., or a file, in place of the rectangle.", "FRAME"
    ),
    options.choice(
        "--difficulty", dominosa.DIFFICULTIES, "'any' is a plain shuffle.  [default: basic]"
    ),
    call=tilings.generate_on_frame,
    rules=[options.TOP],
)
