"""Generating arrangements: the options, and one attempt."""

from collections.abc import Sequence
from functools import partial
from itertools import product
from random import Random

from dominolab.errors import Impossible
from dominolab.puzzles.tilings.arrangement.puzzle import Arrangement
from dominolab.search import Deadline
from dominolab.solvers.arrangement.verbs import SOLVER
from dominolab.solvers.grades import GRADES, difficulty_of, grades_asked
from dominolab.solvers.runs.generators import generators
from dominolab.solvers.runs.recipes import Recipe
from dominolab.solvers.tilings.results import Generated, restored

_TRIES = 5
_SOLUTIONS = 20  # that one try thins for each grade


def recipe(
    *,
    puzzle: str | Arrangement = "window",
    difficulty: str | None = None,
    logic: str | None = None,
) -> Recipe[Generated[Arrangement]]:
    """Any arrangement, with numbers and outlines of tiles added until it has one solution. None of
    them can be left out without making it harder or giving it a second solution.

    `logic` is the grade of the hardest step needed. An easy puzzle is trivial, a medium one basic,
    and a hard one any grade above. Without either, it is medium if that is soon found, else easy.
    """
    grades = grades_asked(difficulty, logic)
    source = puzzle if isinstance(puzzle, Arrangement) else Arrangement.parse(puzzle)
    settings, restore = {"puzzle": source, "grades": list(grades)}, partial(restored, Arrangement)
    return Recipe("arrangement generate", Generated, _attempt, settings, _TRIES, restore=restore)


generate, generate_many = generators(recipe)


def _attempt(
    rng: Random, deadline: Deadline, puzzle: Arrangement, grades: Sequence[str]
) -> Generated[Arrangement] | None:
    from dominolab.solvers.arrangement.setter import ClueSetter

    setter = ClueSetter(puzzle, rng, deadline)
    is_plain = not puzzle.rules and len(puzzle.statement.numbers) == 1
    for grade, turn in product(grades or ["basic"], range(1, _SOLUTIONS + 1)):
        clues = setter.thinned(setter.every_clue(), GRADES.index(grade))
        logic, is_hardest = GRADES[setter.level_of(clues)], is_plain or not clues
        if logic in (grades or [grade]) or (not grades and (is_hardest or turn == _SOLUTIONS)):
            fresh = setter.written(clues)
            effort = SOLVER.grade(fresh, timeout=deadline.left()).effort
            deadline.check()
            return Generated(
                puzzle=fresh,
                difficulty=difficulty_of(logic),
                logic=logic,
                effort=effort,
                clues=len(clues),
            )
        if is_hardest:
            raise Impossible(_why_no_harder(logic, bool(clues)))
    return None


def _why_no_harder(logic: str, is_plain: bool) -> str:
    """A region with only one tiling always has a cell with only one partner."""
    if is_plain:
        return "a plain tiling with one solution is always easy: some cell has only one partner"
    grade = f"{difficulty_of(logic)} ({logic})"
    return f"this arrangement is {grade} with no clue added, and clues can't make it harder"
