"""Generating Dominosa puzzles: the options, and one attempt."""

from random import Random

from dominolab.errors import in_range
from dominolab.json_input import Record
from dominolab.puzzles.tilings.board import Board
from dominolab.puzzles.tilings.dominosa import Dominosa
from dominolab.puzzles.tilings.dominosa_size import MAX_TOP, top_for
from dominolab.puzzles.tilings.grammar import read_outline
from dominolab.search import Deadline
from dominolab.solvers.dominosa.backend import DominosaBackend
from dominolab.solvers.dominosa.setter import maker
from dominolab.solvers.grades import ANY, GRADES, difficulty_of, grades_asked
from dominolab.solvers.runs.generators import generators
from dominolab.solvers.runs.recipes import Recipe
from dominolab.solvers.tilings.results import Generated


def recipe(
    *,
    top: int | None = None,
    difficulty: str | None = None,
    logic: str | None = None,
    frame: str | Board | None = None,
) -> Recipe[Generated[Dominosa]]:
    """A puzzle with one solution and exactly this `logic`. An easy one is trivial, a medium one
    basic, and a hard one hard, unless `logic` asks for more. The default is medium, and the
    difficulty `any` is a plain shuffle.

    It lies on the usual rectangle, or on `frame`: an outline of `#` and `.`, or the name of a
    Squared frame.
    """
    grade, *_ = grades_asked(difficulty, logic) or [difficulty or "basic"]
    size = 6 if top is None else in_range("the top", top, 0, MAX_TOP)
    board = Board.rectangle(size + 1, size + 2) if frame is None else frame
    board = board if isinstance(board, Board) else read_outline(board)
    top_for(len(board.cells), top)
    maker(board, grade)  # refuses what can't be made
    settings = {"difficulty": grade, "board": board}  # checkpoints have the logic under this key
    return Recipe("dominosa generate", Generated, _attempt, settings, 200, restore=_restored)


generate, generate_many = generators(recipe)


def _attempt(
    rng: Random, deadline: Deadline, difficulty: str, board: Board
) -> Generated[Dominosa] | None:
    puzzle = maker(board, difficulty)(rng, deadline)
    return _graded(puzzle, difficulty, deadline) if puzzle else None


def _restored(record: Record) -> Generated[Dominosa]:
    """Read back a fresh puzzle. The first release stored its logic as its difficulty."""
    logic = record.get("logic") or record["difficulty"]
    return _graded(Dominosa.parse(record["puzzle"]), logic, Deadline())


def _graded(puzzle: Dominosa, logic: str, deadline: Deadline) -> Generated[Dominosa]:
    if logic not in GRADES:
        return Generated(puzzle=puzzle, difficulty=ANY)
    effort = DominosaBackend(puzzle, deadline).grade_of_unique().effort
    if effort is None:
        deadline.check()
    return Generated(puzzle=puzzle, difficulty=difficulty_of(logic), logic=logic, effort=effort)
