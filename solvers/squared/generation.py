"""Generating Squared puzzles: the options, and one attempt."""

from functools import partial
from random import Random

from dominolab.errors import Impossible, in_choices
from dominolab.puzzles.tilings.frames import check_top, usual_frame
from dominolab.puzzles.tilings.squared import Squared
from dominolab.search import Deadline
from dominolab.solvers.grades import GRADES
from dominolab.solvers.runs.generators import generators
from dominolab.solvers.runs.recipes import Recipe
from dominolab.solvers.squared.backend import SquaredBackend
from dominolab.solvers.squared.search import Problem
from dominolab.solvers.squared.setter import random_board, random_frame, with_clues, with_logic
from dominolab.solvers.tilings.results import Generated, restored

DIFFICULTIES = ("easy", "medium", "hard", "any")


def recipe(
    *,
    frame: str | Squared | None = None,
    difficulty: str = "any",
    logic: str | None = None,
    top: int | None = None,
    split_doubles: bool = True,
    off_rim: int | None = None,
) -> Recipe[Generated[Squared]]:
    """A puzzle with one grid, on a `frame`: a name, an outline, or "random" for new ones.

    Naming the numbers takes `top` clues. A hard puzzle has no more than those, a medium one has one
    more, and an easy one has several more. `logic` is the grade of the hardest step; clues are
    added where that is what it takes. Without it, the puzzle has no clue to spare.
    """
    in_choices("the difficulty", difficulty, DIFFICULTIES)
    invent, usual = isinstance(frame, str) and frame.lower() == "random", 6 if top is None else top
    if invent:
        like = Squared(
            random_board(check_top(usual), Random(0)),
            split_doubles=split_doubles,
            off_rim=off_rim,
        )
    else:
        like = Squared.parse(
            str(frame or usual_frame(usual)), top=top, split_doubles=split_doubles, off_rim=off_rim
        )
    settings = {"difficulty": difficulty, "frame": like, "invent": invent}
    if logic is not None:  # left out otherwise, so that a checkpoint without it still fits
        in_choices("the logic", logic, GRADES)
        settings["logic"] = logic
    tries, restore = 20_000 if invent else 2000, partial(restored, Squared)
    return Recipe("squared generate", Generated, _attempt, settings, tries, restore=restore)


generate, generate_many = generators(recipe)


def _attempt(
    rng: Random,
    deadline: Deadline,
    difficulty: str,
    frame: Squared,
    invent: bool,
    logic: str | None = None,
) -> Generated[Squared] | None:
    if invent:
        start = random_frame(frame, rng, deadline)
    elif found := Problem(frame, deadline).first(rng.getrandbits(64)):
        start = frame, found
    else:
        reason = SquaredBackend(frame, deadline).diagnose(frame.placed).reason
        raise Impossible(f"this frame has no solution: {reason}")
    if not start:
        return None
    puzzle = with_clues(*start, rng, deadline)
    if logic:
        if difficulty == "hard" and puzzle.difficulty != "hard":  # more clues would not help
            return None
        if not (graded := with_logic(puzzle, logic, rng, deadline)):
            return None
        puzzle = graded
    if difficulty not in ("any", puzzle.difficulty):
        return None
    clues = len(puzzle.clues)
    return Generated(puzzle=puzzle, difficulty=puzzle.difficulty, logic=logic, clues=clues)
