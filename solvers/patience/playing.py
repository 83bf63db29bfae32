"""Solving one position of either Solo game."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from dominolab.errors import Impossible, SearchLimit
from dominolab.puzzles.base import Pictured
from dominolab.puzzles.moves import Move, shared_move
from dominolab.puzzles.patience import Patience
from dominolab.search import Status
from dominolab.tiles import Line, set_name

if TYPE_CHECKING:
    from dominolab.puzzles.proof import Proof
    from dominolab.solvers.patience._search import Search


@dataclass(frozen=True)
class Answer(Pictured):
    """A winning play, or the longest one that was found.

    `played` is the length of `line`, with the tiles that were laid before. `exact` says that no
    play lays more; only a limit makes it false.
    """

    status: Status
    played: int
    line: Line
    moves: tuple[Move, ...]
    exact: bool
    reason: str | None
    puzzle: Patience


def odd_top_reason(top: int) -> str | None:
    """Say why no deal of this set can be won, if that is so."""
    if top % 2 == 0 or top < 3:
        return None
    return (
        f"each number occurs {top + 2} times in a {set_name(top)} set, and only the two ends of a "
        "line can occur an odd number of times"
    )


def longest_play(puzzle: Patience, search: "Search") -> Answer:
    """Run the search, and return its best play once the puzzle has replayed it."""
    limit = None
    try:
        search.run()
    except SearchLimit as error:
        limit = str(error)
    replay = puzzle.replay([shared_move(puzzle.tiles[at], on) for at, on in search.best_moves()])
    odd_top = odd_top_reason(puzzle.top)
    if not replay.left:
        status, reason = Status.SOLVED, None
    elif limit and not odd_top:
        status, reason = Status.UNKNOWN, limit
    else:
        status, reason = Status.IMPOSSIBLE, odd_top or "every way to play gets stuck"
    exact = not (limit and replay.left)
    return Answer(status, len(replay.line), replay.line, replay.moves, exact, reason, puzzle)


def proof_of_loss(puzzle: Patience, search: "Search") -> "Proof":
    """Return a checked list of every position that play can reach, none of which is a win."""
    from dominolab.puzzles.proof import MAX_POSITIONS, Proof

    if odd_top_reason(puzzle.top):
        return Proof(puzzle)
    search.run()
    played = len(search.best_moves())
    if played == len(puzzle.tiles):
        raise Impossible("this deal can be won, so there is no proof that it can't")
    positions = search.reachable(MAX_POSITIONS)
    if positions is None:
        raise SearchLimit(f"the proof would need more than {MAX_POSITIONS:,} positions")
    proof = Proof(puzzle, tuple(positions), len(puzzle.line) + played)
    proof.check()
    return proof
