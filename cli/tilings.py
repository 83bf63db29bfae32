"""The options and verbs that all tiling puzzles have in the same form."""

from collections.abc import Callable, Iterator
from typing import Any

import click

from dominolab.cli import options
from dominolab.cli.inputs import load
from dominolab.cli.output import complain
from dominolab.cli.verbs import Commands
from dominolab.notation import decode
from dominolab.puzzles.base import Entry
from dominolab.puzzles.board import Layout
from dominolab.solvers.tilings.answers import SOLVERS, Answer

SOLVER = options.choice(
    "--solver", SOLVERS, "Our compiled search, or OR-Tools.  [default: the faster]"
)
PLACED = options.file(
    "--placed", "Tiles in place, as text ('3-6 at r1c1-r1c2') or a file.", "TILES"
)


def load_placed(**rules: Any) -> dict[str, Any]:
    return rules | ({"placed": load(rules["placed"]).data} if "placed" in rules else {})


def add_solve(
    commands: Commands[Any],
    solutions: Callable[..., Iterator[Layout]],
    all_help: str,
    example: str,
    *extra: click.Option,
) -> None:
    def call(solve: Callable[..., Answer], entry: Entry[Any], **settings: Any) -> Iterator[Answer]:
        puzzle, found = entry.position(), False
        if settings.pop("all", False):
            common = {key: settings[key] for key in ("solver", "timeout") if key in settings}
            for key in settings.keys() - common.keys():
                complain(f"note: --{key} has no effect with --all")
            for layout in solutions(puzzle, **common):
                found = True
                yield Answer._of(puzzle, layout)
        if not found:
            yield solve(puzzle, **settings)

    every = options.flag("--all", all_help)
    commands.add("solve", "Find a solution.", example, every, SOLVER, *extra, call=call)


def generate_on_frame(
    generate: Callable[..., object], _: object, frame: str | None = None, **settings: Any
) -> object:
    return generate(frame=frame and decode(load(frame).data), **settings)
