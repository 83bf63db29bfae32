"""`dominolab chain`"""

from typing import Any

import click

from dominolab.cli import options
from dominolab.cli.verbs import Commands
from dominolab.puzzles.chain import Chain
from dominolab.solvers.lines import chain
from dominolab.tiles import full_set

TOP = options.number("--top", "In place of INPUT, the whole set with this top.")
START = options.number("--start", "The number that the line starts from.")
END_DOUBLE = click.Option(
    ["--end-double/--no-end-double"],
    default=None,
    help="May it end on a double?  [default: it may]",
)


def _whole_set(top: int | None = None, **conditions: Any) -> Chain | None:
    return None if top is None else Chain(tuple(full_set(top)), **conditions)


commands = Commands(
    Chain,
    chain,
    """Chains: lay any tiles, repeats allowed, in one line whose touching halves match.

    INPUT is the tiles of a hand. A blank line starts the next hand.""",
    rules=[TOP, START, options.flag("--ring", "The two ends must match as well.")],
    default=_whole_set,
)

commands.add("solve", "Lay all the tiles, or say why they make no line.", "1-2 3-1 2-3 --ring")
commands.add(
    "longest",
    "Find the longest or heaviest line, as for a Mexican Train hand.",
    "0-2 2-2 2-3 3-4 3-5 0-1 1-10 9-10 --start 0 --by pips",
    options.choice("--by", chain.MEASURES, "What to have most of.  [default: tiles]"),
    END_DOUBLE,
    rules=[TOP, START],
    picture=True,
)
commands.add("show", "Print a hand.", "1-2 3-1 2-3")
commands.add("count", "Count the lines that use all the tiles.", "--top 6")
commands.add(
    "verify",
    "Check a line against the tiles that it should use.",
    "1-2 3-2 --line '1-2 2-3'",
    attempt=options.LINE,
)
commands.add(
    "generate",
    "Make hands whose tiles all go in one line.",
    "--tiles 8 --seed 1",
    options.number("--tiles", "How many tiles a hand has.  [default: 10]"),
    rules=[options.top("6")],
)
