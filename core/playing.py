"""What every position that can be played has, be it a patience, a board or a game."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Protocol, Self, TypeVar, runtime_checkable

from dominolab.errors import InputError, Refusal

M = TypeVar("M")
P = TypeVar("P", bound="Playable[Any]")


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


def play_one(position: P, given: Any) -> Iterator[tuple[Any, P]]:
    """Yield a move, which may be given as its text, with the position after it."""
    move = position.read_move(given) if isinstance(given, str) else given
    yield move, position.play(move)


def play_through(
    position: P, moves: object, step: Callable[[P, Any], Iterable[tuple[Any, P]]] = play_one
) -> Iterator[tuple[Any, P]]:
    """Yield each of a list of moves with the position after it. `step` plays one item of the list.
    A fault is raised with the number of its item."""
    if not isinstance(moves, Iterable) or isinstance(moves, dict):
        raise InputError("the moves must be a text or a list")
    for number, given in enumerate(moves, 1):
        try:
            played = list(step(position, given))
        except Refusal as fault:
            raise fault.of_move(number) from None
        yield from played
        _, position = played[-1]
