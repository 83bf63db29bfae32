"""The parts of a board on the screen: a slab with a hollow for each cell, and coloured regions.

Their colours are the page's, so these parts are for the browser only.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from math import ceil, sqrt

from dominolab.drawing.composition import flow, text_width
from dominolab.drawing.shapes import GREY, PALE, Box, Figure, Label, Part
from dominolab.drawing.tiles import loose_tile
from dominolab.puzzles.tilings.board import Board, Cell, around
from dominolab.tiles import Tile

INSET = 0.1  # of a tile in a region, which shows around it
BADGE_RISE = 0.21  # how far a badge reaches up into its cell
OVERHANG = 0.1  # of a badge under the last row

_HUES = 6
_BADGE_SIZE, _BADGE_HEIGHT = 0.29, 0.36


def hues(regions: Sequence[Collection[Cell]]) -> list[int]:
    """Number a colour for each region: unlike those near it, and else the one least used."""
    chosen: list[int] = []
    coloured: dict[Cell, int] = {}
    for region in regions:
        beside = [near for cell in region for near in around(cell)]
        touching = [coloured.get(cell) for cell in beside]
        nearby = [coloured.get(far) for cell in beside for far in around(cell)]
        costs = [(touching.count(h), h in nearby, chosen.count(h), h) for h in range(_HUES)]
        chosen.append(min(costs)[-1])
        coloured |= dict.fromkeys(region, chosen[-1])
    return chosen


def ground(board: Board, regions: Sequence[Collection[Cell]] = ()) -> Iterator[Part]:
    """Draw the empty board. Where it has a hole, the page shows through."""
    yield from _patch(board.cells, -0.05, "var(--slab)")
    for region, hue in zip(regions, hues(regions), strict=True):
        yield from _patch(region, 0.025, f"var(--hue-{hue})")
        yield from _patch(region, 0.06, f"var(--wash-{hue})")
    inset = 0.12 if regions else 0.05
    for r, c in board.cells:
        yield Box(c + inset, r + inset, 1 - 2 * inset, 1 - 2 * inset, 0.12, "var(--hollow)")


def _patch(cells: Iterable[Cell], inset: float, fill: str) -> Iterator[Part]:
    """Fill some cells as one shape with round corners, by boxes of four, two and one."""
    inside, boxes = set(cells), defaultdict[Cell, list[set[Cell]]](list)
    for down, across in (1, 1), (0, 1), (1, 0), (0, 0):
        for r, c in sorted(inside):
            box = {(r, c), (r + down, c), (r, c + across), (r + down, c + across)}
            if box <= inside and not any(box <= larger for larger in boxes[r, c]):
                for cell in box:
                    boxes[cell].append(box)
                size = 1 + across - 2 * inset, 1 + down - 2 * inset
                yield Box(c + inset, r + inset, *size, 0.22 - inset, fill)


def badge(board: Board, cells: Collection[Cell], text: str, fill: str) -> Iterator[Part]:
    """Hang a rule on the foot of its region, at the board's edge if it can be. It stays clear of
    the pips of any tile that has the `INSET`."""
    r, c = max(cells, key=lambda cell: ((cell[0] + 1, cell[1]) not in board.index, cell))
    width = min(0.96, max(0.46, text_width(text, _BADGE_SIZE) + 0.27))
    size = _BADGE_SIZE * min(1, 0.76 / text_width(text, _BADGE_SIZE))
    top, half = r + 1 - BADGE_RISE, _BADGE_HEIGHT / 2
    yield Box(c + 0.5 - width / 2, top, width, _BADGE_HEIGHT, half, fill, 0.025, "var(--surface)")
    yield Label.centred(c + 0.5, top + half, text, size, True, "var(--surface)")


def set_left(tiles: Sequence[Tile], laid: Collection[Tile]) -> Figure:
    """Draw a whole set in small tiles, with only the trace of each that is laid."""

    def draw(tile: Tile) -> Figure:
        if tile not in laid:
            return loose_tile(tile)
        trace = Box(0.04, 0.04, 1.92, 0.92, 0.16, None, 0.02, PALE)
        return Figure(2, 1, (trace, Label.centred(1, 0.5, tile, 0.5, ink=GREY)))

    across = max(7, ceil(sqrt(1.7 * len(tiles))))
    return flow(map(draw, tiles), 2.1 * across, 0.1).in_numerals().scaled(0.6)
