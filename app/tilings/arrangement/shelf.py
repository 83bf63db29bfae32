"""The list of the puzzles on the shelf."""

from collections.abc import Iterator
from dataclasses import dataclass

from dominolab.puzzles.tilings.arrangement.text import shelf, written


@dataclass(frozen=True)
class Shelved:
    """A puzzle on the shelf, with its text as `puzzle`."""

    name: str
    title: str
    source: str
    puzzle: str


def shelved() -> Iterator[Shelved]:
    for name, table in shelf().items():
        yield Shelved(name, table["title"], table["source"], written(table))
