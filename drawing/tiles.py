"""Tiles, alone and in trays."""

from collections.abc import Iterable, Sequence
from math import sqrt
from typing import NamedTuple

from dominolab.drawing.composition import flow
from dominolab.drawing.shapes import (
    ACCENT,
    BLACK,
    GREY,
    HIGHLIGHT,
    SHADE,
    WHITE,
    Area,
    Box,
    Face,
    Figure,
    Inset,
    Label,
    Part,
    Point,
    Stroke,
    Target,
)
from dominolab.errors import InputError
from dominolab.tiles import Tile

MAX_TILES = 2000


class Lying(NamedTuple):
    """A tile in place: the centres of its halves, and their numbers where those are known."""

    first: Point
    second: Point
    numbers: tuple[int | None, int | None] = (None, None)

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        """Its left, top, right and bottom."""
        (left, right), (top, bottom) = map(sorted, zip(self.first, self.second, strict=True))
        return left - 0.5, top - 0.5, right + 0.5, bottom + 0.5

    @property
    def tile(self) -> Tile | None:
        """The tile, if both of its numbers are known."""
        a, b = self.numbers
        return None if a is None or b is None else Tile.of(a, b)

    def area(self, target: Target) -> Area:
        left, top, right, bottom = self.bounds
        return Area(left, top, right - left, bottom - top, target)

    def open_end(self, number: int) -> Area:
        """Return the area of an open end: the half that shows this number, or all of a double."""
        target = Target(tile=self.tile, end=number)
        if self.numbers[0] == self.numbers[1]:
            return self.area(target)
        x, y = self.first if self.numbers[0] == number else self.second
        return Area(x - 0.5, y - 0.5, 1, 1, target)

    def parts(
        self, fill: str | None = WHITE, marked: bool = False, inset: float = 0.04
    ) -> list[Part]:
        """Draw the tile. A `marked` one has a heavy outline, to stand out without colour too."""
        left, top, right, bottom = self.bounds
        x, y, upright = (left + right) / 2, (top + bottom) / 2, bottom - top > right - left
        dx, dy = (0.36 - inset, 0.0) if upright else (0.0, 0.36 - inset)
        body = left + inset, top + inset, right - left - 2 * inset, bottom - top - 2 * inset
        look = (HIGHLIGHT, 0.1, ACCENT) if marked else (fill, 0.045, BLACK)
        halves = zip(self[:2], self.numbers, strict=True)
        return [
            Box(*body, 0.16, *look, tile=True),
            Stroke(((x - dx, y - dy), (x + dx, y + dy)), 0.025, GREY),
            *(Face(*at, n, upright, 1.1 - 2.8 * inset) for at, n in halves if n is not None),
        ]


def bounds_of(tiles: Iterable[Lying]) -> tuple[float, float, float, float]:
    lefts, tops, rights, bottoms = zip(*(tile.bounds for tile in tiles), strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def laid_out(
    tiles: Sequence[Lying], under: Iterable[Part] = (), ends: Iterable[Area] = ()
) -> Figure:
    """Return a figure that just holds the tiles, wherever they lie, and their open ends."""
    if not tiles:
        return Figure()
    left, top, right, bottom = bounds_of(tiles)
    areas = (each.area(Target(tile=each.tile)) for each in tiles)
    parts = (*under, *(part for tile in tiles for part in tile.parts()), *areas, *ends)
    return Figure(right - left, bottom - top, (Inset(Figure(parts=parts), -left, -top),))


def loose_tile(
    halves: tuple[int, int] | None, marked: bool = False, cell: tuple[int, int] | None = None
) -> Figure:
    """Draw one tile, or for None the back of one. `cell` is its place, if it lies in a grid."""
    if halves is None:
        fill, weight, ink = (HIGHLIGHT, 0.1, ACCENT) if marked else (SHADE, 0.045, BLACK)
        back = Box(0.04, 0.04, 1.92, 0.92, 0.16, fill, weight, ink, tile=True)
        return Figure(2, 1, (back, Label.centred(1, 0.5, "?", 0.5), Area(0, 0, 2, 1, Target(cell))))
    lying = Lying((0.5, 0.5), (1.5, 0.5), halves)
    return Figure(2, 1, (*lying.parts(marked=marked), lying.area(Target(cell, lying.tile))))


def lying_or_upright(
    tile: Tile | None, is_upright: bool, fill: str = WHITE, cell: tuple[int, int] | None = None
) -> Figure:
    """Draw one tile either way, or for None the plain back of one."""
    lying = Lying((0.5, 0.5), (0.5, 1.5) if is_upright else (1.5, 0.5), tile or (None, None))
    parts = lying.parts(fill) if tile else lying.parts(SHADE)[:1]
    return Figure(*lying.bounds[2:], (*parts, lying.area(Target(cell, tile))))


def tagged(tile: Figure, tag: object, x: float = 1) -> Figure:
    """Write under a tile, as for its place in the order of play."""
    label = Label.centred(x, 1.27, tag, 0.5, bold=True, ink=ACCENT)
    return Figure(2, 1.5, (*tile.parts, label))


def tray(tiles: Sequence[tuple[int, int] | None], width: float | None = None) -> Figure:
    """Draw tiles that are not joined, by default seven or more to a row."""
    check_count(len(tiles))
    return flow(map(loose_tile, tiles), width or max(15.5, 1.5 * sqrt(len(tiles))))


def check_count(tiles: int) -> None:
    if tiles > MAX_TILES:
        raise InputError(f"a picture holds at most {MAX_TILES:,} tiles, not {tiles:,}")
