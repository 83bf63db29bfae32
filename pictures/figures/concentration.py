"""Pictures of Concentration."""

from collections.abc import Collection, Iterable, Mapping

from dominolab.pictures.figures.arranging import captioned, column, flow
from dominolab.pictures.figures.shapes import PALE, Box, Figure
from dominolab.pictures.figures.tiles import check_count, loose_tile, tagged
from dominolab.pictures.terminal import concentration as text
from dominolab.puzzles.board import Cell
from dominolab.puzzles.concentration import Concentration, Spot
from dominolab.solvers.concentration import Answer, Hint
from dominolab.tiles import Tile

_GAP = Figure(2, 1, (Box(0.04, 0.04, 1.92, 0.92, 0.16, None, 0.02, PALE),))


def draw_rows(
    rows: Iterable[Iterable[Spot]],
    tags: Mapping[Cell, int] | None = None,
    marked: Collection[Cell | None] = (),
) -> Figure:
    def draw(cell: Cell, spot: Spot) -> Figure:
        tile = loose_tile(spot if isinstance(spot, Tile) else None, cell in marked)
        figure = _GAP if spot == "-" else tile
        return tagged(figure, tags.get(cell, "")) if tags else figure

    drawn = [[draw((r, c), spot) for c, spot in enumerate(row)] for r, row in enumerate(rows)]
    return column((flow(row, 100) for row in drawn), 0.25)


def draw_puzzle(puzzle: Concentration) -> Figure:
    check_count(sum(map(len, puzzle.rows)))
    return draw_rows(puzzle.rows)


def draw_answer(answer: Answer) -> Figure:
    check_count(len(answer.puzzle.seen))
    tags = {cell: number for number, pair in enumerate(answer.pairs, 1) for cell in pair}
    caption = f"Two tiles with the same number under them have {answer.puzzle.target} pips."
    return captioned(caption, draw_rows(answer.puzzle.rows, tags))


def draw_hint(hint: Hint) -> Figure:
    marked = [hint.first] if hint.partners else [hint.first, hint.second]
    first, *others = text.advice(hint)
    caption = " ".join([first, "; ".join(map(str.strip, others))])
    return captioned(caption, draw_rows(hint.puzzle.rows, marked=marked))


FIGURES = {Concentration: draw_puzzle, Answer: draw_answer, Hint: draw_hint}
