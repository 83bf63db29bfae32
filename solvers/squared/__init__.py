"""Squared dominoes: solve, count, explain, grade, hint and generate.

Lucas's frame has Delannoy's 34 essential solutions.

>>> from dominolab.puzzles import Squared
>>> counted = count(Squared.default())
>>> counted.essential, counted.layouts, counted.grids
(34, 685440, 372960)
>>> solve(Squared.parse("double-two")).grid
((0, 0, 1, 1), (0, 0, 1, 1), (None, 2, 2, None), (None, 2, 2, None))
"""

from dominolab.solvers.squared.backend import SquaredBackend
from dominolab.solvers.squared.generation import generate, generate_many, recipe
from dominolab.solvers.tilings.results import Answer, Count, Generated, Grade, Hint
from dominolab.solvers.tilings.steps import Step
from dominolab.solvers.tilings.verbs import TilingSolver

__all__ = [
    "Answer",
    "Count",
    "Generated",
    "Grade",
    "Hint",
    "Step",
    "count",
    "generate",
    "generate_many",
    "grade",
    "hint",
    "recipe",
    "solutions",
    "solve",
]

SOLVER = TilingSolver(SquaredBackend)
solve, solutions, count = SOLVER.solve, SOLVER.solutions, SOLVER.count
hint, grade = SOLVER.hint, SOLVER.grade
