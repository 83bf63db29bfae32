"""Pips in the terminal."""

from dominolab.errors import plural
from dominolab.pictures import board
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
        filter(None, [puzzle.level, drawing, *puzzle._legend()[bool(puzzle.regions) :]])
    )


def draw_answer(answer: Answer) -> str:
    level = getattr(answer.puzzle, "level", None)
    return "\n".join(filter(None, [level, board.draw_answer(answer)]))


def draw_count(count: Count) -> str:
    return _heading(count.level) + plural(count.solutions, "solution")


def draw_hint(hint: Hint) -> str:
    puzzle, words = hint.puzzle, f"{str(hint.reason).capitalize()}."
    if hint.tile and hint.laid:
        (left, right), (first, second) = hint.tile, map(cell_name, hint.laid)
        words = f"{hint.tile.tile} goes with its {left} on {first} and its {right} on {second}."
        marks = {cell: puzzle.numbers.get(cell, "") for cell in puzzle.board.cells}
        marks |= zip(hint.laid, hint.tile, strict=True)
        words += "\n" + board.draw_board(
            puzzle.board, marks, [*puzzle.placed, hint.laid], hint.laid, True
        )
    on_course = "Your tiles can be completed. " * bool(puzzle.numbers and hint.status == "solved")
    return _heading(puzzle.level) + on_course + words


def draw_generated(fresh: Generated) -> str:
    return f"Pips, {fresh.difficulty}\n{fresh.puzzle}"


DRAWINGS = {
    Pips: draw_puzzle,
    Answer: draw_answer,
    Count: draw_count,
    Hint: draw_hint,
    Generated: draw_generated,
}
