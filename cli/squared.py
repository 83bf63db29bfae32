"""`dominolab squared`"""

import click

from dominolab.cli import options, tilings
from dominolab.cli.verbs import Commands
from dominolab.puzzles.squared import Squared
from dominolab.solvers import squared

CONDITIONS = [
    options.TOP,
    click.Option(
        ["--split-doubles/--no-split-doubles"],
        default=None,
        help="May a double span two blocks?  [default: it may]",
    ),
    options.number("--off-rim", "Keep this number off the rim."),
]

commands = Commands(
    Squared,
    squared,
    """Squared dominoes: fill a frame with the whole set, so that each 2x2 block shows one number.

    INPUT is a frame's name (lucas, the default; perplexus, double-two, double-ten) or an outline of
    # and . with its rows on lines or joined by /. Numbers in the outline are clues.""",
    rules=[*CONDITIONS, tilings.PLACED],
    prepare=tilings.load_placed,
    default=Squared.default,
)


tilings.add_solve(
    commands,
    squared.solutions,
    "Print every essential solution.",
    "lucas --off-rim 0",
    options.SEED,
)
commands.add("show", "Draw a frame with its blocks and clues.", "perplexus")
commands.add(
    "hint", "Give the next block whose number is forced.", "'0#1#/####/.##./.##.'", tilings.SOLVER
)
commands.add("count", "Count the layouts, grids and essential layouts.", "lucas", tilings.SOLVER)
commands.add(
    "verify",
    "Check a grid of numbers, with or without its tiles, and name the block or tile at fault.",
    "0011/0011/.22./.22.",
    default=None,
)
commands.add(
    "generate",
    "Make puzzles with exactly one grid and no clue to spare.",
    "--frame random --seed 1",
    options.file("--frame", "A name, an outline, a file or 'random'.  [default: lucas]", "FRAME"),
    options.choice(
        "--difficulty", squared.DIFFICULTIES, "Hard has the fewest clues.  [default: any]"
    ),
    call=tilings.generate_on_frame,
    rules=CONDITIONS,
)
