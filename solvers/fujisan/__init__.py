"""Fujisan: shortest solutions, proofs of a loss, hints, surveys and fresh puzzles."""

from functools import partial

from dominolab.search import Deadline
from dominolab.solvers.fujisan.search import new_kernel
from dominolab.solvers.fujisan.setter import DIFFICULTIES, generate, generate_many, recipe
from dominolab.solvers.patiences.results import Answer, Choice, Count, Generated, Hint, Mistake
from dominolab.solvers.patiences.surveys import Deals, Marks, Survey, surveyors
from dominolab.solvers.patiences.verbs import count, hint, prove, solve

__all__ = [
    "DIFFICULTIES",
    "Answer",
    "Choice",
    "Count",
    "Generated",
    "Hint",
    "Mistake",
    "Survey",
    "count",
    "generate",
    "generate_many",
    "hint",
    "prove",
    "recipe",
    "solve",
    "survey",
    "winnable",
]


def deals_of(*, no_sideways: bool = False) -> Deals:
    return Deals("fujisan", {"no_sideways": no_sideways}, partial(_mark_wins, not no_sideways))


survey, winnable = surveyors(deals_of)


def _mark_wins(sideways: bool, deals: range | bytes, deadline: Deadline) -> Marks:
    return new_kernel(sideways).mark_wins(deals, deadline)
