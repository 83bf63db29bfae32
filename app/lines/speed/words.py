"""Speed: its text in the terminal and its figure. Its answers are those of Chains."""

from dominolab.app.lines.words import line_plate, progress_figure, progress_table
from dominolab.app.phrases import say
from dominolab.app.views import Plate, figure_of, plate_of, table_of, text_of
from dominolab.drawing.shapes import Figure
from dominolab.puzzles.lines.speed import Speed
from dominolab.solvers.speed import Generated


@text_of.register
def generated_text(fresh: Generated) -> str:
    return str(fresh.puzzle)


def task(puzzle: Speed) -> str:
    return say("notes.speed", count=max(2, puzzle.least), number=puzzle.double)


@table_of.register
def puzzle_table(puzzle: Speed) -> str:
    return progress_table(task(puzzle), puzzle)


@figure_of.register
def puzzle_figure(puzzle: Speed) -> Figure:
    return progress_figure(task(puzzle), puzzle)


@plate_of.register
def puzzle_plate(puzzle: Speed) -> Plate:
    return line_plate(task(puzzle), puzzle)
