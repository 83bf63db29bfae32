"""The answer that all tiling puzzles share. A family may register its own heading and figure."""

from functools import singledispatch

from dominolab.errors import sentence
from dominolab.pictures.figures.arranging import captioned
from dominolab.pictures.figures.shapes import Figure
from dominolab.pictures.terminal.board import draw_board
from dominolab.pictures.views import figure_of, text_of
from dominolab.puzzles.board import Board, Layout
from dominolab.solvers.tilings.answers import Answer


@singledispatch
def level_of(puzzle: object) -> str | None:
    """Return the name that tells a puzzle from the others of its file, if it has one."""
    return None


@singledispatch
def solved_figure(puzzle: object, layout: Layout) -> Figure:
    """Draw the solution of a puzzle; by default, its tiles alone."""
    return figure_of(layout)


def solution_text(answer: Answer) -> str:
    """Draw the tiles of the solution, or say why there is none."""
    if layout := answer.layout:
        return draw_board(Board(tuple(layout.numbers)), layout.numbers, layout.dominoes)
    return f"{answer.status.capitalize()}: {answer.reason}."


@text_of.register
def answer_text(answer: Answer) -> str:
    return "\n".join(filter(None, [level_of(answer.puzzle), solution_text(answer)]))


@figure_of.register
def answer_figure(answer: Answer) -> Figure:
    if layout := answer.layout:
        return solved_figure(answer.puzzle, layout)
    return captioned(sentence(f"{answer.status}: {answer.reason}"), figure_of(answer.puzzle))
