"""Building lines of matching tiles."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from dominolab.tiles import Line, Tile, Turned

_turned = lru_cache(maxsize=10_000, typed=True)(Turned)  # a look-up is quicker than a new one


def extend(line: Line, tile: Tile, on: int | None) -> Line:
    """Join `tile` to the end that shows `on` (the right, if both do), or start the line."""
    if on is None:
        return (Turned(*tile),)
    if on == line[-1].right:
        return (*line, _turned(on, tile.low + tile.high - on))
    return (_turned(tile.low + tile.high - on, on), *line)


def follow(tiles: Iterable[tuple[int, int]], start: int) -> Line:
    """Turn each tile to match the one before it, stopping at the first that can't."""
    line = []
    for a, b in tiles:
        if start not in (a, b):
            break
        line.append(Turned(start, a + b - start))
        start = line[-1].right
    return tuple(line)


def straighten(tiles: Sequence[tuple[int, int]], start: int | None = None) -> Line:
    """Return as much of a typed line as joins up, turning tiles that were written backwards.
    If either way round will do, it begins with `start`.

    >>> print(*straighten([(6, 3), (1, 6), (1, 2)]))
    3-6 6-1 1-2
    """
    starts = sorted(tiles[0], key=lambda half: half != start) if tiles else []
    return max((follow(tiles, half) for half in starts), key=len, default=())


def is_line(tiles: Sequence[Turned]) -> bool:
    """Tell whether all touching halves are equal, with the tiles turned as they are."""
    return not tiles or follow(tiles, tiles[0].left) == tuple(tiles)


def pieces(tiles: Iterable[tuple[int, int]]) -> list[list[int]]:
    """Return the groups of numbers that the tiles connect, each in order."""
    import networkx as nx

    return sorted(map(sorted, nx.connected_components(nx.from_edgelist(set(tiles)))))


def whole_line(tiles: Iterable[Tile], start: int | None = None) -> Line | None:
    """Return a line of all the tiles, from `start` if given, or None if there is none.

    It is an Euler path (C. Hierholzer, Mathematische Annalen 6, 1873, pp. 30-32). Spare copies of
    a tile go there and back beside the first, which keeps the graph small and the time linear.

    >>> print(*whole_line([Tile(1, 2), Tile(2, 2), Tile(2, 5)], start=5))
    5-2 2-2 2-1
    """
    import networkx as nx

    copies = Counter(tiles)
    if not copies:
        return ()
    graph: nx.MultiGraph[int] = nx.MultiGraph()
    graph.add_edges_from(tile for tile, count in copies.items() for _ in range(2 - count % 2))
    odd = [number for number in graph if graph.degree(number) % 2]
    start = (odd or list(graph))[0] if start is None else start
    if len(odd) > 2 or start not in (odd or graph) or not nx.is_connected(graph):
        return None
    line: list[Turned] = []
    for a, b in nx.eulerian_path(graph, start):
        spare_pairs = (copies.pop(Tile.of(a, b), 1) - 1) // 2
        line += [Turned(a, b), *[Turned(b, a), Turned(a, b)] * spare_pairs]
    return tuple(line)
