"""The answer that all tiling puzzles share. A family may register its own heading and figure."""

import textwrap
from collections.abc import Iterable
from functools import singledispatch

from dominolab.app.tilings.board_text import draw_board
from dominolab.app.views import Plate, figure_of, key_of, text_of
from dominolab.drawing.arranging import captioned
from dominolab.drawing.shapes import Figure
from dominolab.drawing.terminal.pieces import WIDTH
from dominolab.errors import sentence
from dominolab.puzzles.tilings.board import Board, Layout
from dominolab.solvers.tilings.answers import Answer
from dominolab.solvers.tilings.hints import TilingHint
from dominolab.solvers.tilings.steps import Step


@singledispatch
def level_of(puzzle: object) -> str | None:
    """Return the name that tells a puzzle from the others of its file, if it has one."""
    return None


@singledispatch
def solved_figure(puzzle: object, layout: Layout) -> Figure:
    """Draw the solution of a puzzle; by default, its tiles alone."""
    return figure_of(layout)


@singledispatch
def solved_key(puzzle: object, layout: Layout) -> Plate:
    """Draw the solution of a puzzle for a book; by default, as anywhere else."""
    return Plate([solved_figure(puzzle, layout)])


def step_lines(steps: Iterable[Step], indent: str = "") -> list[str]:
    """Number the steps, and put each trial below its what-if."""
    lines = []
    for at, step in enumerate(steps, 1):
        start = f"{indent}- " if indent else f"{at:>3}. "
        lines += textwrap.wrap(
            step.text,
            WIDTH,
            initial_indent=start,
            subsequent_indent=" " * len(start),
            break_on_hyphens=False,
        )
        lines += step_lines(step.trial, " " * 7)
    return lines


def step_texts(steps: Iterable[Step]) -> list[str]:
    """Return the words of the steps, with each trial after its what-if."""
    return [each.text for step in steps for each in (step, *step.trial)]


def open_question(hint: TilingHint) -> list[str]:
    """Return the question, unless the steps answer it."""
    is_answered = any(step.laid for step in hint.steps)
    return [hint.question] if hint.question and not is_answered else []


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


@key_of.register
def answer_key(answer: Answer) -> Plate:
    return solved_key(answer.puzzle, answer.layout) if answer.layout else Plate([figure_of(answer)])
