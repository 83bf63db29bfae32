"""Dominosa: its words, its text in the terminal and its figures."""

from collections.abc import Collection

from dominolab.app.tilings import board_figures as boards
from dominolab.app.tilings import board_text as board
from dominolab.app.tilings.words import open_question, solution_text, step_lines, step_texts
from dominolab.app.views import (
    Plate,
    board_figure_of,
    figure_of,
    key_of,
    plate_of,
    table_figure_of,
    table_of,
    text_of,
)
from dominolab.drawing.arranging import captioned, row
from dominolab.drawing.shapes import WHITE, Figure
from dominolab.drawing.terminal.pieces import draw_left
from dominolab.errors import plural, sentence
from dominolab.puzzles.tilings.board import Cell, Domino
from dominolab.puzzles.tilings.dominosa import Dominosa
from dominolab.solvers.dominosa import Answer, Count, Generated, Grade, Hint


@text_of.register
def puzzle_text(puzzle: Dominosa) -> str:
    """Draw the grid with any placed tiles. The drawing parses back."""
    return board.draw_board(puzzle.board, puzzle.shown, puzzle.placed)


@table_of.register
def puzzle_table(puzzle: Dominosa) -> str:
    grid = board.draw_board(
        puzzle.board, puzzle.shown, puzzle.placed, ruler=True, edges=board.crosses(puzzle)
    )
    laid = boards.tiles_laid(puzzle)
    return "\n".join([grid, *draw_left(tile for tile in puzzle.tiles if tile not in laid)])


@text_of.register
def answer_text(answer: Answer) -> str:
    if not answer.layout:
        return solution_text(answer)
    steps = step_lines(answer.steps or ())
    verdicts = {True: "The only solution", False: "One of several solutions", None: "A solution"}
    heading = verdicts[answer.unique] + (f" ({answer.reason}):" if answer.reason else ":")
    return "\n".join([*steps, heading, solution_text(answer)])


@text_of.register
def count_text(count: Count) -> str:
    return plural(count.solutions, "solution")


@text_of.register
def grade_text(grade: Grade) -> str:
    if grade.reason:
        return sentence(f"{grade.status}: {grade.reason}")
    return grade.difficulty or "impossible"


def _advice(hint: Hint) -> list[str]:
    """Return the sentences of a hint. Where to look is said only until the tile is given."""
    reason = f"unknown: {hint.reason}" if hint.status == "unknown" else hint.reason
    verdict = [sentence(reason)] if reason else []
    look = [hint.look] if hint.look and not hint.laid else []
    return [*verdict, *look, *step_texts(hint.steps), *open_question(hint)]


@text_of.register
def hint_text(hint: Hint) -> str:
    puzzle, words = hint.puzzle, _advice(hint)
    marked = {
        cell for cells in (*hint.wrong, *(step.cells for step in hint.steps)) for cell in cells
    }
    tiles = [*puzzle.placed, *filter(None, [hint.laid])]
    drawing = board.draw_board(puzzle.board, puzzle.shown, tiles, marked, ruler=True)
    return "\n".join([*words, drawing] if marked else words)


@text_of.register
def generated_text(fresh: Generated) -> str:
    puzzle = fresh.puzzle
    size = len(str(puzzle.top))
    rows = (" ".join(f"{'.' if n is None else n:>{size}}" for n in row) for row in puzzle.grid)
    game_id = [f"ID: {puzzle.game_id}"] if puzzle.game_id else []
    return "\n".join([f"Dominosa, {fresh.difficulty}", *rows, *game_id])


def _grid(puzzle: Dominosa, cells: Collection[Cell] = (), tiles: Collection[Domino] = ()) -> Figure:
    """Draw the grid with its placed tiles, and these cells and tiles marked."""
    covered = {cell for domino in (*puzzle.placed, *tiles) for cell in domino}
    return boards.on_board(
        puzzle.board,
        boards.squares(puzzle.board),
        boards.borders([puzzle.board.cells]),
        boards.marks(cell for cell in cells if cell not in covered),
        boards.numerals({cell: n for cell, n in puzzle.shown.items() if cell not in covered}),
        boards.laid((each for each in puzzle.placed if each not in tiles), puzzle.shown, WHITE),
        boards.laid(tiles, puzzle.shown, WHITE, marked=True),
        boards.pencil_marks(puzzle),
    ).in_numerals()


@figure_of.register
def puzzle_figure(puzzle: Dominosa) -> Figure:
    return _with_list(puzzle, _grid(puzzle))


@table_figure_of.register
def table_figure(puzzle: Dominosa) -> Figure:
    return _with_list(puzzle, boards.with_ruler(board_figure(puzzle)))


@board_figure_of.register
def board_figure(puzzle: Dominosa) -> Figure:
    return _grid(puzzle)


def _with_list(puzzle: Dominosa, grid: Figure) -> Figure:
    ticks = boards.tick_list(puzzle.tiles, puzzle.board.height, boards.tiles_laid(puzzle))
    return row([grid, ticks], 0.4)


@figure_of.register
def hint_figure(hint: Hint) -> Figure:
    cells = dict.fromkeys(cell for step in hint.steps for cell in step.cells)
    grid = _grid(hint.puzzle, cells, [hint.laid] if hint.laid else hint.wrong)
    return captioned(" ".join(_advice(hint)), boards.with_ruler(grid))


@plate_of.register
def puzzle_plate(puzzle: Dominosa) -> Plate:
    return Plate(boards.with_tick_lists(_grid(puzzle), puzzle.tiles, boards.tiles_laid(puzzle)))


@key_of.register
def answer_key(answer: Answer) -> Plate:
    return Plate([figure_of(answer).in_numerals()])
