"""One position of a patience: a win, a proof that there is none, or the count of wins."""

from dataclasses import dataclass
from fractions import Fraction

from dominolab.errors import Impossible, SearchLimit, plural
from dominolab.puzzles.base import Pictured
from dominolab.puzzles.patiences import Move, Position
from dominolab.puzzles.patiences.proof import Proof, in_brief
from dominolab.search import Deadline, Status
from dominolab.solvers.patiences.search import Search


@dataclass(frozen=True)
class Answer(Pictured):
    """A win, or else a play that leaves the fewest tiles. `left` is how many it leaves."""

    status: Status
    moves: tuple[Move, ...]
    left: int
    reason: str | None
    puzzle: Position


@dataclass(frozen=True)
class Count:
    """The winning move sequences, and the chance that picking evenly among legal moves wins."""

    wins: int
    chance: Fraction


def solve(puzzle: Position, *, timeout: float | None = None) -> Answer:
    """Find a win with the order of the stock known, or else the play that leaves fewest tiles."""
    puzzle.check_stock_is_known()
    try:
        moves = tuple(Search(puzzle.rules, Deadline(timeout)).best_play(puzzle.state))
    except SearchLimit as limit:
        return Answer(Status.UNKNOWN, (), puzzle.state.size, str(limit), puzzle)
    left = (end := puzzle.after(moves)).state.size
    if end.is_over:
        return Answer(Status.SOLVED, moves, left, None, puzzle)
    return Answer(Status.IMPOSSIBLE, moves, left, why_lost(puzzle, left), puzzle)


def why_lost(puzzle: Position, fewest_left: int) -> str:
    if not puzzle.legal_moves():
        return "there is no legal move"
    return f"every play gets stuck with at least {plural(fewest_left, 'tile')} left"


def prove(puzzle: Position, *, timeout: float | None = None) -> Proof:
    """Return a checked proof that the position is lost, or raise Impossible if it can be won."""
    puzzle.check_stock_is_known()
    search = Search(puzzle.rules, Deadline(timeout))
    if search.can_win(puzzle.state):
        raise Impossible("this deal can be won, so there is no proof that it can't")
    proof = Proof(puzzle, tuple(map(in_brief, reversed(search.settled))))
    proof.check()
    return proof


def count(puzzle: Position, *, timeout: float | None = None) -> Count:
    """Count the wins exactly, in time proportional to the positions that play can reach."""
    puzzle.check_stock_is_known()
    return Count(*Search(puzzle.rules, Deadline(timeout)).count(puzzle.state))
