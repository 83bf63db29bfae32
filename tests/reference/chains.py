from fractions import Fraction
from functools import cache


def lines(tiles):
    """Every line that some of the tiles make, as a set of tuples of turned tiles."""
    found = {()}

    def extend(line, left):
        for at, tile in enumerate(left):
            for a, b in {tuple(tile), tuple(tile)[::-1]}:
                if (not line or line[-1][1] == a) and (longer := (*line, (a, b))) not in found:
                    found.add(longer)
                    extend(longer, left[:at] + left[at + 1 :])

    extend((), tuple(tiles))
    return found


@cache
def most(left, end, value):
    """The best total of `value` over the lines that go on from `end`."""
    fitting = (tile for tile in left if end in tile)
    return max((value(t) + most(left - {t}, sum(t) - end, value) for t in fitting), default=0)


@cache
def chance_to_finish(left, ends):
    """The chance that picking evenly among the legal moves lays every tile."""
    ways = {ends[0]: ends[1], ends[1]: ends[0]}.items()
    later = [chance_to_finish(left - {t}, (sum(t) - a, b)) for t in left for a, b in ways if a in t]
    return sum(later) / len(later) if later else Fraction(not left)
