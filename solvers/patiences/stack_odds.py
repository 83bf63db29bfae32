"""Exact blind chances where each tile in turn goes on one of a few lines, as in Stack."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import combinations
from math import comb, factorial

from dominolab.puzzles.patiences.rules import Rules
from dominolab.search import Deadline
from dominolab.tiles import Turned, full_set


def is_like_stack(rules: Rules) -> bool:
    from dominolab.solvers.patiences._stack_odds import MAX_LINES, MAX_TOP

    is_one_by_one = rules.hand == 1 and rules.has_only_a_hand and not rules.may_be_left
    is_small = 0 < rules.lines <= MAX_LINES and rules.top <= MAX_TOP
    return is_one_by_one and is_small and rules.moves == ("lay",)


def stack_chances(
    rules: Rules, stock: Sequence[Turned], ends: Iterable[Sequence[int]], deadline: Deadline
) -> list[Fraction]:
    """Return the chance with each set of ends, when the next tile is still to be turned up."""
    from dominolab.solvers.patiences._stack_odds import StackOdds

    table = StackOdds(rules.top, rules.lines, deadline)
    return [Fraction(table.winning_orders(stock, each), factorial(len(stock))) for each in ends]


def stack_odds(rules: Rules, deadline: Deadline) -> Fraction:
    """Return the chance of winning a random deal."""
    from dominolab.solvers.patiences._stack_odds import StackOdds

    table, tiles = StackOdds(rules.top, rules.lines, deadline), set(full_set(rules.top))
    wins = sum(
        table.winning_orders(tiles.difference(first), [half for tile in first for half in tile])
        for first in combinations(tiles, rules.lines)
    )
    return Fraction(wins, comb(len(tiles), rules.lines) * factorial(len(tiles) - rules.lines))
