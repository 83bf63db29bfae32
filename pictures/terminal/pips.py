"""Pips in the terminal."""

from dominolab.errors import plural, sentence
from dominolab.pictures.terminal import board
from dominolab.puzzles.board import cell_name
from dominolab.puzzles.pips import Pips
from dominolab.solvers.pips import Answer, Count, Generated, Hint


def _heading(level: str | None) -> str:
    return f"{level}: " if level else ""


def draw_puzzle(puzzle: Pips) -> str:
    """Draw each region with its rule in its first cell."""
    marks: dict[tuple[int, int], object] = dict.fromkeys(puzzle.board.cells, "")
    marks |= {region.cells[0]: region.sign for region in puzzle.regions}
    free = [[cell] for cell in puzzle.board.cells if cell not in puzzle.letters]
    groups = [*(region.cells for region in puzzle.regions), *free]
    drawing = board.draw_board(puzzle.board, marks, groups, ruler=True)
    return "\n".join(
        filter(None, [puzzle.level, drawing, *puzzle.legend_lines()[bool(puzzle.regions) :]])
    )


def draw_answer(answer: Answer) -> str:
    level = getattr(answer.puzzle, "level", None)
    return "\n".join(filter(None, [level, board.draw_answer(answer)]))


def draw_count(count: Count) -> str:
    return _heading(count.level) + plural(count.solutions, "solution")


def advice(hint: Hint) -> str:
    words = sentence(f"unknown: {hint.reason}" if hint.status == "unknown" else str(hint.reason))
    if hint.tile and hint.laid:
        (left, right), (first, second) = hint.tile, map(cell_name, hint.laid)
        words = f"{hint.tile.tile} goes with its {left} on {first} and its {right} on {second}."
    on_course = bool(hint.puzzle.numbers) and hint.status == "solved"
    return _heading(hint.puzzle.level) + "Your tiles can be completed. " * on_course + words


def draw_hint(hint: Hint) -> str:
    if not (hint.tile and hint.laid):
        return advice(hint)
    puzzle = hint.puzzle
    marks = {cell: puzzle.numbers.get(cell, "") for cell in puzzle.board.cells}
    marks |= zip(hint.laid, hint.tile, strict=True)
    drawing = board.draw_board(puzzle.board, marks, [*puzzle.placed, hint.laid], hint.laid, True)
    return f"{advice(hint)}\n{drawing}"


def draw_generated(fresh: Generated) -> str:
    return f"Pips, {fresh.difficulty}\n{fresh.puzzle}"


DRAWINGS = {
    Pips: draw_puzzle,
    Answer: draw_answer,
    Count: draw_count,
    Hint: draw_hint,
    Generated: draw_generated,
}
