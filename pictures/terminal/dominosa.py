"""Dominosa in the terminal."""

from dominolab.errors import plural, sentence
from dominolab.pictures.terminal import board
from dominolab.puzzles.dominosa import Dominosa
from dominolab.solvers.dominosa import Answer, Count, Generated, Grade, Hint
from dominolab.solvers.tilings import answers as tilings


def draw_puzzle(puzzle: Dominosa) -> str:
    """Draw the grid with any placed tiles. The drawing parses back."""
    return board.draw_board(puzzle.board, puzzle.shown, puzzle.placed)


def draw_answer(answer: Answer) -> str:
    if not answer.layout:
        return board.draw_answer(answer)
    steps = [f"{at:>3}. {step.text}" for at, step in enumerate(answer.steps or (), 1)]
    verdicts = {True: "The only solution", False: "One of several solutions", None: "A solution"}
    heading = verdicts[answer.unique] + (f" ({answer.reason}):" if answer.reason else ":")
    return "\n".join([*steps, heading, board.draw_answer(answer)])


def draw_count(count: Count) -> str:
    return plural(count.solutions, "solution")


def draw_grade(grade: Grade) -> str:
    if grade.reason:
        return sentence(f"{grade.status}: {grade.reason}")
    return grade.difficulty or "impossible"


def draw_hint(hint: Hint) -> str:
    puzzle, words = hint.puzzle, [step.text for step in hint.steps]
    marked = {
        cell for cells in (*hint.wrong, *(step.cells for step in hint.steps)) for cell in cells
    }
    if hint.reason:
        words = [sentence(f"unknown: {hint.reason}" if hint.status == "unknown" else hint.reason)]
    tiles = [*puzzle.placed, *filter(None, [hint.laid])]
    drawing = board.draw_board(puzzle.board, puzzle.shown, tiles, marked, ruler=True)
    return "\n".join([*words, *[drawing] * bool(marked)])


def draw_generated(fresh: Generated) -> str:
    puzzle = fresh.puzzle
    size = len(str(puzzle.top))
    rows = (" ".join(f"{'.' if n is None else n:>{size}}" for n in row) for row in puzzle.grid)
    game_id = [f"ID: {puzzle.game_id}"] * bool(puzzle.game_id)
    return "\n".join([f"Dominosa, {fresh.difficulty}", *rows, *game_id])


DRAWINGS = {
    Dominosa: draw_puzzle,
    Answer: draw_answer,
    tilings.Answer: board.draw_answer,
    Count: draw_count,
    Grade: draw_grade,
    Hint: draw_hint,
    Generated: draw_generated,
}
