"""`dominolab pips`"""

from dominolab.cli import options, tilings
from dominolab.cli.verbs import Commands
from dominolab.puzzles.pips import LEVELS, Pips
from dominolab.solvers import pips

SMALL = "'aa/b#; a=3, b>4; 1-5 2-2'"

commands = Commands(
    Pips,
    pips,
    """Pips: cover the board with the given tiles, so that each region keeps its rule.

    INPUT is the New York Times's JSON for a day or a level; or rows with a letter for each region
    (# for a free cell, . for a hole), a rule for each letter (a: 6, b: <3, c: >4, d: =, e: !=), and
    the tiles.""",
    rules=[
        options.choice("--level", LEVELS, "One level of a day.  [default: all]"),
        tilings.PLACED,
    ],
    prepare=tilings.load_placed,
)

tilings.add_solve(commands, pips.solutions, "Print every solution.", SMALL)
commands.add("show", "Draw the regions and their rules.", SMALL)
commands.add("hint", "Give one tile, and say whether the placed ones can be completed.", SMALL)
commands.add("count", "Count the solutions.", SMALL, tilings.SOLVER)
commands.add(
    "verify",
    "Check a layout, and name the rule that it breaks.",
    f"{SMALL} --placed '1-5 at r1c1-r2c1, 2-2 at r1c2-r2c2'",
)
commands.add(
    "generate",
    "Make boards with exactly one solution. --json has the Times's form too.",
    "--difficulty hard --seed 1",
    options.choice("--difficulty", LEVELS, "About 4, 7 or 12 tiles.  [default: medium]"),
    rules=[],
)
