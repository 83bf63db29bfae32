"""Rows of tiles that lie face up, lie face down or have been taken."""

from collections.abc import Collection, Iterable, Mapping

from dominolab.drawing.composition import column, flow
from dominolab.drawing.shapes import PALE, Box, Figure
from dominolab.drawing.tiles import loose_tile, lying_or_upright, tagged
from dominolab.puzzles.concentration import Spot
from dominolab.puzzles.tilings.board import Cell
from dominolab.tiles import Tile

_GAP = Figure(2, 1, (Box(0.04, 0.04, 1.92, 0.92, 0.16, None, 0.02, PALE),))


def draw_rows(
    rows: Iterable[Iterable[Spot]],
    tags: Mapping[Cell, int] | None = None,
    marked: Collection[Cell | None] = (),
) -> Figure:
    def draw(cell: Cell, spot: Spot) -> Figure:
        tile = loose_tile(spot if isinstance(spot, Tile) else None, cell in marked, cell)
        figure = _GAP if spot == "-" else tile
        return tagged(figure, tags.get(cell, "")) if tags else figure

    drawn = [[draw((r, c), spot) for c, spot in enumerate(row)] for r, row in enumerate(rows)]
    return column((flow(row, 100) for row in drawn), 0.25)


def draw_layout(rows: Iterable[Iterable[Spot]], is_upright: bool) -> Figure:
    """Draw the rows close together, to be played on a screen."""
    width, height = (1, 2) if is_upright else (2, 1)
    gap = Box(0.04, 0.04, width - 0.08, height - 0.08, 0.16, None, 0.02, PALE)

    def draw(cell: Cell, spot: Spot) -> Figure:
        if spot == "-":
            return Figure(width, height, (gap,))
        return lying_or_upright(spot if isinstance(spot, Tile) else None, is_upright, cell=cell)

    drawn = [[draw((r, c), spot) for c, spot in enumerate(row)] for r, row in enumerate(rows)]
    return column((flow(row, 100, 0.08) for row in drawn), 0.12)
