"""Generating Pips puzzles."""

from dataclasses import dataclass
from random import Random

from dominolab.errors import in_choices
from dominolab.puzzles.base import Pictured
from dominolab.puzzles.pips import LEVELS, Pips
from dominolab.search import Deadline
from dominolab.solvers.pips import setter
from dominolab.solvers.runs.recipes import Recipe, generators

DIFFICULTIES = LEVELS


@dataclass(frozen=True)
class Generated(Pictured):
    """A puzzle with one solution; `dominoes` and `regions` are the same in the Times's form."""

    puzzle: Pips
    difficulty: str
    dominoes: list[list[int]]
    regions: list[dict[str, object]]


def _recipe(*, difficulty: str = "medium") -> Recipe[Generated]:
    """A board with one solution: easy, medium or hard, of about 4, 7 or 12 tiles."""
    in_choices("the difficulty", difficulty, DIFFICULTIES)
    return Recipe("pips generate", Generated, _attempt, {"difficulty": difficulty}, 2000)


generate, generate_many = generators(_recipe)


def _attempt(rng: Random, deadline: Deadline, difficulty: str) -> Generated | None:
    puzzle = setter.attempt(difficulty, rng, deadline)
    return Generated(puzzle, difficulty, **puzzle.to_level()) if puzzle else None
