"""A line in the making, as Chains, Speed and Prophet show it."""

from math import sqrt

from dominolab.app.phrases import say
from dominolab.app.views import Plate
from dominolab.drawing.arranging import captioned, column, words
from dominolab.drawing.lines import line_figure, snake
from dominolab.drawing.shapes import PALE, Box, Figure, Frame, Stroke
from dominolab.drawing.terminal.pieces import draw_left, draw_line
from dominolab.drawing.tiles import arrangement, tray
from dominolab.puzzles.lines.line_puzzle import LinePuzzle

_MOST_BLANKS = 30


def progress_table(task: str, puzzle: LinePuzzle) -> str:
    """Show the task, the tiles that are left and the line so far."""
    line = ["Line:", draw_line(puzzle.line)] if puzzle.line else []
    return "\n".join([task, *draw_left(puzzle.left), *line])


def progress_figure(task: str, puzzle: LinePuzzle) -> Figure:
    """Draw the task, the tiles that are left and the line so far."""
    width = 11 if len(puzzle.left) + len(puzzle.line) <= 30 else None
    line = line_figure(puzzle.line, width or 18, left_open=len(puzzle.open_ends) == 2)
    laid = column([words(say("labels.line")), line], 0.2) if puzzle.line else Figure()
    return captioned(task, tray(puzzle.left, width).in_pile("left"), laid)


def line_plate(task: str, puzzle: LinePuzzle) -> Plate:
    """Draw the tiles, and below them an empty line to write the answer in."""
    count = len(puzzle.left)
    if puzzle.line:
        return Plate([progress_figure("", puzzle)], task)
    if count > _MOST_BLANKS:
        return Plate([tray(puzzle.left, width * sqrt(count)) for width in (1.3, 1.7, 2.3)], task)
    lengths = sorted({-(-count // rows) for rows in range(1, 6)})
    forms = [
        column([tray(puzzle.left, 2.25 * across), _blanks(count, across)], 0.6, 0.5)
        for across in lengths
        if across >= min(count, 3 if count < 10 else 4)
    ]
    return Plate(forms, task)


def _blanks(count: int, across: int) -> Figure:
    line = arrangement(
        [each._replace(numbers=(None, None)) for each in snake([(0, 1)] * count, 2 * across, 2)]
    )
    outlines = (each for each in line.shapes(Frame(0, 0, 1)) if isinstance(each, Box | Stroke))
    return line._replace(parts=tuple(each._replace(ink=PALE) for each in outlines))
