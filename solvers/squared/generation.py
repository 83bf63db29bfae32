"""Generating Squared puzzles: the options, and one attempt."""

from dataclasses import replace
from functools import partial
from random import Random

from dominolab.errors import Impossible
from dominolab.puzzles.tilings.frames import check_top, usual_frame
from dominolab.puzzles.tilings.squared import Squared
from dominolab.search import Deadline
from dominolab.solvers.grades import ANY, grades_asked
from dominolab.solvers.runs.generators import generators
from dominolab.solvers.runs.recipes import Recipe
from dominolab.solvers.squared.backend import SquaredBackend
from dominolab.solvers.squared.search import Problem
from dominolab.solvers.squared.setter import (
    can_have_one_tiling,
    has_one_tiling,
    known_boards,
    random_board,
    random_frame,
    with_clues,
    with_logic,
)
from dominolab.solvers.tilings.results import Generated, restored


def recipe(
    *,
    frame: str | Squared | None = None,
    difficulty: str = ANY,
    logic: str | None = None,
    top: int | None = None,
    split_doubles: bool = True,
    off_rim: int | None = None,
) -> Recipe[Generated[Squared]]:
    """A puzzle with one solution, on a `frame`: a name, an outline, or "random" for new ones. If
    the frame and its conditions give every grid several tilings, it has one grid.

    `logic` is the grade of the hardest step. An easy puzzle is `trivial`, a medium one `basic`, and
    a hard one `hard` or beyond. A puzzle needs a what-if only if `logic` asks for that.
    """
    grades_asked(difficulty, logic)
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
        settings["logic"] = logic
    tries = 100 if like.top <= 2 else 20_000 if invent else 2000  # the smallest sets have few grids
    restore = partial(restored, Squared)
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
    if not has_one_tiling(*start, deadline):
        boards = known_boards(frame.top) if invent else [frame.board]
        if not boards or any(
            can_have_one_tiling(replace(frame, board=b), deadline) for b in boards
        ):
            return None
    asked = next(iter(grades_asked(difficulty, logic)), None)
    if not (graded := with_logic(with_clues(*start, rng, deadline), asked, rng, deadline)):
        return None
    puzzle, steps = graded
    grade = SquaredBackend(puzzle, deadline).grade_of(steps)
    assert grade.difficulty
    return Generated(
        puzzle=puzzle,
        difficulty=grade.difficulty,
        logic=grade.logic,
        effort=grade.effort,
        clues=len(puzzle.clues),
    )
