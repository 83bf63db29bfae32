"""`dominolab solo1`"""

from dominolab.cli import options, patience
from dominolab.cli.verbs import Commands
from dominolab.puzzles.solo1 import Solo1
from dominolab.solvers.patience import solo1

DIFFICULTY = options.choice("--difficulty", solo1.DIFFICULTIES, "[default: any]")

commands = Commands(
    Solo1,
    solo1,
    """Solo 1: the set lies face up in rows, and only the last tile of each row is free. Move free
    tiles to either end of one line; laying them all wins.

    Type a deal one row to a line, or with / between rows. For a game in progress add 'line: 3-6
    6-1' or 'ends: 3 1', and write an empty row as -.""",
    rules=[options.TOP, options.ROWS],
    attempt=patience.MOVES,
)

patience.add_solve(commands, solo1.prove, "--deal 4")
commands.add("show", "Print a deal to lay out with real tiles.", "--deal 4")
commands.add(
    "hint",
    "Say which free tiles keep the game winnable, or which move lost it.",
    "--deal 4 --moves '2-5, 2-6'",
    call=lambda hint, entry, **limit: hint(entry.puzzle, entry.progress.get("moves", ()), **limit),
)
commands.add("count", "Count the ways to win, and the chance that random play does.", "--deal 4")
patience.add_verify(commands, "'0-0 0-1 / 1-1' --moves '1-1, 0-1 on 1, 0-0'")
commands.add(
    "generate",
    "Make deals that can be won.\n\nRandom play wins an easy deal at least 1 time in 500, and a "
    "hard one less than 1 time in 10,000.",
    "--count 3 --seed 1 --difficulty hard",
    DIFFICULTY,
)
patience.add_survey(commands)
patience.add_play(commands, Solo1, solo1, DIFFICULTY)
