"""Counting lines exactly, without listing them.

Both counts take one step in all the ways at once, and merge the multigraphs that are left if they
are equal up to renaming.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from math import factorial, prod

from dominolab.errors import SearchLimit
from dominolab.search import Deadline
from dominolab.tiles import Tile

MAX_CELLS = 50_000_000  # in all the multigraphs of one step, at 8 bytes each

Graph = tuple[tuple[int, ...], ...]  # how many tiles join each two numbers; no doubles

# Marks on a graph's diagonal, which follow their numbers through a renaming. They are not -1 and
# -2, which have the same hash.
_END, _HOME = -3, -4


def count_circuits(tiles: Iterable[Tile], deadline: Deadline) -> int:
    """Count the ways to close connected tiles, with no odd number, into one ring. Every half of
    every tile is told apart, and a ring has no direction or first tile.

    A ring pairs up the tiles at each number. Pairing two of them, a-v and v-b, leaves the same
    problem with one tile a-b in their place. Doing so at the rarest number removes one number at a
    time.
    """
    copies = Counter(tiles)
    numbers = sorted({number for tile in copies for number in tile})
    graph = [[copies[Tile.of(a, b)] if a != b else 0 for b in numbers] for a in numbers]
    ways = prod(_insertions(row, copies[Tile(a, a)]) for a, row in zip(numbers, graph, strict=True))
    total, layer = 0, {_sorted(graph): ways}
    while layer:
        merged: Counter[Graph] = Counter()
        for before, ways in layer.items():
            deadline.check()
            if not before:
                total += ways
            for after, choices in _pairings(before) if before else ():
                merged[after] += ways * choices
            _check_memory(len(merged), len(before))
        layer = merged
    return total


def count_returns(tiles: Iterable[Tile], home: int, least: int, deadline: Deadline) -> int:
    """Count the lines of `least` or more of the tiles that show `home` at both ends and nowhere
    inside. No tile may be a double, and equal tiles are alike."""
    copies = Counter(tiles)
    numbers = [home, *sorted({number for tile in copies for number in tile} - {home})]
    rows = [[copies[Tile.of(a, b)] for b in numbers] for a in numbers]
    rows[0][0] = _HOME
    total, laid, layer = 0, 1, Counter(_onward(rows, 0))
    while layer:
        merged: Counter[Graph] = Counter()
        for before, ways in layer.items():
            deadline.check()
            marks = [row[at] for at, row in enumerate(before)]
            end, back = marks.index(_END), marks.index(_HOME)
            if before[end][back] and laid + 1 >= least:
                total += ways
            for after in _onward(before, end):
                merged[after] += ways
            _check_memory(len(merged), len(before))
        laid, layer = laid + 1, merged
    return total


def _onward(graph: Sequence[Sequence[int]], end: int) -> Iterator[Graph]:
    """Lay each tile at `end` that does not lead home, and mark its far half as the new end."""
    for far, count in enumerate(graph[end]):
        if count > 0 and graph[far][far] != _HOME:
            rows = list(map(list, graph))
            rows[end][far] = rows[far][end] = count - 1
            rows[far][far] = _END
            if rows[end][end] == _END:
                rows[end][end] = 0
            yield _sorted(rows)


def _check_memory(graphs: int, numbers: int) -> None:
    if graphs * (numbers + 8) ** 2 > MAX_CELLS:
        raise SearchLimit(f"the count ran out of memory at {graphs:,} multigraphs")


def _insertions(row: list[int], doubles: int) -> int:
    """Count the ways to add doubles at a number: each goes in any gap there, either way round."""
    gaps = sum(row) // 2
    if doubles and not gaps:  # the first is the ring itself
        doubles, gaps = doubles - 1, 1
    return int(2**doubles) * factorial(gaps + doubles - 1) // factorial(gaps - 1) if doubles else 1


def _pairings(graph: Graph) -> Iterator[tuple[Graph, int]]:
    """Pair one tile at the first number with each of the others there."""
    a = next(number for number, count in enumerate(graph[0]) if count)
    for b, count in enumerate(graph[0]):
        if choices := count - (a == b):
            rows = list(map(list, graph))
            for number in a, b:
                rows[0][number] -= 1
                rows[number][0] -= 1
            if a != b:
                rows[a][b] += 1
                rows[b][a] += 1
            elif any(rows[a]):
                choices *= sum(rows[a])  # the new double has two ways into each gap at a
            elif any(map(any, rows)):
                continue  # it closed a ring too early
            yield _sorted(rows), choices


def _sorted(rows: list[list[int]]) -> Graph:
    """Return the graph in a standard order, so that graphs equal up to renaming mostly merge.
    Unused numbers are dropped, and the rarest comes first. A missed merge costs only time."""
    used = [number for number, row in enumerate(rows) if any(row)]
    colours = [0] * len(rows)
    for _ in range(3):
        colours = [
            hash((c, *sorted(zip(row, colours, strict=True))))
            for c, row in zip(colours, rows, strict=True)
        ]
    used.sort(key=lambda number: (sum(rows[number]), colours[number]))
    for at in range(1, len(used) - 1):  # break ties by how each joins the numbers placed so far
        used[at:] = sorted(
            used[at:], key=lambda n: (sum(rows[n]), colours[n], [rows[n][m] for m in used[:at]])
        )
    return tuple([tuple([rows[a][b] for b in used]) for a in used])
