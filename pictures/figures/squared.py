"""Pictures of Squared dominoes."""

from collections.abc import Mapping

from dominolab.pictures.figures import boards
from dominolab.pictures.figures.arranging import captioned, column, row, words
from dominolab.pictures.figures.shapes import Figure
from dominolab.pictures.terminal.squared import advice
from dominolab.puzzles.board import Cell, Layout
from dominolab.puzzles.squared import Squared
from dominolab.solvers.squared import Hint
from dominolab.tiles import full_set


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


def draw_puzzle(puzzle: Squared) -> Figure:
    ticks = boards.tick_list(full_set(puzzle.top), puzzle.board.height)
    conditions = ["No double spans two blocks."] * (not puzzle.split_doubles)
    conditions += [f"No {puzzle.off_rim} is on the rim."] * (puzzle.off_rim is not None)
    figure = row([_frame(puzzle, {}), ticks], 0.4)
    return column([figure, words(" ".join(conditions), figure.width)], 0.3)


def draw_layout(puzzle: Squared, layout: Layout) -> Figure:
    tiles = boards.laid(layout.dominoes, layout.numbers, None)
    return boards.on_board(puzzle.board, boards.tints(puzzle.blocks), tiles)


def draw_hint(hint: Hint) -> Figure:
    hinted = {} if hint.number is None else dict.fromkeys(hint.block or (), hint.number)
    return captioned(advice(hint), boards.with_ruler(_frame(hint.puzzle, hinted)))


FIGURES = {Squared: draw_puzzle, Hint: draw_hint}
