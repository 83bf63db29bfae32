"""Solving one position of either Solo game."""

from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING

from dominolab.errors import Impossible, SearchLimit
from dominolab.puzzles.base import Pictured
from dominolab.puzzles.lines.moves import Move, shared_move
from dominolab.puzzles.patiences.solo import Patience
from dominolab.search import Status
from dominolab.solvers.solo.reasons import STUCK, out_of_reach, short_reason
from dominolab.tiles import Line, set_name

if TYPE_CHECKING:
    from dominolab.puzzles.patiences.solo_proof import Proof
    from dominolab.solvers.solo._search import Search

_MOST_POSITIONS = 20_000  # that a hint goes through to say where play gets stuck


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
        status, reason = Status.IMPOSSIBLE, odd_top or _why_lost(puzzle, len(replay.moves))
    exact = not (limit and replay.left)
    return Answer(status, len(replay.line), replay.line, replay.moves, exact, reason, puzzle)


def _why_lost(puzzle: Patience, more: int) -> str:
    found = short_reason(puzzle, more)
    return found.text if found else STUCK


def studied_reason(puzzle: Patience, more: int, search: "Search") -> str:
    """Say why a position in which at most `more` tiles can be laid is lost, trying every argument.
    `search` is a new one for that position."""
    if odd_top := odd_top_reason(puzzle.top):
        return odd_top
    if found := short_reason(puzzle, more, study=True):
        return found.text
    with suppress(SearchLimit):
        if (positions := search.reachable(_MOST_POSITIONS)) is not None:
            return out_of_reach(puzzle, (left for left, _, _ in positions))
    return STUCK


def proof_of_loss(puzzle: Patience, search: "Search") -> "Proof":
    """Return a checked list of every position that play can reach, none of which is a win."""
    from dominolab.puzzles.patiences.solo_proof import MAX_POSITIONS, Proof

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
