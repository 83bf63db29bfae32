"""`dominolab prophet`"""

from dominolab.cli import options
from dominolab.cli.verbs import QUESTION, Commands
from dominolab.puzzles.prophet import Prophet, Reveal
from dominolab.solvers.lines import prophet
from dominolab.tiles import Tile

commands = Commands(
    Prophet,
    prophet,
    """Prophet: secretly take out a tile that is no double. However the others lay the rest in one
    line, its ends are the two numbers of your tile.

    INPUT is the hidden tile or tiles.""",
    rules=[options.top("6")],
)

commands.add(
    "predict", "Foretell the ends, with the reason and a sample line.", "2-5", picture=True
)
commands.add("show", "Print the hidden tiles and the line so far.", "2-5", attempt=options.LINE)
commands.add(
    "reveal", "Name the hidden tile from the finished line, or its ends.", "2 5", puzzle=Reveal
)
commands.add(
    "check",
    "Say whether the rest can still be laid, and which moves keep it so.",
    "2-5 --line '2-0 0-1 1-2'",
    attempt=options.LINE,
)
commands.add(
    "odds",
    "Simulate how often random play lays every tile.\n\n"
    "With no INPUT one tile is hidden, and which one makes no difference.",
    "--count 10000 --seed 1",
    options.number("--count", "How many games.  [default: 100000]"),
    options.SEED,
    verb=QUESTION,
    attempt=options.LINE,
    default=lambda top=6: Prophet((Tile(0, min(top, 1)),), top=top),
)
commands.add(
    "verify",
    "Check a finished line.",
    "0-1 --top 2 --line '0-0 0-2 2-2 2-1 1-1'",
    attempt=options.LINE,
)
commands.add("generate", "Make a hidden tile with a complete line.", "--seed 1")
