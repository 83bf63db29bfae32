"""Pips: its words, its text in the terminal and its figures."""

from collections.abc import Iterable, Iterator

from dominolab.errors import plural, sentence
from dominolab.lines import pieces
from dominolab.pictures.families.tilings import level_of, solved_figure
from dominolab.pictures.figures import boards
from dominolab.pictures.figures.arranging import captioned, column, text_width
from dominolab.pictures.figures.shapes import BLACK, PALE, WHITE, Box, Dot, Figure, Part, Text
from dominolab.pictures.figures.tiles import tray
from dominolab.pictures.terminal import board
from dominolab.pictures.terminal.pieces import draw_left, wrap
from dominolab.pictures.views import figure_of, table_figure_of, table_of, text_of
from dominolab.puzzles.board import Board, Cell, Layout, cell_name
from dominolab.puzzles.pips import Pips
from dominolab.solvers.pips import Count, Generated, Hint

_INSET = 0.13  # tiles leave room for the regions to show around them


def _heading(level: str | None) -> str:
    return f"{level}: " if level else ""


@text_of.register
def puzzle_text(puzzle: Pips) -> str:
    """Draw each region with its rule in its first cell."""
    marks: dict[tuple[int, int], object] = dict.fromkeys(puzzle.board.cells, "")
    marks |= {region.cells[0]: region.sign for region in puzzle.regions}
    drawing = board.draw_board(puzzle.board, marks, _groups(puzzle), ruler=True)
    legend = puzzle.legend_lines()
    if puzzle.regions:
        del legend[0]  # the rules, which the drawing has
    return "\n".join(filter(None, [puzzle.level, drawing, *legend]))


@table_of.register
def puzzle_table(puzzle: Pips) -> str:
    """Draw the regions with the tiles on them. A region has its letter in each cell, and its
    rule in the first empty one and below the board."""
    faces: dict[Cell, str] = {cell: puzzle.letters.get(cell, "") for cell in puzzle.board.cells}
    rules = []
    for region in puzzle.regions:
        letter = puzzle.letters[region.cells[0]]
        rules.append(f"{letter}: {region.sign}, ")
        if empty := [cell for cell in region.cells if cell not in puzzle.numbers]:
            faces[empty[0]] = f"{letter}:{region.sign}"
    faces |= {cell: f"{faces[cell][:1]}[{number}]" for cell, number in puzzle.numbers.items()}
    edges = board.crosses(puzzle) | board.joins(puzzle)
    lines = [
        board.draw_board(puzzle.board, faces, _groups(puzzle), ruler=True, edges=edges, width=5)
    ]
    if rules:
        lines += ["Rules:", wrap(rules).removesuffix(",")]
    return "\n".join([*lines, *board.draw_ruled_out(puzzle), *draw_left(puzzle.left)])


def _groups(puzzle: Pips) -> list[tuple[Cell, ...]]:
    """Return the cells of each region, and each free cell alone."""
    free = [(cell,) for cell in puzzle.board.cells if cell not in puzzle.letters]
    return [*(region.cells for region in puzzle.regions), *free]


@text_of.register
def count_text(count: Count) -> str:
    return _heading(count.level) + plural(count.solutions, "solution")


def advice(hint: Hint) -> str:
    words = sentence(f"unknown: {hint.reason}" if hint.status == "unknown" else str(hint.reason))
    if hint.tile and hint.laid:
        (left, right), (first, second) = hint.tile, map(cell_name, hint.laid)
        words = f"{hint.tile.tile} goes with its {left} on {first} and its {right} on {second}."
    if hint.puzzle.numbers and hint.status == "solved":
        words = f"Your tiles can be completed. {words}"
    return _heading(hint.puzzle.level) + words


@text_of.register
def hint_text(hint: Hint) -> str:
    if not (hint.tile and hint.laid):
        return advice(hint)
    puzzle = hint.puzzle
    marks = {cell: puzzle.numbers.get(cell, "") for cell in puzzle.board.cells}
    marks |= zip(hint.laid, hint.tile, strict=True)
    drawing = board.draw_board(puzzle.board, marks, [*puzzle.placed, hint.laid], hint.laid, True)
    return f"{advice(hint)}\n{drawing}"


@text_of.register
def generated_text(fresh: Generated) -> str:
    return f"Pips, {fresh.difficulty}\n{fresh.puzzle}"


@level_of.register
def level(puzzle: Pips) -> str | None:
    return puzzle.level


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
        text = f"{puzzle.letters[cells[0]]} {sign}" if len(parts) > 1 else sign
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
        *boards.pencil_marks(puzzle),
    ]


@figure_of.register
def puzzle_figure(puzzle: Pips) -> Figure:
    return _with_tray(puzzle, _board(puzzle, _progress(puzzle), 0.25 if puzzle.numbers else 0.36))


@table_figure_of.register
def table_figure(puzzle: Pips) -> Figure:
    return _with_tray(puzzle, boards.with_ruler(_board(puzzle, _progress(puzzle), 0.3)))


def _with_tray(puzzle: Pips, figure: Figure) -> Figure:
    left = tray(puzzle.left, max(8.75, figure.width / 0.7)).in_pile("left")
    return column([figure, left.scaled(0.7)], 0.4)


@solved_figure.register
def solution_figure(puzzle: Pips, layout: Layout) -> Figure:
    return _board(puzzle, boards.laid(layout.dominoes, layout.numbers, WHITE, inset=_INSET), 0.25)


@figure_of.register
def hint_figure(hint: Hint) -> Figure:
    parts = _progress(hint.puzzle)
    if hint.laid and hint.tile:
        numbers = dict(zip(hint.laid, hint.tile, strict=True))
        parts += boards.laid([hint.laid], numbers, WHITE, marked=True, inset=_INSET)
    board = boards.with_ruler(_board(hint.puzzle, parts, 0.25))
    return captioned(advice(hint), board)
