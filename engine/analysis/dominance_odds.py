"""What each row is worth for a drawn Dominance tile, when the order of the rest is not known."""

from fractions import Fraction
from functools import cache
from math import factorial
from random import Random

from dominolab.engine.kinds.dominance import Assign, DominancePosition, row_points
from dominolab.engine.position import Move
from dominolab.search import Deadline
from dominolab.tiles import Tile

MOST_EXACT = 7  # tiles left after the drawn one

Row = tuple[int, ...]


def _added(rows: Row, tile: Tile, row: int) -> Row:
    return (*rows[: row - 1], rows[row - 1] + tile.other(row), *rows[row:])


@cache
def _margin(own: int, other: int, both_count: bool) -> int:
    return row_points(own, other, both_count) - row_points(other, own, both_count)


def _lead(own: Row, other: Row, both_count: bool) -> int:
    return sum([_margin(a, b, both_count) for a, b in zip(own, other, strict=True)])


def exact(
    now: DominancePosition, drawn: Tile, left: list[Tile], deadline: Deadline
) -> dict[Move, Fraction]:
    """Return each choice's expected lead, with best play by both over every order of the rest."""

    @cache
    def summed(own: Row, other: Row, tiles: frozenset[Tile]) -> int:
        """Return the final lead of the player about to draw, summed over all orders."""
        deadline.check()
        if not tiles:
            return _lead(own, other, now.rules.both_count)
        return sum(
            max(-summed(other, _added(own, t, row), tiles - {t}) for row in t) for t in tiles
        )

    own, other = now.rows[now.player], now.rows[1 - now.player]
    totals = {row: -summed(other, _added(own, drawn, row), frozenset(left)) for row in drawn}
    return {Assign(drawn, row): Fraction(totals[row], factorial(len(left))) for row in totals}


def rollout(
    now: DominancePosition, drawn: Tile, left: list[Tile], rng: Random, deadline: Deadline
) -> dict[Move, int]:
    """Play each choice out on one random order, both taking the row that gains most at once."""
    deadline.check()
    order, both = rng.sample(left, len(left)), now.rules.both_count
    leads: dict[Move, int] = {}
    for row in drawn:
        rows = [_added(now.rows[now.player], drawn, row), now.rows[1 - now.player]]
        for turn, tile in enumerate(order, 1):
            choices = (_added(rows[turn % 2], tile, each) for each in tile)
            _, rows[turn % 2] = max((_lead(own, rows[1 - turn % 2], both), own) for own in choices)
        leads[Assign(drawn, row)] = _lead(rows[0], rows[1], both)
    return leads
