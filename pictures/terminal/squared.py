"""Squared dominoes in the terminal."""

from dominolab.errors import plural, sentence
from dominolab.pictures.terminal.board import draw_answer, draw_board
from dominolab.puzzles.board import cell_name
from dominolab.puzzles.squared import Squared
from dominolab.search import Status
from dominolab.solvers.squared import Answer, Count, Generated, Hint


def draw_puzzle(puzzle: Squared) -> str:
    """Draw the blocks with their clues. The drawing parses back."""
    return "\n".join(
        [draw_board(puzzle.board, puzzle.clues, puzzle.blocks), *puzzle.condition_lines()]
    )


def draw_count(count: Count) -> str:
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


def draw_hint(hint: Hint) -> str:
    if not hint.block:
        return advice(hint)
    puzzle, marks = hint.puzzle, {**hint.puzzle.clues, **dict.fromkeys(hint.block, hint.number)}
    drawing = draw_board(puzzle.board, marks, puzzle.blocks, hint.block, ruler=True)
    return f"{advice(hint)}\n{drawing}"


def draw_generated(fresh: Generated) -> str:
    return f"Squared dominoes, {fresh.difficulty} ({plural(fresh.clues, 'clue')})\n{fresh.puzzle}"


DRAWINGS = {
    Squared: draw_puzzle,
    Answer: draw_answer,
    Count: draw_count,
    Hint: draw_hint,
    Generated: draw_generated,
}
