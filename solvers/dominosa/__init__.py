"""Dominosa: solve, count, grade, explain, hint and generate.

>>> from dominolab.puzzles import Dominosa
>>> solve(Dominosa.parse("0 1 1 / 0 0 1")).unique
False
"""

from dominolab.solvers.dominosa.backend import DominosaBackend
from dominolab.solvers.dominosa.generation import generate, generate_many, recipe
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

SOLVER = TilingSolver(DominosaBackend)
solve, solutions, count = SOLVER.solve, SOLVER.solutions, SOLVER.count
hint, grade = SOLVER.hint, SOLVER.grade
