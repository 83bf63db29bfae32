"""Squared dominoes: its words, its text in the terminal and its figures."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from typing import cast

from dominolab.app.phrases import say
from dominolab.app.tilings import board_figures as boards
from dominolab.app.tilings.board_text import crosses, draw_board, draw_ruled_out, joins
from dominolab.app.tilings.words import (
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
from dominolab.drawing.arranging import captioned, column, row, words
from dominolab.drawing.shapes import ACCENT, WHITE, Box, Figure
from dominolab.drawing.terminal.pieces import draw_left
from dominolab.errors import plural, sentence
from dominolab.puzzles.tilings.board import Cell, Layout, cell_name, domino_name
from dominolab.puzzles.tilings.squared import Squared
from dominolab.search import Status
from dominolab.solvers.squared import Count, Explained, Generated, Grade, Hint
from dominolab.solvers.squared.hints import remedy
from dominolab.solvers.tilings.steps import Step
from dominolab.tiles import full_set


@text_of.register
def puzzle_text(puzzle: Squared) -> str:
    """Draw the blocks with their clues. The drawing parses back."""
    return "\n".join(
        [draw_board(puzzle.board, puzzle.clues, puzzle.blocks), *puzzle.condition_lines()]
    )


def conditions_of(puzzle: Squared) -> list[str]:
    conditions = [] if puzzle.split_doubles else [say("notes.whole_doubles")]
    if puzzle.off_rim is not None:
        conditions.append(say("notes.off_rim", number=puzzle.off_rim))
    return conditions


def _written(puzzle: Squared) -> dict[Cell, int]:
    """Return the player's own number for every cell of each block that has one."""
    blocks = (block for block in puzzle.blocks if block[0] in puzzle.written)
    return {cell: puzzle.written[block[0]] for block in blocks for cell in block}


@table_of.register
def puzzle_table(puzzle: Squared) -> str:
    """Draw the blocks with the tiles on them. A number that the player wrote has a `?`."""
    faces: dict[Cell, object] = {cell: puzzle.shown.get(cell, "") for cell in puzzle.board.cells}
    faces |= {cell: f"{number:>2}?" for cell, number in _written(puzzle).items()}
    edges, laid = crosses(puzzle) | joins(puzzle), boards.tiles_laid(puzzle)
    frame = draw_board(puzzle.board, faces, puzzle.blocks, ruler=True, edges=edges)
    left = draw_left(tile for tile in full_set(puzzle.top) if tile not in laid)
    return "\n".join([frame, *conditions_of(puzzle), *draw_ruled_out(puzzle), *left])


@text_of.register
def count_text(count: Count) -> str:
    lines = [f"Layouts:   {count.layouts:,}", f"Grids:     {count.grids:,}"]
    return "\n".join(
        lines if count.essential is None else [*lines, f"Essential: {count.essential:,}"]
    )


@text_of.register
def explained_text(answer: Explained) -> str:
    if not answer.layout:
        return solution_text(answer)
    if answer.steps is None:
        return f"A solution, without its steps ({answer.reason}):\n{solution_text(answer)}"
    several = any(step.choice for step in answer.steps)
    heading = "One of several solutions:" if several else "The only solution:"
    start = _drawing(cast("Squared", answer.puzzle), ())
    return "\n".join([start, *step_lines(answer.steps), heading, solution_text(answer)])


@text_of.register
def grade_text(grade: Grade) -> str:
    if not grade.logic:
        return sentence(f"{grade.status}: {grade.reason}")
    notes = [f"hardest step: {grade.rule}"] if grade.rule else []
    notes.append(f"effort {grade.effort}")
    if grade.choices:
        notes.append(plural(grade.choices, "free choice"))
    return f"{grade.logic} ({', '.join(notes)})"


def advice(hint: Hint) -> str:
    """Say what the player should do."""
    if hint.laid:
        return f"Lay a tile at {domino_name(hint.laid)}."
    if not hint.block:
        verdict = "Nothing to add" if hint.status is Status.SOLVED else hint.status.capitalize()
        cure = remedy(hint)
        return f"{verdict}: {hint.reason}." + (f" {sentence(cure)}" if cure else "")
    block = f"block at {cell_name(hint.block[0])}"
    if hint.reason:
        return f"{sentence(hint.reason)} In one, the {block} shows {hint.number}."
    return f"The {block} must show {hint.number}."


def _told(
    hint: Hint, tell: Callable[[Iterable[Step]], list[str]]
) -> tuple[list[str], Squared, list[Cell]]:
    """Return the lines of a hint, the position after its steps, and the cells to mark."""
    puzzle = hint.puzzle
    if not hint.look:
        at_fault = [*(cell for tile in hint.wrong for cell in tile), *(hint.clash or ())]
        return [advice(hint)], puzzle, [*at_fault, *(hint.wrong_numbers or ())]
    laid = [step.laid for step in hint.steps if step.laid]
    found = {cell: ns[0] for step in hint.steps for cell, ns in step.numbers if len(ns) == 1}
    after = replace(puzzle, clues={**puzzle.clues, **found}, placed=(*puzzle.placed, *laid))
    last = advice(hint) if hint.laid or hint.block else hint.question
    lines = [hint.look, *tell(hint.steps), *filter(None, [last])]
    return lines, after, [*(hint.cells or ())]


def _drawing(puzzle: Squared, marked: Collection[Cell]) -> str:
    faces = {cell: puzzle.shown.get(cell, " ") for cell in puzzle.board.cells}
    return draw_board(puzzle.board, faces, puzzle.blocks, marked, ruler=True, edges=joins(puzzle))


@text_of.register
def hint_text(hint: Hint) -> str:
    lines, position, marked = _told(hint, step_lines)
    return "\n".join([*lines, _drawing(position, marked)] if marked else lines)


@text_of.register
def generated_text(fresh: Generated) -> str:
    title = f"Squared dominoes, {fresh.difficulty} ({plural(fresh.clues, 'clue')})"
    return f"{title}{f', {fresh.logic} logic' if fresh.logic else ''}\n{fresh.puzzle}"


def _frame(puzzle: Squared, marked: Collection[Cell] = ()) -> Figure:
    """Draw the blocks, with the clues in black and the player's own numbers small and blue."""
    covered = {cell for domino in puzzle.placed for cell in domino}
    given = {cell: n for cell, n in puzzle.clues.items() if cell not in covered}
    written = {c: n for c, n in _written(puzzle).items() if c not in covered and c not in given}
    return boards.on_board(
        puzzle.board,
        boards.tints(puzzle.blocks),
        boards.squares(puzzle.board),
        boards.borders(puzzle.blocks),
        boards.marks(marked),
        boards.numerals(given),
        boards.numerals(written, 0.44, ACCENT),
        boards.laid(puzzle.placed, puzzle.shown, None),
        boards.pencil_marks(puzzle),
    )


@figure_of.register
def puzzle_figure(puzzle: Squared) -> Figure:
    return _with_list(puzzle, _frame(puzzle))


@table_figure_of.register
def table_figure(puzzle: Squared) -> Figure:
    """Draw the frame in numerals, since in pips a half with no number would look like a 0."""
    return _with_list(puzzle, boards.with_ruler(board_figure(puzzle)))


@board_figure_of.register
def board_figure(puzzle: Squared) -> Figure:
    return _frame(puzzle).in_numerals()


def _with_list(puzzle: Squared, frame: Figure) -> Figure:
    ticks = boards.tick_list(full_set(puzzle.top), puzzle.board.height, boards.tiles_laid(puzzle))
    figure = row([frame, ticks], 0.4)
    return column([figure, words(" ".join(conditions_of(puzzle)), figure.width)], 0.3)


@solved_figure.register
def solution_figure(puzzle: Squared, layout: Layout) -> Figure:
    tiles = boards.laid(layout.dominoes, layout.numbers, None)
    return boards.on_board(puzzle.board, boards.tints(puzzle.blocks), tiles)


@plate_of.register
def puzzle_plate(puzzle: Squared) -> Plate:
    tiles, laid = full_set(puzzle.top), boards.tiles_laid(puzzle)
    forms = boards.with_tick_lists(board_figure(puzzle), tiles, laid)
    return Plate(forms, " ".join(conditions_of(puzzle)))


@solved_key.register
def solution_key(puzzle: Squared, layout: Layout) -> Plate:
    """The numbers that were given are ringed."""
    rings = (Box(c + 0.16, r + 0.16, 0.68, 0.68, 0.34, WHITE, 0.04) for r, c in puzzle.clues)
    tiles = boards.laid(layout.dominoes, layout.numbers, None)
    figure = boards.on_board(puzzle.board, boards.tints(puzzle.blocks), rings, tiles)
    return Plate([figure.in_numerals()])


@figure_of.register
def hint_figure(hint: Hint) -> Figure:
    lines, position, marked = _told(hint, step_texts)
    frame = boards.with_ruler(_frame(position, marked).in_numerals())
    return captioned(" ".join(lines), frame)
