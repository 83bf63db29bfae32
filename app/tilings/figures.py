"""The figure of a bare layout of tiles."""

from dominolab.app.tilings import board_figures as boards
from dominolab.app.views import figure_of
from dominolab.drawing.shapes import WHITE, Figure
from dominolab.puzzles.tilings.board import Board, Layout


@figure_of.register
def layout_figure(layout: Layout) -> Figure:
    numbers = layout.numbers
    return boards.on_board(Board(tuple(numbers)), boards.laid(layout.dominoes, numbers, WHITE))
