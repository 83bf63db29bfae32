"""Building lines of matching tiles."""

from collections.abc import Iterable, Sequence

from dominolab.tiles import Line, Tile, Turned, ends_of


def extend(line: Line, tile: Tile, on: int | None) -> Line:
    """Join `tile` to the end that shows `on` (the right, if both do), or start the line."""
    if on is None:
        return (Turned(*tile),)
    if on == line[-1].right:
        return (*line, Turned(on, tile.other(on)))
    return (Turned(tile.other(on), on), *line)


def follow(tiles: Iterable[tuple[int, int]], start: int) -> Line:
    """Turn each tile to match the one before it, stopping at the first that can't."""
    line = []
    for a, b in tiles:
        if start not in (a, b):
            break
        line.append(Turned(start, a + b - start))
        start = line[-1].right
    return tuple(line)


def straighten(tiles: Sequence[tuple[int, int]]) -> Line:
    """Return as much of a typed line as joins up, turning tiles that were written backwards.

    >>> print(*straighten([(6, 3), (1, 6), (1, 2)]))
    3-6 6-1 1-2
    """
    return max((follow(tiles, start) for start in tiles[0]), key=len) if tiles else ()


def is_line(tiles: Sequence[Turned]) -> bool:
    """Tell whether all touching halves are equal, with the tiles turned as they are."""
    return not tiles or follow(tiles, tiles[0].left) == tuple(tiles)


def line_between(tiles: Sequence[Tile], left: int, right: int) -> Line | None:
    """Return a line of all these different tiles that has the given ends, if there is one."""
    import networkx as nx

    graph = nx.Graph(tiles)
    if left not in graph or not nx.has_eulerian_path(graph, left):
        return None
    line = tuple(Turned(a, b) for a, b in nx.eulerian_path(graph, left))
    return line if ends_of(line) == (left, right) else None
