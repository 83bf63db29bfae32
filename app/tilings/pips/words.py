"""Pips: its words, its text in the terminal and its figures."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from dominolab.app.tilings import board_figures as boards
from dominolab.app.tilings import board_text as board
from dominolab.app.tilings import words as tilings
from dominolab.app.tilings.words import (
    level_of,
    open_question,
    solution_text,
    solved_figure,
    solved_key,
    step_lines,
    step_texts,
)
from dominolab.app.views import (
    Plate,
    board_figure_of,
    figure_of,
    plate_of,
    table_figure_of,
    table_of,
    text_of,
)
from dominolab.drawing.arranging import captioned, column, row, text_width
from dominolab.drawing.shapes import (
    BLACK,
    PALE,
    WHITE,
    Box,
    Dot,
    Figure,
    Inset,
    Part,
    Text,
)
from dominolab.drawing.terminal.pieces import draw_left, wrap
from dominolab.drawing.tiles import tray
from dominolab.errors import plural, sentence
from dominolab.lines import pieces
from dominolab.puzzles.tilings.board import Board, Cell, Domino, Layout
from dominolab.puzzles.tilings.pips import Pips
from dominolab.solvers.pips import Answer, Count, Generated, Grade, Hint, Step

_LONG_HINT = 10  # steps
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
    return "\n".join([*_drawing(puzzle), *board.draw_ruled_out(puzzle), *draw_left(puzzle.left)])


def _drawing(puzzle: Pips, marked: Collection[Cell] = ()) -> list[str]:
    """Draw the regions with the tiles on them, and a star in each marked cell. A region has its
    letter in each cell, and its rule in the first empty one and below the board."""
    faces: dict[Cell, str] = {cell: puzzle.letters.get(cell, "") for cell in puzzle.board.cells}
    rules = []
    for region in puzzle.regions:
        letter = puzzle.letters[region.cells[0]]
        rules.append(f"{letter}: {region.sign}, ")
        if empty := [cell for cell in region.cells if cell not in puzzle.numbers]:
            faces[empty[0]] = f"{letter}:{region.sign}"
    faces |= {cell: f"{faces[cell][:1]}[{number}]" for cell, number in puzzle.numbers.items()}
    faces |= {cell: f"{faces[cell]}*" for cell in marked}
    edges = board.crosses(puzzle) | board.joins(puzzle)
    width = max(5, *map(len, faces.values())) | 1
    lines = [
        board.draw_board(puzzle.board, faces, _groups(puzzle), ruler=True, edges=edges, width=width)
    ]
    return [*lines, "Rules:", wrap(rules).removesuffix(",")] if rules else lines


def _groups(puzzle: Pips) -> list[tuple[Cell, ...]]:
    """Return the cells of each region, and each free cell alone."""
    free = [(cell,) for cell in puzzle.board.cells if cell not in puzzle.letters]
    return [*(region.cells for region in puzzle.regions), *free]


@text_of.register
def count_text(count: Count) -> str:
    return _heading(count.level) + plural(count.solutions, "solution")


@text_of.register
def grade_text(grade: Grade) -> str:
    if grade.techniques is None:
        return _heading(grade.level) + sentence(f"{grade.status}: {grade.reason}")
    choices = grade.techniques.get("choice")
    note = f", {plural(choices, 'free choice')}" if choices else ""
    return f"{_heading(grade.level)}{grade.logic}, effort {grade.effort}{note}"


@text_of.register
def answer_text(answer: Answer) -> str:
    if not answer.steps:
        note = sentence(answer.reason) if answer.reason and answer.layout else ""
        return "\n".join(filter(None, [tilings.answer_text(answer), note]))
    puzzle, lines = answer.puzzle, step_lines(answer.steps)
    before = [puzzle_table(puzzle), *_legend(answer.steps)] if isinstance(puzzle, Pips) else []
    is_free = any(step.choice for step in answer.steps)
    after = "One of several solutions:" if is_free else "The only solution:"
    return "\n".join(
        filter(None, [level_of(puzzle), *before, *lines, after, solution_text(answer)])
    )


def _legend(steps: Iterable[Step]) -> list[str]:
    """Explain the terms that these steps use."""
    words, lines = " ".join(step_texts(steps)), []
    if found := re.search(r"r(\d+)c(\d+) \(.*?\)", words):
        cell, row, column = found.group(0, 1, 2)
        lines.append(f"{cell} is row {row}, column {column}, with what that cell can still show.")
    if re.search(r"\bspare\b", words):
        lines.append("Halves to spare are those in the tray that no cell is yet known to need.")
    return lines


def _opening(hint: Hint) -> str:
    """Say how things stand, and where to look."""
    words = hint.look or sentence(
        f"unknown: {hint.reason}" if hint.status == "unknown" else str(hint.reason)
    )
    if hint.puzzle.numbers and hint.status == "solved":
        words = f"Your tiles can be completed. {words}"
    return _heading(hint.puzzle.level) + words


def _marked(hint: Hint) -> set[Cell]:
    """Return the cells to mark. Of a long hint, these are only its first and last step's."""
    groups = [
        hint.cells or (),
        *hint.wrong,
        *(region.cells for region in hint.clash or ()),
        *(step.cells for step in (hint.steps if len(hint.steps) < 5 else hint.steps[-1:])),
    ]
    return {cell for cells in groups for cell in cells}


def _tile_of(hint: Hint) -> tuple[list[Domino], dict[Cell, int]]:
    """Return the place and the numbers of the tile that a hint lays, if it lays one."""
    last = [step for step in hint.steps if step.laid]
    numbers = {cell: can[0] for step in last for cell, can in step.numbers}
    return [step.laid for step in last if step.laid], numbers


@text_of.register
def hint_text(hint: Hint) -> str:
    lines = [_opening(hint), *step_lines(hint.steps), *open_question(hint)]
    if len(hint.steps) >= _LONG_HINT:
        lines.insert(1, "This is a hard spot: no shorter way to a tile was found.")
    if hint.conflict:
        lines += ["As things stand:", *step_lines(hint.conflict)]
    lines += _legend([*hint.steps, *(hint.conflict or ())])
    if marked := _marked(hint):
        puzzle, (places, numbers) = hint.puzzle, _tile_of(hint)
        placed = tuple({*puzzle.placed, *places})
        after = replace(puzzle, placed=placed, numbers={**puzzle.numbers, **numbers})
        lines += [*_drawing(after, marked), "* marks the cells meant.", *draw_left(puzzle.left)]
    return "\n".join(lines)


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
    return _with_tray(puzzle, boards.with_ruler(board_figure(puzzle)))


@board_figure_of.register
def board_figure(puzzle: Pips) -> Figure:
    return _board(puzzle, _progress(puzzle), 0.3)


def _with_tray(puzzle: Pips, figure: Figure) -> Figure:
    left = tray(puzzle.left, max(8.75, figure.width / 0.7)).in_pile("left")
    return column([figure, left.scaled(0.7)], 0.4)


@solved_figure.register
def solution_figure(puzzle: Pips, layout: Layout) -> Figure:
    return _board(puzzle, boards.laid(layout.dominoes, layout.numbers, WHITE, inset=_INSET), 0.25)


@plate_of.register
def puzzle_plate(puzzle: Pips) -> Plate:
    """The tiles lie below the board or beside it, in rows of several lengths."""
    drawn, count = _board(puzzle, _progress(puzzle), 0.36), len(puzzle.left)
    lengths = {-(-count // rows) for rows in range(1, count + 1)} or {1}
    trays = [tray(puzzle.left, 2.25 * across).scaled(0.7) for across in sorted(lengths)]
    below = [column([drawn, each], 0.4, 0.5) for each in trays if each.width < drawn.width + 4]
    beside = [row([drawn, each], 0.6, 0.5) for each in trays if each.height < drawn.height + 1]
    return Plate([*below, *beside[:2]])


@solved_key.register
def solution_key(puzzle: Pips, layout: Layout) -> Plate:
    """The regions show through the tiles, whose numerals leave room for the rules."""
    regions = [region.cells for region in puzzle.regions]
    tiles = boards.laid(layout.dominoes, {}, None, inset=0.1)
    figure = boards.on_board(
        puzzle.board,
        boards.tints(regions),
        boards.borders([puzzle.board.cells, *regions], 0.018),
        (part._replace(weight=0.06) for part in tiles if isinstance(part, Box)),
        [Inset(Figure(parts=tuple(boards.numerals(layout.numbers, 0.48))), 0.02, 0.04)],
        _labels(puzzle, 0.33),
    )
    return Plate([figure])


@figure_of.register
def hint_figure(hint: Hint) -> Figure:
    parts = _progress(hint.puzzle)
    places, numbers = _tile_of(hint)
    places += hint.wrong
    rings = boards.marks(sorted(_marked(hint) - {cell for place in places for cell in place}))
    numbers = {**hint.puzzle.numbers, **numbers}
    parts = [*rings, *parts, *boards.laid(places, numbers, WHITE, marked=True, inset=_INSET)]
    drawing = _with_tray(hint.puzzle, boards.with_ruler(_board(hint.puzzle, parts, 0.25)))
    steps = step_texts([*hint.steps, *(hint.conflict or ())])
    texts = [_opening(hint), *steps, *open_question(hint)]
    return captioned(" ".join(texts), drawing)
