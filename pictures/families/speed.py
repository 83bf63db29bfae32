"""Speed: its text in the terminal and its figure. Its answers are those of Chains."""

from dominolab.pictures.families.line_puzzle import progress_figure, progress_table
from dominolab.pictures.figures.shapes import Figure
from dominolab.pictures.views import figure_of, table_of, text_of
from dominolab.puzzles.speed import Speed
from dominolab.solvers.lines.speed import Generated


@text_of.register
def generated_text(fresh: Generated) -> str:
    return str(fresh.puzzle)


def task(puzzle: Speed) -> str:
    return f"Lay {max(2, puzzle.least)} or more, with {puzzle.double} at both ends only."


@table_of.register
def puzzle_table(puzzle: Speed) -> str:
    return progress_table(task(puzzle), puzzle)


@figure_of.register
def puzzle_figure(puzzle: Speed) -> Figure:
    return progress_figure(task(puzzle), puzzle)
