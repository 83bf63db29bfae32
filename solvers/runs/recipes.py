"""A recipe: all that a puzzle must supply for `generate`."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Generic, TypeAlias, TypeVar

from dominolab.json_input import Record
from dominolab.search import Deadline

T = TypeVar("T")

# Given a recipe, a seed and a range of numbers: yield each number that gives a puzzle, with it.
Find: TypeAlias = Callable[["Recipe[T]", int, range, Deadline], Iterator[tuple[int, T]]]


@dataclass(frozen=True)
class Recipe(Generic[T]):
    """How to make one kind of puzzle.

    `attempt` takes a Random, a Deadline and the `settings`, and returns a `result` or None. It is
    called up to `tries` times for each puzzle, and must pickle. A patience picks among numbered
    deals instead: its `find` calls `attempt` with a deal number in place of the Random.

    Checkpoints store `command` and `settings`, so those must stay the same in every release.
    """

    command: str
    result: type[T]
    attempt: Callable[..., T | None]
    settings: Mapping[str, object]
    tries: int = 1
    find: Find[T] | None = None
    restore: Callable[[Record], T] | None = None  # unless its JSON holds its fields as they are
