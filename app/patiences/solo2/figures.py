"""The pictures of Solo 2 in play, and of a hint."""

from typing import Any

from dominolab.app.patiences.figures import Illustration, hinted
from dominolab.app.patiences.solo.figures import laid_figure, rows_figure
from dominolab.app.patiences.solo2.words import hand_heading
from dominolab.app.views import table_figure_of
from dominolab.drawing.composition import column, words
from dominolab.drawing.shapes import Figure
from dominolab.drawing.tiles import tray
from dominolab.puzzles.patiences.solo2 import Solo2
from dominolab.solvers.patiences.results import Hint


@table_figure_of.register
def table_figure(puzzle: Solo2) -> Figure:
    """Draw the hand and the line. The stock is only counted."""
    hand = column([words(hand_heading(puzzle)), tray(puzzle.hand).in_pile("hand")], 0.2)
    return column([hand if puzzle.tiles else Figure(), laid_figure(puzzle, puzzle.line)])


@hinted.register
def _hinted(puzzle: Solo2, hint: Hint[Any]) -> Illustration:
    rows = rows_figure(puzzle, hint.moves, [move.tile for move in hint.moves])
    return Illustration([rows, laid_figure(puzzle, hint.line or ())])
