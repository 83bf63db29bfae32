"""One position of any patience: a win, a proof that there is none, a count, or a hint."""

from dataclasses import replace
from itertools import accumulate
from typing import TYPE_CHECKING, Any

from dominolab.deals import LAST_DEAL
from dominolab.errors import Impossible, in_range
from dominolab.puzzles.patiences.patience import AnyPatience, Moves
from dominolab.search import Deadline, Status
from dominolab.solvers.hinting import HINT_TIME
from dominolab.solvers.patiences.results import Answer, Count, Hint
from dominolab.solvers.patiences.search import P, Search, search_for
from dominolab.solvers.patiences.taking_back import NEEDS_THE_STOCK, looking_back

if TYPE_CHECKING:
    from dominolab.puzzles.patiences.proof import Proof


def solve(puzzle: P, *, timeout: float | None = None) -> Answer[P]:
    """Find a win with the order of any stock known, or else the play that gets furthest.

    >>> from dominolab.puzzles import Fujisan, Solo1
    >>> solve(Solo1.deal(4)).status.value, solve(Solo1.deal(1)).played
    ('solved', 25)
    >>> solve(Fujisan.deal(1)).length
    12
    """
    return _open_search(puzzle, timeout).answer(puzzle)


def prove(puzzle: AnyPatience, *, timeout: float | None = None) -> "Proof":
    """Return a proof that the position is lost, or raise Impossible if it can be won."""
    from dominolab.puzzles.patiences.proof import MAX_POSITIONS, Proof

    search = _open_search(puzzle, timeout)
    if puzzle.odd_set:
        return Proof(puzzle)
    if search.can_win(puzzle):
        raise Impossible("this deal can be won, so there is no proof that it can't")
    search.check_reach(puzzle, MAX_POSITIONS)
    return Proof.by_listing(puzzle, search.deadline)


def count(puzzle: AnyPatience, *, timeout: float | None = None) -> Count:
    """Count the solutions exactly, in time proportional to the positions that play can reach.

    >>> from dominolab.puzzles import Solo1
    >>> count(Solo1.deal(4)).solutions
    8008
    """
    counted = _open_search(puzzle, timeout).count(puzzle)
    grade = puzzle.grade(counted.chance, counted.length) if counted.solutions else None
    return replace(counted, difficulty=grade)


def hint(puzzle: P, moves: Moves[Any] = (), *, timeout: float | None = HINT_TIME) -> Hint[P]:
    """Advise on the position after `moves`, looking at the stock if `puzzle` has its order. If the
    moves lost a game that could be won, say which one did, and what to take back."""
    search, played = search_for(puzzle, Deadline(timeout)), puzzle.ending(moves, exact=True).moves
    now = puzzle.after(played)
    found = search.advise_blind(now, 0) if now.blind else search.advise(now)
    return looking_back(search, found, puzzle, played)


def blind_hint(
    puzzle: P, moves: Moves[Any] = (), *, seed: int = 0, timeout: float | None = HINT_TIME
) -> Hint[P]:
    """Do as `hint` without looking at the order of the stock, even if `puzzle` has it. While any
    of the stock is left, only a move since the last draw can be the `mistake`, or be taken back.

    >>> from dominolab.puzzles import Solo2
    >>> round(1 / blind_hint(Solo2.deal(3439)).chance)
    1299
    """
    seed, search = in_range("the seed", seed, 0, LAST_DEAL), search_for(puzzle, Deadline(timeout))
    played = puzzle.ending(moves, exact=True).moves
    history = list(accumulate(played, lambda position, move: position.play(move), initial=puzzle))
    hidden, start, skipped = [position.hidden for position in history], puzzle, 0
    if hidden[-1]:
        skipped = hidden.index(hidden[-1])
        start = history[skipped].face_down()
    found = search.advise_blind(start.after(played[skipped:]), seed)
    found = looking_back(search, found, start, played[skipped:], skipped)
    is_more_known = hidden[-1] and (skipped or puzzle.dealt)
    if is_more_known and found.status is Status.IMPOSSIBLE and not found.take_back:
        return replace(found, no_take_back=NEEDS_THE_STOCK)
    return found


def _open_search(puzzle: P, timeout: float | None) -> Search[P]:
    puzzle.check_stock_is_known()
    return search_for(puzzle, Deadline(timeout))
