"""Exact blind chances where each tile in turn goes on one of a few lines, as in Stack."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import chain, combinations
from math import comb, factorial
from typing import TYPE_CHECKING

from dominolab.puzzles.patiences.rules import Rules
from dominolab.search import Deadline
from dominolab.tiles import Turned, full_set

if TYPE_CHECKING:
    from dominolab.solvers.patiences._stack_odds import StackOdds


def is_like_stack(rules: Rules) -> bool:
    from dominolab.solvers.patiences._stack_odds import MAX_LINES, MAX_TOP

    is_one_by_one = rules.hand == 1 and rules.has_only_a_hand and not rules.may_be_left
    is_small = 0 < rules.lines <= MAX_LINES and rules.top <= MAX_TOP
    return is_one_by_one and is_small and rules.moves == ("lay",)


def stack_chances(
    rules: Rules, stock: Sequence[Turned], ends: Iterable[Sequence[int]], deadline: Deadline
) -> list[Fraction]:
    """Return the chance with each set of ends, when the next tile is still to be turned up."""
    table, orders = _table(rules.top, rules.lines), factorial(len(stock))
    return [Fraction(table.winning_orders(stock, each, deadline), orders) for each in ends]


def stack_odds(rules: Rules, deadline: Deadline) -> Fraction:
    """Return the chance of winning a random deal."""
    table, tiles = _table(rules.top, rules.lines), set(full_set(rules.top))
    wins = sum(
        table.winning_orders(tiles.difference(first), chain(*first), deadline)
        for first in combinations(tiles, rules.lines)
    )
    return Fraction(wins, comb(len(tiles), rules.lines) * factorial(len(tiles) - rules.lines))


@lru_cache(maxsize=1)  # up to 40 MB, which makes every hint after the first instant
def _table(top: int, lines: int) -> "StackOdds":
    from dominolab.solvers.patiences._stack_odds import StackOdds

    return StackOdds(top, lines)
