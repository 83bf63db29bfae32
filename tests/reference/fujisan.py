"""Fujisan by a plain search. Columns count from 1, and the ground is columns 0 and 13."""

from collections import Counter

START = frozenset([(0, 0), (0, 13), (1, 0), (1, 13)])
GOAL = frozenset([(0, 6), (0, 7), (1, 6), (1, 7)])


def steps(rows, pawns, sideways):
    for row, column in pawns:
        ends = [(1 - row, column)] if 0 < column < 13 else []
        if (row, column) in GOAL:
            ends += [(row, 13 - column)] if sideways else []
        else:
            for way in (1, -1):
                at, travelled = column + way, 0
                while 0 < at < 13:
                    travelled += (row, at) not in pawns
                    if rows[row][at - 1] == travelled > 0:
                        ends.append((row, at))
                    at += way
        yield from (pawns - {(row, column)} | {end} for end in ends if end not in pawns)


def shortest(rows, pawns=START, sideways=True):
    """Return the fewest moves, or None, and how many solutions are that short."""
    layer, seen, moves = Counter([pawns]), {pawns}, 0
    while layer and GOAL not in layer:
        before, layer, moves = layer, Counter(), moves + 1
        for position, ways in before.items():
            for after in steps(rows, position, sideways):
                if after not in seen:
                    layer[after] += ways
        seen.update(layer)
    return moves if layer else None, layer[GOAL]
