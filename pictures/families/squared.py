"""Squared dominoes: its words, its text in the terminal and its figures."""

from collections.abc import Mapping

from dominolab.errors import plural, sentence
from dominolab.pictures.families.tilings import solved_figure
from dominolab.pictures.figures import boards
from dominolab.pictures.figures.arranging import captioned, column, row, words
from dominolab.pictures.figures.shapes import Figure
from dominolab.pictures.terminal.board import draw_board
from dominolab.pictures.views import figure_of, text_of
from dominolab.puzzles.board import Cell, Layout, cell_name
from dominolab.puzzles.squared import Squared
from dominolab.search import Status
from dominolab.solvers.squared import Count, Generated, Hint
from dominolab.tiles import full_set


@text_of.register
def puzzle_text(puzzle: Squared) -> str:
    """Draw the blocks with their clues. The drawing parses back."""
    return "\n".join(
        [draw_board(puzzle.board, puzzle.clues, puzzle.blocks), *puzzle.condition_lines()]
    )


@text_of.register
def count_text(count: Count) -> str:
    lines = [f"Layouts:   {count.layouts:,}", f"Grids:     {count.grids:,}"]
    return "\n".join(
        lines if count.essential is None else [*lines, f"Essential: {count.essential:,}"]
    )


def advice(hint: Hint) -> str:
    if not hint.block:
        verdict = "Nothing to add" if hint.status is Status.SOLVED else hint.status.capitalize()
        return f"{verdict}: {hint.reason}."
    block = f"block at {cell_name(hint.block[0])}"
    if hint.reason:
        return f"{sentence(hint.reason)} In one, the {block} shows {hint.number}."
    return f"The {block} must show {hint.number}."


@text_of.register
def hint_text(hint: Hint) -> str:
    if not hint.block:
        return advice(hint)
    puzzle, marks = hint.puzzle, {**hint.puzzle.clues, **dict.fromkeys(hint.block, hint.number)}
    drawing = draw_board(puzzle.board, marks, puzzle.blocks, hint.block, ruler=True)
    return f"{advice(hint)}\n{drawing}"


@text_of.register
def generated_text(fresh: Generated) -> str:
    return f"Squared dominoes, {fresh.difficulty} ({plural(fresh.clues, 'clue')})\n{fresh.puzzle}"


def _frame(puzzle: Squared, hinted: Mapping[Cell, int]) -> Figure:
    numbers, covered = {**puzzle.clues, **hinted}, {c for tile in puzzle.placed for c in tile}
    return boards.on_board(
        puzzle.board,
        boards.tints(puzzle.blocks),
        boards.squares(puzzle.board),
        boards.borders(puzzle.blocks),
        boards.marks(hinted),
        boards.numerals({cell: n for cell, n in numbers.items() if cell not in covered}),
        boards.laid(puzzle.placed, numbers, None),
    )


@figure_of.register
def puzzle_figure(puzzle: Squared) -> Figure:
    ticks = boards.tick_list(full_set(puzzle.top), puzzle.board.height)
    conditions = ["No double spans two blocks."] if not puzzle.split_doubles else []
    if puzzle.off_rim is not None:
        conditions.append(f"No {puzzle.off_rim} is on the rim.")
    figure = row([_frame(puzzle, {}), ticks], 0.4)
    return column([figure, words(" ".join(conditions), figure.width)], 0.3)


@solved_figure.register
def solution_figure(puzzle: Squared, layout: Layout) -> Figure:
    tiles = boards.laid(layout.dominoes, layout.numbers, None)
    return boards.on_board(puzzle.board, boards.tints(puzzle.blocks), tiles)


@figure_of.register
def hint_figure(hint: Hint) -> Figure:
    hinted = {} if hint.number is None else dict.fromkeys(hint.block or (), hint.number)
    return captioned(advice(hint), boards.with_ruler(_frame(hint.puzzle, hinted)))
