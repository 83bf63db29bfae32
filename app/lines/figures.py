"""The pictures of the lines: in play, as answers and in books."""

from math import sqrt

from dominolab.app.lines.words import answer_text, hint_text, task_of
from dominolab.app.phrases import say
from dominolab.app.views import Plate, figure_of, key_of, plate_of, table_figure_of
from dominolab.drawing.composition import captioned, column, words
from dominolab.drawing.lines import line_figure, snake
from dominolab.drawing.shapes import PALE, Box, Figure, Frame, Stroke
from dominolab.drawing.tiles import laid_out, tray
from dominolab.puzzles.lines.line_puzzle import LinePuzzle
from dominolab.solvers.lines.results import Answer, Hint

_MOST_BLANKS = 30


def progress_figure(caption: str, puzzle: LinePuzzle) -> Figure:
    """Draw the tiles that are left and the line so far."""
    width = 11 if len(puzzle.left) + len(puzzle.line) <= 30 else None
    line = line_figure(puzzle.line, width or 18, left_open=len(puzzle.open_ends) == 2)
    laid = column([words(say("labels.line")), line], 0.2) if puzzle.line else Figure()
    return captioned(caption, tray(puzzle.left, width).in_pile("left"), laid)


@figure_of.register
@table_figure_of.register
def puzzle_figure(puzzle: LinePuzzle) -> Figure:
    return progress_figure(task_of(puzzle), puzzle)


@figure_of.register
def hint_figure(hint: Hint) -> Figure:
    return progress_figure(hint_text(hint), hint.puzzle)


@figure_of.register
def answer_figure(answer: Answer) -> Figure:
    if answer.line:
        return line_figure(answer.line)
    return captioned(answer_text(answer), tray([*answer.puzzle.line, *answer.puzzle.left]))


@key_of.register
def answer_key(answer: Answer) -> Plate:
    forms = [line_figure(answer.line or (), width) for width in (6, 8, 10, 14, 20)]
    return Plate(forms, plate_of(answer.puzzle).note)


@plate_of.register
def puzzle_plate(puzzle: LinePuzzle) -> Plate:
    return line_plate(task_of(puzzle), puzzle)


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
    line = laid_out(
        [each._replace(numbers=(None, None)) for each in snake([(0, 1)] * count, 2 * across, 2)]
    )
    outlines = (each for each in line.shapes(Frame(0, 0, 1)) if isinstance(each, Box | Stroke))
    return line._replace(parts=tuple(each._replace(ink=PALE) for each in outlines))
