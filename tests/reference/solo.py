from fractions import Fraction
from functools import cache
from itertools import combinations

from dominolab import full_set


@cache
def ends_after(ends, tile):
    """The ends that each way of laying the tile leaves."""
    if not ends:
        return [tile]
    a, b = ends
    ways = {a: b, b: a}
    return [tuple(sorted((sum(tile) - on, other))) for on, other in ways.items() if on in tile]


def solo1(rows, ends=()):
    """Return the most tiles that can be laid, the winning sequences, and the random chance."""

    @cache
    def value(rows, ends):
        if not any(rows):
            return 0, 1, Fraction(1)
        later = [
            value((*rows[:i], row[:-1], *rows[i + 1 :]), after)
            for i, row in enumerate(rows)
            if row
            for after in ends_after(ends, row[-1])
        ]
        if not later:
            return 0, 0, Fraction(0)
        most, wins, chances = zip(*later, strict=True)
        return 1 + max(most), sum(wins), sum(chances) / len(later)

    return value(rows, ends)


def solo2(tiles, size, refill):
    """Return the most tiles that can be laid in open play."""

    @cache
    def most(hand, drawn, ends):
        if refill or not hand:
            new = tiles[drawn : drawn + size - len(hand)]
            hand, drawn = hand | frozenset(new), drawn + len(new)
        later = (most(hand - {t}, drawn, after) for t in hand for after in ends_after(ends, t))
        return 1 + max(later, default=-1)

    return 1 + most(frozenset(), 1, tiles[0])


@cache
def layings(hand, ends):
    """All the ends that laying the whole hand can leave."""
    if not hand:
        return frozenset([tuple(sorted(ends))])
    later = (layings(hand - {tile}, after) for tile in hand for after in ends_after(ends, tile))
    return frozenset().union(*later)


@cache
def solo2_chance(unseen, possible_ends, size, blind):
    if not possible_ends or not unseen:
        return Fraction(bool(possible_ends))
    chances = []
    for hand in map(frozenset, combinations(unseen, min(size, len(unseen)))):
        reached = frozenset().union(*(layings(hand, ends) for ends in possible_ends))
        choices = [frozenset([ends]) for ends in reached] if blind else [reached]
        chances.append(
            max((solo2_chance(unseen - hand, c, size, blind) for c in choices), default=0)
        )
    return Fraction(sum(chances), len(chances))


def solo2_odds(top, size, blind):
    tiles = frozenset(full_set(top))
    chances = [solo2_chance(tiles - {start}, frozenset([start]), size, blind) for start in tiles]
    return sum(chances) / len(tiles)
