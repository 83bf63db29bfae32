"""The verbs of an arrangement. They are its family's, and a count may be up to symmetry.

>>> from dominolab.puzzles import Arrangement
>>> counted = count(Arrangement.parse("window"), classes=True)
>>> counted.solutions, counted.classes, counted.grids
(752, 94, 392)
"""

from dominolab.puzzles.tilings.arrangement.puzzle import Arrangement
from dominolab.search import Deadline
from dominolab.solvers.arrangement.backend import ArrangementBackend
from dominolab.solvers.tilings.results import Answer, Count, Generated, Grade, Hint
from dominolab.solvers.tilings.steps import Step
from dominolab.solvers.tilings.verbs import TilingSolver

__all__ = ["Answer", "Count", "Generated", "Grade", "Hint", "Step"]

SOLVER = TilingSolver(ArrangementBackend)
solve, solutions, hint, grade = SOLVER.solve, SOLVER.solutions, SOLVER.hint, SOLVER.grade


def count(
    puzzle: Arrangement,
    *,
    classes: bool = False,
    solver: str | None = None,
    timeout: float | None = None,
) -> Count:
    """Count the solutions exactly; with `classes`, also up to turning and flipping the board, and
    the grids of numbers alone. Raise SearchLimit past the memory or the time."""
    search = ArrangementBackend(puzzle, Deadline(timeout), solver)
    return search.count_classes() if classes else search.count()
