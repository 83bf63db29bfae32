"""Advice on a game in progress: the moves that keep a win, or the move that lost it."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass

from dominolab.errors import SearchLimit
from dominolab.puzzles.base import Pictured
from dominolab.puzzles.patiences import Move, Position
from dominolab.search import Deadline, Status
from dominolab.solvers.hinting import HINT_TIME, until_limit
from dominolab.solvers.patiences.mistakes import Mistake, last_mistake
from dominolab.solvers.patiences.search import Search
from dominolab.solvers.patiences.solving import why_lost


@dataclass(frozen=True)
class Choice:
    """A legal move, and whether the game can be won after it."""

    move: Move
    winnable: bool


@dataclass(frozen=True)
class Hint(Pictured):
    """The `moves` that keep a win, among all the `choices` in the position `puzzle`. After a
    limit, which `reason` names, those are only the ones that were judged."""

    status: Status
    moves: tuple[Move, ...]
    choices: tuple[Choice, ...]
    mistake: Mistake[Move] | None
    reason: str | None
    puzzle: Position


def hint(
    puzzle: Position, moves: str | Iterable[Move | str] = (), *, timeout: float | None = HINT_TIME
) -> Hint:
    """Judge each legal move after `moves`. If they lost a winnable game, say which one did."""
    puzzle.check_stock_is_known()
    played = puzzle.read_moves(moves)
    position, search = puzzle.after(played), Search(puzzle.rules, Deadline(timeout))
    choices, limit = until_limit(_choices(position, search))
    if (keeping := _keeping(choices)) or position.is_over:
        return Hint(Status.SOLVED, keeping, choices, None, limit, position)
    if limit:
        return Hint(Status.UNKNOWN, (), choices, None, limit, position)
    reason, mistake = "every move loses", None
    with suppress(SearchLimit):
        reason = why_lost(position, search.fewest_left(position.state))
        mistake = last_mistake(
            played, lambda at: _keeping(_choices(puzzle.after(played[:at]), search))
        )
    return Hint(Status.IMPOSSIBLE, (), choices, mistake, reason, position)


def _choices(position: Position, search: Search) -> Iterator[Choice]:
    moves = position.legal_moves()
    return (Choice(move, search.can_win(position.play(move).state)) for move in moves)


def _keeping(choices: Iterable[Choice]) -> tuple[Move, ...]:
    return tuple(choice.move for choice in choices if choice.winnable)
