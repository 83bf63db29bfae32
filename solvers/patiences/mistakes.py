"""The move that lost a game that could have been won, in any patience."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

M = TypeVar("M")


@dataclass(frozen=True)
class Mistake(Generic[M]):
    """The move that lost a winnable game, its number from 1, and `better` ones in its place."""

    number: int
    move: M
    better: tuple[M, ...]


def last_mistake(played: Sequence[M], good: Callable[[int], Sequence[M]]) -> Mistake[M] | None:
    """Return the move that lost, among moves that end in a lost position, or None if the game was
    lost from the start. `good` gives the moves that could win after so many had been played."""
    for index in reversed(range(len(played))):
        if better := good(index):
            return Mistake(index + 1, played[index], tuple(better))
    return None
