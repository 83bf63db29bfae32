"""Fujisan: shortest solutions, proofs of a loss, hints, surveys and fresh puzzles."""

from dominolab.solvers.fujisan.setter import (
    DIFFICULTIES,
    Generated,
    generate,
    generate_many,
    recipe,
)
from dominolab.solvers.fujisan.solving import (
    Answer,
    Choice,
    Count,
    Hint,
    count,
    hint,
    prove,
    solve,
)
from dominolab.solvers.fujisan.surveying import survey
from dominolab.solvers.patiences.mistakes import Mistake
from dominolab.solvers.patiences.surveys import Survey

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
]
