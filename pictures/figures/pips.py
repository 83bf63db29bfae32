"""Pictures of Pips."""

from collections import Counter
from collections.abc import Iterable, Iterator

from dominolab.lines import pieces
from dominolab.pictures.figures import boards
from dominolab.pictures.figures.arranging import captioned, column, text_width
from dominolab.pictures.figures.shapes import BLACK, PALE, WHITE, Box, Dot, Figure, Part, Text
from dominolab.pictures.figures.tiles import tray
from dominolab.pictures.terminal.pips import advice
from dominolab.puzzles.board import Board, Layout
from dominolab.puzzles.pips import Pips
from dominolab.solvers.pips import Hint
from dominolab.tiles import Tile

_INSET = 0.13  # tiles leave room for the regions to show around them


def _board(puzzle: Pips, contents: Iterable[Part], label_size: float) -> Figure:
    regions = [region.cells for region in puzzle.regions]
    return boards.on_board(
        puzzle.board,
        boards.tints(regions),
        boards.squares(puzzle.board),
        boards.borders([puzzle.board.cells], 0.03),
        boards.borders(regions),
        (Dot(*boards.centre(cell), 0.04, PALE) for cell in puzzle.board.cells),  # not a hole
        contents,
        _labels(puzzle, label_size),
    )


def _labels(puzzle: Pips, size: float) -> Iterator[Part]:
    """Put each rule in its region's first corner. A region in pieces has it in every piece, with
    its letter."""
    for region in puzzle.regions:
        cells, sign = region.cells, region.sign.replace("!=", "≠")
        parts = pieces([*Board(cells).pairs(), *((at, at) for at in range(len(cells)))])
        text = f"{puzzle.letters[cells[0]]} {sign}" if parts[1:] else sign
        width = min(1, text_width(text, size) + 0.14)
        fitted = size * min(1, 0.9 / text_width(text, size))
        for r, c in (cells[part[0]] for part in parts):
            yield Box(c, r, width, size, 0.06, BLACK)
            yield Text.centred(c + width / 2, r + size / 2, text, fitted, bold=True, ink=WHITE)


def _progress(puzzle: Pips) -> list[Part]:
    covered = {cell for domino in puzzle.placed for cell in domino}
    return [
        *boards.numerals({cell: n for cell, n in puzzle.numbers.items() if cell not in covered}),
        *boards.laid(puzzle.placed, puzzle.numbers, WHITE, inset=_INSET),
    ]


def draw_puzzle(puzzle: Pips) -> Figure:
    shown = puzzle.numbers
    used = Counter(Tile.of(shown[a], shown[b]) for a, b in puzzle.placed if {a, b} <= shown.keys())
    left = list((Counter(puzzle.tiles) - used).elements())
    board = _board(puzzle, _progress(puzzle), 0.25 if shown else 0.36)
    return column([board, tray(left, max(8.75, board.width / 0.7)).scaled(0.7)], 0.4)


def draw_layout(puzzle: Pips, layout: Layout) -> Figure:
    return _board(puzzle, boards.laid(layout.dominoes, layout.numbers, WHITE, inset=_INSET), 0.25)


def draw_hint(hint: Hint) -> Figure:
    parts = _progress(hint.puzzle)
    if hint.laid and hint.tile:
        numbers = dict(zip(hint.laid, hint.tile, strict=True))
        parts += boards.laid([hint.laid], numbers, WHITE, marked=True, inset=_INSET)
    board = boards.with_ruler(_board(hint.puzzle, parts, 0.25))
    return captioned(advice(hint), board)


FIGURES = {Pips: draw_puzzle, Hint: draw_hint}
