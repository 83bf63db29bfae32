"""`dominolab speed`"""

from typing import Any

from dominolab.cli import options
from dominolab.cli.verbs import Commands
from dominolab.puzzles.speed import Speed
from dominolab.solvers.lines import speed


def _whole_set(**rules: Any) -> Speed | None:
    return Speed.default(**rules) if "double" in rules else None


commands = Commands(
    Speed,
    speed,
    """Speed: a double N-N is shown. Build a line of at least N tiles, with N at both ends and
    nowhere inside. The doubles are set aside.

    INPUT is the pool of tiles; by default, the whole set.""",
    rules=[
        options.number("--double", "The number on the double that is shown."),
        options.top("9"),
        options.flag("--twice", "The line needs 2N tiles, not N."),
    ],
    default=_whole_set,
)

commands.add(
    "solve",
    "Find the shortest valid line.",
    "--double 5",
    options.flag("--longest", "Find the longest instead."),
)
commands.add("show", "Print a pool.", "--double 2 --top 3")
commands.add(
    "verify",
    "Judge a claim, and name the rule that it breaks.",
    "--double 3 --line '3-1 1-2 2-3'",
    attempt=options.LINE,
)
commands.add("generate", "Make small pools with exactly one answer.", "--double 6 --seed 1")
