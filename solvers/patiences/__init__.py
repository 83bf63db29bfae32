"""The patiences whose rules are data: solve, prove, count, hint, generate and survey."""

from dominolab.solvers.mistakes import Mistake
from dominolab.solvers.patiences.blind_hints import BlindChoice, BlindHint, blind_hint
from dominolab.solvers.patiences.chances import Chance, Odds, odds
from dominolab.solvers.patiences.generating import Generated, generate, generate_many
from dominolab.solvers.patiences.hints import Choice, Hint, hint
from dominolab.solvers.patiences.solving import Answer, Count, count, prove, solve
from dominolab.solvers.patiences.surveying import survey
from dominolab.solvers.runs.surveys import Survey

__all__ = [
    "Answer",
    "BlindChoice",
    "BlindHint",
    "Chance",
    "Choice",
    "Count",
    "Generated",
    "Hint",
    "Mistake",
    "Odds",
    "Survey",
    "blind_hint",
    "count",
    "generate",
    "generate_many",
    "hint",
    "odds",
    "prove",
    "solve",
    "survey",
]
