"""Generating Dominosa puzzles: the options, and one attempt."""

from functools import partial
from random import Random

from dominolab.errors import InputError, in_choices, in_range
from dominolab.puzzles.tilings.board import Board
from dominolab.puzzles.tilings.dominosa import Dominosa
from dominolab.puzzles.tilings.dominosa_size import MAX_TOP, top_for
from dominolab.puzzles.tilings.grammar import read_outline
from dominolab.search import Deadline
from dominolab.solvers.dominosa.setter import maker
from dominolab.solvers.grades import GRADES
from dominolab.solvers.runs.generators import generators
from dominolab.solvers.runs.recipes import Recipe
from dominolab.solvers.tilings.results import Generated, restored

DIFFICULTIES = (*GRADES, "any")


def recipe(
    *,
    top: int | None = None,
    difficulty: str | None = None,
    logic: str | None = None,
    frame: str | Board | None = None,
) -> Recipe[Generated[Dominosa]]:
    """A puzzle with one solution and exactly this grade, by default basic. `difficulty` and `logic`
    both name the grade, but the difficulty `any` is a plain shuffle.

    It lies on the usual rectangle, or on `frame`: an outline of `#` and `.`, or the name of a
    Squared frame.
    """
    if difficulty is not None:
        in_choices("the difficulty", difficulty, DIFFICULTIES)
    if logic is not None:
        in_choices("the logic", logic, GRADES)
        if difficulty not in (None, "any", logic):
            raise InputError(
                f"a Dominosa's difficulty is its logic: choose {difficulty} or {logic}"
            )
    grade = logic or difficulty or "basic"
    size = 6 if top is None else in_range("the top", top, 0, MAX_TOP)
    board = Board.rectangle(size + 1, size + 2) if frame is None else frame
    board = board if isinstance(board, Board) else read_outline(board)
    top_for(len(board.cells), top)
    maker(board, grade)  # refuses what can't be made
    settings, restore = {"difficulty": grade, "board": board}, partial(restored, Dominosa)
    return Recipe("dominosa generate", Generated, _attempt, settings, 200, restore=restore)


generate, generate_many = generators(recipe)


def _attempt(
    rng: Random, deadline: Deadline, difficulty: str, board: Board
) -> Generated[Dominosa] | None:
    if not (puzzle := maker(board, difficulty)(rng, deadline)):
        return None
    logic = difficulty if difficulty in GRADES else None
    return Generated(puzzle=puzzle, difficulty=difficulty, logic=logic)
