"""`dominolab concentration`"""

from dominolab.cli import options
from dominolab.cli.verbs import Commands
from dominolab.puzzles.concentration import Concentration
from dominolab.solvers import concentration

TARGET = options.number("--target", "The pips of a pair.  [default: twice the top]")

commands = Commands(
    Concentration,
    concentration,
    """Concentration: the set lies face down. Turn up two tiles, and take them if their pips add up
    to twice the top.

    Type a layout one row to a line, with ? for a tile that nobody has seen and - for a gap. List
    the tiles that are gone under 'taken:'.""",
    rules=[options.TOP, options.ROWS, TARGET],
)

commands.add("solve", "Find a largest set of pairs, and the tiles left over.", "--deal 1")
commands.add("show", "Print a layout.", "--deal 1")
commands.add("hint", "Give the best two tiles to turn, and their chance.", "'0-1 ? ? / ? 2-2 ?'")
commands.add(
    "odds",
    "Count the pairings, and the turns that perfect memory takes.\n\n"
    "The turns are exact up to double-six, and simulated for larger sets.",
    "--top 4",
    options.number("--count", "How many games to simulate.  [default: 20000]"),
    options.SEED,
    rules=[options.TOP, TARGET],
)
commands.add(
    "verify",
    "Check the pairs that solve --json printed.",
    """'{"puzzle": "0-0 6-6", "pairs": [[[0, 0], [0, 1]]]}'""",
)
commands.add("generate", "Make layouts to play or print.", "--count 2 --seed 1")
