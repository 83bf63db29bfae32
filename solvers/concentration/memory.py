"""The turns that a lone player with perfect memory takes to clear a Concentration layout.

The player takes a known pair; else shows an unseen tile, then its partner if that is known, or
else another unseen tile. Only pips matter, so tiles fall into classes that pair among themselves.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cache
from math import factorial
from typing import NamedTuple

from dominolab.search import Deadline


class PipGroup(NamedTuple):
    """Tiles of some pips and of the pips that they pair with, which may be the same (`alike`).
    Seen tiles that wait for a partner are all on one side, which is put first."""

    waiting: int
    unseen: int
    unseen_partners: int
    alike: bool

    @property
    def pairs(self) -> int:
        own = self.waiting + self.unseen
        return own // 2 if self.alike else min(own, self.unseen_partners)

    def showings(self) -> Iterator[tuple[int, bool, "PipGroup"]]:
        """Yield each outcome of showing an unseen tile of this group: how many tiles lead to it,
        whether it completes a pair, and the group afterwards."""
        waiting, own, others, alike = self
        if own:
            pairs = alike and bool(waiting)
            yield own, pairs, _group(0 if pairs else waiting + 1, own - 1, others, alike)
        if others and waiting:
            yield others, True, _group(waiting - 1, own, others - 1, alike)
        elif others:
            yield others, False, _group(1, others - 1, own, alike)


def _group(waiting: int, own: int, others: int, alike: bool) -> PipGroup:
    return (
        PipGroup(waiting, own, others, alike)
        if waiting or own >= others
        else PipGroup(0, others, own, alike)
    )


def groups(pips: Iterable[int], target: int) -> list[PipGroup]:
    counts = Counter(pips)
    return [
        _group(0, counts[low], 0 if 2 * low == target else counts[target - low], 2 * low == target)
        for low in sorted({min(each, target - each) for each in counts})
    ]


def expected_turns(start: Iterable[PipGroup], deadline: Deadline) -> Fraction:
    """Return the exact mean. Values are kept whole by scaling with (unseen tiles)!."""
    showings = cache(lambda group: list(group.showings()))

    @cache
    def values(state: tuple[PipGroup, ...], unseen: int) -> tuple[int, int]:
        """Return two scaled means of the turns still needed: from the start of a turn, and from the
        moment before its second unseen tile is shown. The latter assumes that a pair found by that
        tile takes a turn of its own."""
        deadline.check()
        if not any(group.pairs for group in state):
            return 0, 0
        first, second = factorial(unseen), 0
        for at, group in enumerate(state):
            for count, pairs, after in showings(group):
                whole, rest = values(
                    tuple(sorted((*state[:at], after, *state[at + 1 :]))), unseen - 1
                )
                second += count * (whole + pairs * factorial(unseen - 1))
                if not pairs:  # but a partner of the first tile is taken at once
                    lucky = after.unseen if after.alike else after.unseen_partners
                    whole = rest - lucky * factorial(unseen - 2)
                first += count * whole
        return first, second

    state = tuple(sorted(start))
    unseen = sum(group.unseen + group.unseen_partners for group in state)
    return Fraction(values(state, unseen)[0], factorial(unseen))


def turns_taken(pips: Sequence[int], target: int, pairs: int) -> int:
    """Play one game, in which unseen tiles are shown in this order."""
    waiting, order, turns = Counter[int](), iter(pips), 0
    while pairs:
        turns += 1
        first = next(order)
        for shown in (first,) if waiting[target - first] else (first, second := next(order)):
            if waiting[target - shown]:
                waiting[target - shown] -= 1
                pairs -= 1
                turns += shown != first and first + second != target
            else:
                waiting[shown] += 1
    return turns
