"""The shortest way back from a lost position to one that can be won, where only its deal is known
and not its moves."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import TypeVar

from dominolab.errors import SearchLimit
from dominolab.puzzles.patiences.patience import AnyPatience, K
from dominolab.search import Deadline
from dominolab.solvers.patiences.results import TakeBack

P = TypeVar("P", bound=AnyPatience)

_MOST_POSITIONS = 200_000  # between a deal and the table


def way_back(
    can_win: Callable[[P], bool], dealt: P, ends: Sequence[K], sources: Callable[[K], Iterable[K]]
) -> TakeBack | None:
    """Return the fewest moves that lead to one of some keys from a position that can be won.
    `sources` gives the keys that play from the deal can reach one move before another."""
    onward: dict[K, K | None] = dict.fromkeys(ends)
    waiting = deque(ends)
    while waiting:
        if can_win(dealt.at(key := waiting.popleft())):
            moves = []
            while (after := onward[key]) is not None:
                moves.append(dealt.at(key).legal_moves()[dealt.following(key).index(after)])
                key = after
            return TakeBack(len(moves), None, None, tuple(moves[::-1]))
        fresh = [source for source in sources(key) if source not in onward]
        onward |= dict.fromkeys(fresh, key)
        waiting += fresh
    return None


def by_every_play(
    can_win: Callable[[P], bool], dealt: P, position: P, deadline: Deadline
) -> TakeBack | None:
    """Find what to take back among all the plays that lead from a deal to a position."""
    sources, ends = _plays_to(dealt, position.key(), deadline)
    return way_back(can_win, dealt, ends, sources.__getitem__)


def _plays_to(
    dealt: AnyPatience, goal: Hashable, deadline: Deadline
) -> tuple[dict[Hashable, list[Hashable]], list[Hashable]]:
    """Return the keys one move before each that may lie on the way to a goal, and those that are
    the goal itself."""
    sources: dict[Hashable, list[Hashable]] = {dealt.key(): []}
    waiting, ends, text, to_go = [*sources], [], dealt.spell_key(goal), dealt.to_go(goal)
    for key in waiting:
        deadline.check()
        if len(sources) > _MOST_POSITIONS:
            raise SearchLimit(f"the search would need more than {_MOST_POSITIONS:,} positions")
        if dealt.to_go(key) == to_go and dealt.spell_key(key) == text:
            ends.append(key)
            continue
        for after in dealt.following(key):
            if after in sources:
                sources[after].append(key)
            elif dealt.may_lead(after, goal):
                sources[after] = [key]
                waiting.append(after)
    return sources, ends
