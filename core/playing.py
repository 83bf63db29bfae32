"""What every position that can be played has, be it a patience, a board or a game."""

from collections.abc import Sequence
from typing import Protocol, Self, TypeVar, runtime_checkable

M = TypeVar("M")


@runtime_checkable
class Playable(Protocol[M]):
    """An immutable position, whose moves are of type M. `read_move(str(move)) == move`."""

    @property
    def is_over(self) -> bool:
        """Whether the puzzle is solved or the round has ended. Being stuck is not being over."""

    def legal_moves(self) -> Sequence[M]:
        """Return every move that the rules allow now, good or bad."""

    def read_move(self, text: str, /) -> M:
        """Return the legal move that a player means. Raise InputError if the text can't be read or
        may mean two moves, and IllegalSolution with the rule that the move breaks."""

    def play(self, move: M, /) -> Self:
        """Return the position after a move, or raise IllegalSolution."""
