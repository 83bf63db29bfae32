"""Counting the Euler circuits of a multigraph, exactly.

A circuit pairs up the tiles at each number. Pairing two of them, a-v and v-b, leaves the same
problem with one tile a-b in their place. Doing so at the rarest number removes one number at a
time, and the multigraphs that are equal up to renaming are merged on the way.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from math import factorial, prod

from dominolab.errors import SearchLimit
from dominolab.search import Deadline
from dominolab.tiles import Tile

MAX_CELLS = 50_000_000  # in all the multigraphs of one step, at 8 bytes each

Graph = tuple[tuple[int, ...], ...]  # how many tiles join each two numbers; no doubles


def count_circuits(tiles: Iterable[Tile], deadline: Deadline) -> int:
    """Count the ways to close connected tiles, with no odd number, into one ring. Every half of
    every tile is told apart, and a ring has no direction or first tile."""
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
            if len(merged) * (len(before) + 8) ** 2 > MAX_CELLS:
                raise SearchLimit(f"the count ran out of memory at {len(merged):,} multigraphs")
        layer = merged
    return total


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
