"""`dominolab solo2`"""

from dominolab.cli import options, patience
from dominolab.cli.verbs import Commands
from dominolab.puzzles.solo2 import Solo2
from dominolab.solvers.patience import solo2

HAND = options.number("--hand", "Tiles in a hand.  [default: 5; 7 from double-nine up]")

commands = Commands(
    Solo2,
    solo2,
    """Solo 2: the first tile starts the line. Draw a hand and lay all of it, on either end, then
    draw the next; laying the whole set wins.

    Type a deal as the start tile followed by the stock. If you can't see the stock, give 'line:'
    and 'hand:' and ask for a hint.""",
    rules=[options.TOP, HAND, options.flag("--refill", "Draw one tile after each tile laid.")],
    attempt=patience.MOVES,
)

patience.add_solve(commands, solo2.prove, "--deal 2745")
commands.add("show", "Print a deal to lay out with real tiles.", "--deal 2745")
commands.add(
    "hint",
    "Give the best way to lay the hand, with the odds of winning.",
    "'line: 3-6 hand: 6-1 1-2 2-3 3-3 2-2'",
)
commands.add(
    "odds",
    "Work out the exact chance of winning, in open and in blind play.",
    "--top 4 --hand 3",
    rules=[options.TOP, HAND],
)
patience.add_verify(commands, "'0-1 0-0 1-1' --moves '1-1 on 1, 0-0 on 0'")
commands.add("generate", "Make deals that can be won.", "--count 3 --seed 1")
patience.add_survey(commands)
patience.add_play(commands, Solo2, solo2)
