"""Pictures of Dominosa."""

from collections.abc import Collection

from dominolab.errors import sentence
from dominolab.pictures.figures import boards
from dominolab.pictures.figures.arranging import captioned, row
from dominolab.pictures.figures.shapes import WHITE, Figure
from dominolab.puzzles.board import Cell, Domino
from dominolab.puzzles.dominosa import Dominosa
from dominolab.solvers.dominosa import Hint
from dominolab.tiles import Tile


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
    ).in_numerals()


def draw_puzzle(puzzle: Dominosa) -> Figure:
    used = {Tile.of(puzzle.shown[a], puzzle.shown[b]) for a, b in puzzle.placed}
    return row([_grid(puzzle), boards.tick_list(puzzle.tiles, puzzle.board.height, used)], 0.4)


def draw_hint(hint: Hint) -> Figure:
    cells = dict.fromkeys(cell for step in hint.steps for cell in step.cells)
    grid = _grid(hint.puzzle, cells, [hint.laid] if hint.laid else hint.wrong)
    text = sentence(hint.reason) if hint.reason else " ".join(step.text for step in hint.steps)
    return captioned(text, boards.with_ruler(grid))


FIGURES = {Dominosa: draw_puzzle, Hint: draw_hint}
