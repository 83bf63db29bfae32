"""The most valuable part of a hand that makes one line.

Tiles make a line when they are connected and at most two numbers are odd. Dropping the cheapest
tiles that mend parity gives a bound. If what is kept is still connected, the bound is met;
otherwise some dropped tile joins two of the pieces, and the search tries both keeping that tile for
good and throwing it out for good.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from itertools import combinations
from typing import TYPE_CHECKING

from dominolab.search import Deadline
from dominolab.tiles import Tile, odd_numbers

if TYPE_CHECKING:
    from dominolab.solvers.lines._parity import Paths

Hand = dict[Tile, int]  # the copies of each tile


class Trails:
    """Keeps the `best` line's tiles, and their `worth`, over any number of searches."""

    def __init__(self, value: Callable[[Tile], int], deadline: Deadline) -> None:
        self.best: Counter[Tile] = Counter()
        self.worth = -1
        self._value, self._deadline = value, deadline

    def improve(
        self, hand: Mapping[Tile, int], ends: list[int], extra: Iterable[Tile] = ()
    ) -> bool:
        """Look for a better line with these ends (none, one or both), to which `extra` is added."""
        before, added = self.worth, Counter(extra)
        values = {tile: self._value(tile) for tile in hand}
        bonus = sum(self._value(tile) * count for tile, count in added.items())
        size = max([*ends, *(tile.high for tile in hand)], default=0) + 1
        anchors = sum({1 << end for end in ends})

        def worth(tiles: Hand) -> int:
            return bonus + sum([values[tile] * count for tile, count in tiles.items()])

        pending = [({tile: count for tile, count in hand.items() if count}, frozenset[Tile]())]
        while pending:
            self._deadline.check()
            allowed, forced = pending.pop()
            needed = anchors | sum({1 << number for tile in forced for number in tile})
            for numbers, tiles in _pieces(allowed, ends).items():
                if needed & ~numbers or worth(tiles) <= self.worth:
                    continue
                dropped = _cheapest_drop(size, tiles, forced, ends, values)
                if dropped is None:
                    continue
                kept = {t: n - (t in dropped) for t, n in tiles.items() if n > (t in dropped)}
                parts = _pieces(kept, ends)
                for part, line in parts.items():
                    if not anchors & ~part and worth(line) > self.worth:
                        self.worth, self.best = worth(line), Counter(line) + added
                if worth(kept) > self.worth:
                    tile = _joining(parts, dropped, worth)
                    pending.append(({t: n for t, n in tiles.items() if t != tile}, forced))
                    pending.append((tiles, forced | {tile}))
        return self.worth > before


def _pieces(tiles: Hand, ends: list[int]) -> dict[int, Hand]:
    """Group the tiles by the bit set of the numbers that they connect. This is the inner loop,
    where building a networkx graph would cost more than all the rest."""
    groups = {1 << end for end in ends}
    for a, b in tiles:
        merged = 1 << a | 1 << b
        touching = [group for group in groups if group & merged]
        if len(touching) != 1 or merged & ~touching[0]:
            groups.difference_update(touching)
            groups.add(merged | sum(touching))
    return {
        group: {t: n for t, n in tiles.items() if group >> t[0] & 1} for group in sorted(groups)
    }


def _cheapest_drop(
    size: int, tiles: Hand, forced: frozenset[Tile], ends: list[int], values: Mapping[Tile, int]
) -> set[Tile] | None:
    """Return the cheapest tiles to drop so that only the ends of the line are odd, or None if that
    would take a `forced` tile."""
    from dominolab.solvers.lines._parity import MAX_ODD, Paths

    uneven = [tile for tile, count in tiles.items() if count % 2]
    odd = odd_numbers([*uneven, *((end, -1) for end in ends)])[len(ends) % 2 :]
    paths = Paths(size, [(*tile, values[tile]) for tile in tiles if tile not in forced])
    pair_off = paths.pair_off if len(odd) <= MAX_ODD else lambda *given: _match(paths, *given)
    pairs = pair_off(odd, 2 - len(ends))
    return None if pairs is None else {Tile(*t) for pair in pairs for t in paths.way(*pair)}


def _match(paths: "Paths", odd: list[int], spare: int) -> list[tuple[int, int]] | None:
    """Pair off the odd numbers at least cost, leaving `spare` of them single. It takes polynomial
    time, so it serves where the kernel has too many. A number that stays single is matched with a
    negative stand-in."""
    import networkx as nx

    graph: nx.Graph[int] = nx.Graph()
    for a, b in combinations([*range(-spare, 0), *odd], 2):
        if (distance := 0 if a < 0 else paths.distance(a, b)) is not None:
            graph.add_edge(a, b, weight=distance)
    pairs = nx.min_weight_matching(graph)
    return (
        [(a, b) for a, b in pairs if min(a, b) >= 0] if 2 * len(pairs) == len(odd) + spare else None
    )


def _joining(parts: dict[int, Hand], dropped: set[Tile], worth: Callable[[Hand], int]) -> Tile:
    """Pick the tile to branch on: a dropped one with just one half in the second most valuable
    part. Keeping it would join that part to another."""
    piece = sorted(parts, key=lambda part: worth(parts[part]))[-2]
    return min(tile for tile in dropped if (piece >> tile.low ^ piece >> tile.high) & 1)
