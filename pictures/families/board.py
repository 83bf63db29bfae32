"""The figure of a bare layout of tiles."""

from dominolab.pictures.figures import boards
from dominolab.pictures.figures.shapes import WHITE, Figure
from dominolab.pictures.views import figure_of
from dominolab.puzzles.board import Board, Layout


@figure_of.register
def layout_figure(layout: Layout) -> Figure:
    numbers = layout.numbers
    return boards.on_board(Board(tuple(numbers)), boards.laid(layout.dominoes, numbers, WHITE))
