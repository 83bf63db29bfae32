"""The picture of a hint in Solo 1."""

from typing import Any

from dominolab.app.patiences.figures import Illustration, hinted
from dominolab.app.patiences.solo.figures import laid_figure, rows_figure
from dominolab.puzzles.patiences.solo1 import Solo1
from dominolab.solvers.patiences.results import Hint


@hinted.register
def _hinted(puzzle: Solo1, hint: Hint[Any]) -> Illustration:
    rows = rows_figure(puzzle, marked=[move.tile for move in hint.moves])
    legend = "Lay a marked tile." if hint.moves else ""
    return Illustration([rows, laid_figure(puzzle, puzzle.line)], legend)
