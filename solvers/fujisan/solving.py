"""One position of Fujisan. A search takes a few milliseconds at most, so none is cut short."""

from dataclasses import dataclass
from itertools import pairwise
from typing import TYPE_CHECKING

from dominolab.errors import Impossible, listing, plural
from dominolab.puzzles.base import Pictured
from dominolab.puzzles.patiences.fujisan import GROUND, SUMMIT, Fujisan, Move, Moves, spell_pawns
from dominolab.puzzles.tilings.board import cell_name
from dominolab.search import Status, check_timeout
from dominolab.solvers.fujisan.kernel import new_search, packed, to_bits, to_pawns
from dominolab.solvers.patiences.mistakes import Mistake, last_mistake

if TYPE_CHECKING:
    from dominolab.puzzles.patiences.fujisan_claims import Proof


@dataclass(frozen=True)
class Answer(Pictured):
    """A shortest win and its `length`, or the `reason` that there is none."""

    status: Status
    length: int | None
    moves: tuple[Move, ...]
    reason: str | None
    puzzle: Fujisan


@dataclass(frozen=True)
class Count:
    """How many `solutions` have the shortest `length`. Each order of the same moves counts."""

    length: int | None
    solutions: int


@dataclass(frozen=True)
class Choice:
    """A legal move, and the `length` of the shortest win that starts with it, if one does."""

    move: Move
    length: int | None


@dataclass(frozen=True)
class Hint(Pictured):
    """The `moves` that start a shortest win, among all the `choices` in the position `puzzle`."""

    status: Status
    length: int | None
    moves: tuple[Move, ...]
    choices: tuple[Choice, ...]
    mistake: Mistake[Move] | None
    reason: str | None
    puzzle: Fujisan


def solve(puzzle: Fujisan, *, timeout: float | None = None) -> Answer:
    """Find a win in the fewest moves.

    >>> solve(Fujisan.deal(1)).length
    12
    """
    check_timeout(timeout)
    if not (path := _shortest(puzzle)):
        return Answer(Status.IMPOSSIBLE, None, (), _why_lost(puzzle), puzzle)
    moves = tuple(Move(*(a - b), *(b - a)) for a, b in pairwise(map(to_pawns, path)))
    puzzle.check(moves)
    return Answer(Status.SOLVED, len(moves), moves, None, puzzle)


def prove(puzzle: Fujisan, *, timeout: float | None = None) -> "Proof":
    """Return a checked proof that the position is lost, or raise Impossible if it can be won."""
    from dominolab.puzzles.patiences.fujisan_claims import Proof

    check_timeout(timeout)
    if _shortest(puzzle):
        raise Impossible("this puzzle can be won, so there is no proof that it can't")
    proof = Proof(puzzle, tuple(spell_pawns(to_pawns(each)) for each in _reachable(puzzle)))
    proof.check()
    return proof


def count(puzzle: Fujisan) -> Count:
    """Count the shortest solutions."""
    return Count(_length(puzzle), new_search(puzzle.sideways).count(*packed(puzzle)))


def hint(puzzle: Fujisan, moves: Moves = ()) -> Hint:
    """Judge each legal move after `moves`. If they lost a winnable game, say which one did."""
    played = puzzle.replay(moves)
    *before, now = [puzzle, *(position for _, position in played)]
    choices = _choices(now)
    if (length := _length(now)) is not None:
        return Hint(Status.SOLVED, length, _best(choices), choices, None, None, now)
    moved = [move for move, _ in played]
    mistake = last_mistake(
        moved, lambda at: _best(_choices(before[at])) if _shortest(before[at]) else ()
    )
    return Hint(Status.IMPOSSIBLE, None, (), choices, mistake, _why_lost(now), now)


def _shortest(puzzle: Fujisan) -> list[int] | None:
    return new_search(puzzle.sideways).shortest(*packed(puzzle))


def _reachable(puzzle: Fujisan) -> list[int]:
    return new_search(puzzle.sideways).reachable(*packed(puzzle))


def _length(puzzle: Fujisan) -> int | None:
    return len(path) - 1 if (path := _shortest(puzzle)) else None


def _choices(puzzle: Fujisan) -> tuple[Choice, ...]:
    """A win's length is that of its path of positions from the one after the move."""
    paths = {move: _shortest(puzzle.play(move)) for move in puzzle.legal_moves()}
    choices = (Choice(move, len(path) if path else None) for move, path in paths.items())
    return () if puzzle.is_over else tuple(choices)


def _best(choices: tuple[Choice, ...]) -> tuple[Move, ...]:
    fewest = min((each.length for each in choices if each.length), default=0)
    return tuple(each.move for each in choices if each.length == fewest)


def _why_lost(puzzle: Fujisan) -> str:
    reached, summit = _reachable(puzzle), to_bits(SUMMIT)
    if len(reached) == 1:
        return "there is no legal move"
    grounded = {cell: to_bits(frozenset([cell])) for cell in sorted(puzzle.pawns & GROUND)}
    if stuck := [cell_name(c) for c, bit in grounded.items() if all(bit & at for at in reached)]:
        return f"no play gets a pawn off the ground at {listing(stuck, word='or')}"
    most = max((each & summit).bit_count() for each in reached)
    return (
        f"at most {plural(most, 'pawn')} can reach the summit"
        if most
        else "no pawn gets to the summit"
    )
