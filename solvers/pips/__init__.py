"""Pips: solve, explain, count, hint, grade and generate.

>>> from dominolab.puzzles import Pips
>>> puzzle = Pips.parse("aa / b#; a=3, b>4; 1-5 2-2")
>>> solve(puzzle).grid, grade(puzzle).logic
(((1, 2), (5, 2)), 'trivial')
>>> hint(puzzle, stage=1).look
'Look at which tiles can cover r1c1.'
"""

from dominolab.solvers.pips.backend import PipsBackend
from dominolab.solvers.pips.generation import generate, generate_many, recipe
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

SOLVER = TilingSolver(PipsBackend)
solve, solutions, count = SOLVER.solve, SOLVER.solutions, SOLVER.count
hint, grade = SOLVER.hint, SOLVER.grade
