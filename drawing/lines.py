"""A line of tiles, snaking to fit a width, with its doubles crosswise."""

from collections.abc import Iterable, Sequence
from math import inf, sqrt

from dominolab.drawing.shapes import Figure, Point
from dominolab.drawing.tiles import Lying, check_count, laid_out

# Places and headings are complex numbers here, so that a quarter turn is a product with 1j.
EAST, SOUTH, WEST, NORTH = 1 + 0j, 1j, -1 + 0j, -1j


def lying(first: complex, second: complex, halves: tuple[int, int]) -> Lying:
    return Lying((first.real, first.imag), (second.real, second.imag), halves)


def moved(tiles: Iterable[Lying], origin: complex, heading: complex = EAST) -> list[Lying]:
    """Turn tiles that set out east from 0 to this heading, and start them from `origin`."""

    def move(point: Point) -> Point:
        place = origin + heading * complex(*point)
        return place.real, place.imag

    return [Lying(move(tile.first), move(tile.second), tile.numbers) for tile in tiles]


def snake(line: Iterable[tuple[int, int]], right: float = inf, left: float = 2) -> list[Lying]:
    """Lay a line from the cell east of 0. It turns south and back on reaching `right` or `left`,
    and passes neither by more than three cells. Rows are at least three cells apart."""
    tiles, tip, way, heading, crosswise = [], 0j, EAST, EAST, False
    for a, b in line:
        at_edge = tip.real >= right if way == EAST else tip.real <= left
        if heading == way and at_edge and (a != b or crosswise):
            start, heading, way = tip + SOUTH * (1.5 if crosswise else 1), SOUTH, -way
            crosswise = False  # a second double in a row has to lie lengthwise to make the bend
        elif heading == SOUTH and (a != b or crosswise):
            start, heading, crosswise = tip + (1.5 * way if crosswise else SOUTH), way, False
        else:
            start, crosswise = tip + heading, a == b
        if crosswise:
            tiles.append(lying(start - heading * 0.5j, start + heading * 0.5j, (a, b)))
        else:
            tiles.append(lying(start, start + heading, (a, b)))
        tip = start if crosswise else start + heading
    return tiles


def line_tiles(line: Sequence[tuple[int, int]], width: float = 18) -> list[Lying]:
    """Lay a line as a snake. A long one exceeds `width`, to keep to the shape of a page."""
    check_count(len(line))
    return snake(line, max(width - 2, 2.1 * sqrt(len(line))))


def line_figure(
    line: Sequence[tuple[int, int]], width: float = 18, *, left_open: bool = True
) -> Figure:
    """Draw a line, with its right end as a target, and its left one too if that is open."""
    if not (tiles := line_tiles(line, width)):
        return Figure()
    left, right = tiles[0].open_end(line[0][0]), tiles[-1].open_end(line[-1][1])
    return laid_out(tiles, ends=dict.fromkeys([left, right]) if left_open else [right])
