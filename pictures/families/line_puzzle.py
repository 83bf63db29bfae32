"""A line in the making, as Chains, Speed and Prophet show it."""

from dominolab.pictures.figures.arranging import captioned, column, words
from dominolab.pictures.figures.lines import line_figure
from dominolab.pictures.figures.shapes import Figure
from dominolab.pictures.figures.tiles import tray
from dominolab.pictures.terminal.pieces import draw_left, draw_line
from dominolab.puzzles.line_puzzle import LinePuzzle


def progress_table(task: str, puzzle: LinePuzzle) -> str:
    """Show the task, the tiles that are left and the line so far."""
    line = ["Line:", draw_line(puzzle.line)] if puzzle.line else []
    return "\n".join([task, *draw_left(puzzle.left), *line])


def progress_figure(task: str, puzzle: LinePuzzle) -> Figure:
    """Draw the task, the tiles that are left and the line so far."""
    width = 11 if len(puzzle.left) + len(puzzle.line) <= 30 else None
    line = line_figure(puzzle.line, width or 18, left_open=len(puzzle.open_ends) == 2)
    laid = column([words("The line:"), line], 0.2) if puzzle.line else Figure()
    return captioned(task, tray(puzzle.left, width).in_pile("left"), laid)
