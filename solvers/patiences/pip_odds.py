"""Exact chances where pairs with a given total leave a hand that refills, as in Polka Dots.

Removing a pair never spoils another, so every way to play is as good, seen or blind. Only the pips
matter: a *family* is the tiles of two pip counts that pair with each other, and play is stuck when
the hand is full of tiles without a partner. Families that stand alike are interchangeable.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import cache
from math import factorial
from typing import TypeAlias

from dominolab.errors import SearchLimit
from dominolab.puzzles.patiences.rules import Rules
from dominolab.search import Deadline
from dominolab.tiles import Tile

# The tiles held without a partner, the unseen ones like them, and their unseen partners.
Family: TypeAlias = tuple[int, int, int]
_SELF = -1  # in place of the partners, where tiles pair with their like


def goes_by_pips(rules: Rules) -> bool:
    is_plain = rules.moves == ("remove-sum",) and len(rules.totals) == 1
    return is_plain and rules.refill and rules.has_only_a_hand


def pip_chance(
    rules: Rules, hand: Iterable[Tile], unseen: Iterable[Tile], deadline: Deadline, most: int
) -> Fraction:
    """Return the chance of winning, or raise SearchLimit if that takes over `most` positions."""

    @cache
    def wins(families: tuple[Family, ...], held: int, stock: int) -> int:
        if held == rules.hand or not stock:
            return factorial(stock) if held + stock <= rules.may_be_left else 0
        deadline.check()
        if wins.cache_info().currsize > most:
            raise SearchLimit(f"the odds would need more than {most:,} positions")
        won = 0
        for at, family in enumerate(families):
            for ways, after in _draws(family):
                others = tuple(sorted((*families[:at], after, *families[at + 1 :])))
                won += ways * wins(others, held + after[0] - family[0], stock - 1)
        return won

    (total,) = rules.totals
    seen, hidden = (Counter(tile.pips for tile in tiles) for tiles in (hand, unseen))
    lows = {min(pips, total - pips) for pips in seen + hidden}
    start = sorted(_family(seen, hidden, low, total - low) for low in lows)
    won = wins(tuple(start), sum(family[0] for family in start), hidden.total())
    return Fraction(won, factorial(hidden.total()))


def _family(seen: Counter[int], hidden: Counter[int], low: int, high: int) -> Family:
    if low == high:
        return seen[low] % 2, hidden[low], _SELF
    return _ordered(seen[low] - seen[high], hidden[low], hidden[high])


def _draws(family: Family) -> Iterator[tuple[int, Family]]:
    """Yield how many tiles can be drawn to each effect, and the family that they leave."""
    held, alike, partners = family
    if alike and partners == _SELF:
        yield alike, (1 - held, alike - 1, _SELF)
    elif alike:
        yield alike, _ordered(held + 1, alike - 1, partners)
    if partners > 0:
        yield partners, _ordered(held - 1, alike, partners - 1)


def _ordered(held: int, alike: int, partners: int) -> Family:
    return max((held, alike, partners), (-held, partners, alike))
