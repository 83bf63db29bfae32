"""Squared dominoes in the terminal."""

from collections.abc import Collection
from functools import lru_cache

from dominolab.app.phrases import say
from dominolab.app.tilings.board_text import crosses, draw_board, joins
from dominolab.app.tilings.words import board_lines, conditions_of, fresh_text, groups_of
from dominolab.app.views import text_of
from dominolab.errors import SearchLimit, plural
from dominolab.puzzles.tilings.board import Cell
from dominolab.puzzles.tilings.squared import Squared
from dominolab.search import Deadline
from dominolab.solvers.squared.setter import asks_only_numbers
from dominolab.solvers.tilings.results import Generated

_SECONDS_TO_COUNT = 1.0  # the tilings of a puzzle that is only being shown


@text_of.register
def _puzzle_text(puzzle: Squared) -> str:
    """Draw the blocks with their clues. The drawing parses back."""
    return "\n".join(
        [draw_board(puzzle.board, puzzle.clues, puzzle.blocks), *puzzle.condition_lines()]
    )


@board_lines.register
def _board_lines(puzzle: Squared, marked: Collection[Cell] = ()) -> list[str]:
    """Draw the blocks with the tiles on them. A number that the player wrote has a `?`."""
    faces: dict[Cell, object] = {cell: puzzle.shown.get(cell, " ") for cell in puzzle.board.cells}
    faces |= {cell: f"{n:>2}?" for cell, n in written_in(puzzle).items() if cell not in marked}
    edges = crosses(puzzle) | joins(puzzle)
    return [draw_board(puzzle.board, faces, puzzle.blocks, marked, ruler=True, edges=edges)]


@conditions_of.register
def _conditions(puzzle: Squared) -> list[str]:
    conditions = [] if puzzle.split_doubles else [say("notes.whole_doubles")]
    if puzzle.off_rim is not None:
        conditions.append(say("notes.off_rim", number=puzzle.off_rim))
    if _is_numbers_only(puzzle.with_progress(())):
        conditions.append(say("notes.numbers_only"))
    return conditions


@lru_cache(maxsize=64)
def _is_numbers_only(puzzle: Squared) -> bool:
    try:
        return asks_only_numbers(puzzle, Deadline(_SECONDS_TO_COUNT))
    except SearchLimit:
        return False


@groups_of.register
def _block_names(puzzle: Squared) -> dict[Cell, str]:
    return {cell: f"block {at}" for at, block in enumerate(puzzle.blocks, 1) for cell in block}


@fresh_text.register
def _fresh_text(puzzle: Squared, fresh: Generated[Squared]) -> str:
    title = f"Squared dominoes, {fresh.difficulty} ({plural(len(puzzle.clues), 'clue')})"
    title += f", {fresh.logic} logic" if fresh.logic else ""
    return f"{title}{', numbers only' if _is_numbers_only(puzzle) else ''}\n{puzzle}"


def written_in(puzzle: Squared) -> dict[Cell, int]:
    """Return the player's own number for every cell of each block that has one."""
    return {cell: n for corner, n in puzzle.written.items() for cell in puzzle.block_of(corner)}
