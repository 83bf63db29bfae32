"""Speed: its text in the terminal and its figure. Its answers are those of Chains."""

from dominolab.pictures.families.chain import pool
from dominolab.pictures.figures.shapes import Figure
from dominolab.pictures.views import figure_of, text_of
from dominolab.puzzles.speed import Speed
from dominolab.solvers.lines.speed import Generated


@text_of.register
def generated_text(fresh: Generated) -> str:
    return str(fresh.puzzle)


@figure_of.register
def speed_figure(puzzle: Speed) -> Figure:
    shown, least = puzzle.double, max(2, puzzle.least)
    return pool(f"Lay {least} or more, with {shown} at both ends only.", puzzle.tiles)
