"""Looking back from a lost position: the move that lost it, and the fewest moves to take back."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from dominolab.errors import SearchLimit
from dominolab.puzzles.patiences.patience import AnyPatience
from dominolab.search import Deadline, Status
from dominolab.solvers.patiences.results import Hint, Mistake, TakeBack
from dominolab.solvers.patiences.search import P, Search, search_for

NEEDS_THE_STOCK = "whether it helps to go back past the last draw depends on the order of the stock"


def looking_back(
    search: Search[P], found: Hint[P], start: P, played: Sequence[Any], skipped: int = 0
) -> Hint[P]:
    """Add to the hint of a lost game what went wrong since `start`, or since its deal, as far as
    there is time. That position came after some `skipped` moves."""
    if found.status is not Status.IMPOSSIBLE:
        return found
    if found.stuck is None and found.puzzle.blind and not found.puzzle.hidden:
        reason, stuck = search.studied_loss(found.puzzle)
        found = replace(found, reason=reason, stuck=stuck)
    if not (played or start.dealt):
        return found
    try:
        for at in reversed(range(len(played))):
            if better := search.good_moves(before := start.after(played[:at])):
                mistake = Mistake(skipped + at + 1, played[at], tuple(better))
                found = replace(found, mistake=mistake, take_back=_undoing(before, played[at:]))
                break
        why_not = _no_help(start, start.number is not None)
        if start.dealt:
            back = _from_the_table(start.dealt, start.after(played), search.deadline)
            if isinstance(back, str):
                why_not = back
            elif not found.take_back or back.count < found.take_back.count:
                found = replace(found, take_back=back)
    except SearchLimit as limit:
        why_not = f"what to take back is not known: {limit}"
    return found if found.take_back else replace(found, no_take_back=why_not)


def _no_help(start: AnyPatience, is_deal: bool) -> str:
    what = "moves" if start.line_length(0) is None else "tiles"
    why = "the deal was lost from the start" if is_deal else "it was lost before the moves given"
    return f"taking {what} back won't help: {why}"


def _undoing(before: AnyPatience, moves: Sequence[Any]) -> TakeBack:
    kept, line = before.ending(()).line, before.ending(moves).line
    back = TakeBack(len(moves), None, None, tuple(moves[::-1]))
    if kept is None or line is None or len(line) - len(kept) < len(moves):  # not all lay a tile
        return back
    start = line.index(kept[0]) if kept else len(line)
    return replace(TakeBack.off_the_ends(line, start, start + len(kept)), moves=back.moves)


def _from_the_table(dealt: P, position: P, deadline: Deadline) -> TakeBack | str:
    """Return what to take back where the moves are not known, or else why nothing will do."""
    search = search_for(dealt, deadline)
    if not search.can_win(dealt):
        return _no_help(dealt, is_deal=True)
    back = search.take_back(position)
    return back or "no play leads from the deal to this position, so no move can be taken back"
