"""Squared dominoes: solve, count, explain, grade, hint and generate."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

from dominolab.errors import (
    IllegalSolution,
    Impossible,
    SearchLimit,
    in_choices,
    in_range,
    listing,
)
from dominolab.puzzles.base import Pictured
from dominolab.puzzles.tilings.board import Layout
from dominolab.puzzles.tilings.frames import FRAMES, check_top, usual_frame
from dominolab.puzzles.tilings.squared import Squared
from dominolab.sampling import seed_or_random
from dominolab.search import Deadline, Status
from dominolab.solvers.hinting import HINT_TIME
from dominolab.solvers.runs.generators import generators
from dominolab.solvers.runs.recipes import Recipe
from dominolab.solvers.squared import setter
from dominolab.solvers.squared.hints import Hint, next_move, staged, what_is_wrong
from dominolab.solvers.squared.search import Essentials, Problem
from dominolab.solvers.squared.steps import Explainer, effort_of, logic_of
from dominolab.solvers.tilings.answers import Answer, every_answer, with_holes
from dominolab.solvers.tilings.steps import GRADES, Step
from dominolab.tiles import Tile, full_set

__all__ = [
    "Answer",
    "Count",
    "Explained",
    "Generated",
    "Grade",
    "Hint",
    "count",
    "generate",
    "generate_many",
    "grade",
    "hint",
    "recipe",
    "solutions",
    "solve",
]

DIFFICULTIES = ("easy", "medium", "hard", "any")
MAX_GRIDS = 3_000_000


@dataclass(frozen=True)
class Count:
    """`layouts` are numbers with their tiling, and `grids` numbers alone. `essential` counts
    layouts up to renaming and the frame's symmetries; with clues or placed tiles it is None."""

    layouts: int
    grids: int
    essential: int | None


@dataclass(frozen=True)
class Explained(Answer):
    """A solution with the `steps` to it. Where they are None, `reason` says why."""

    steps: tuple[Step, ...] | None = None


@dataclass(frozen=True)
class Grade:
    """`logic` is the grade of the hardest step, and `rule` its technique. `effort` adds up all
    steps, the harder for more. `choices` counts the free choices: 0 if there is one solution."""

    status: Status
    logic: str | None = None
    effort: int | None = None
    rule: str | None = None
    choices: int | None = None
    reason: str | None = None


@dataclass(frozen=True)
class Generated(Pictured):
    """A puzzle with exactly one grid. It has no clue to spare, unless its `logic` was asked for."""

    puzzle: Squared
    difficulty: str
    clues: int
    logic: str | None = None


def solve(
    puzzle: Squared,
    *,
    seed: int | None = None,
    explain: bool = False,
    solver: str | None = None,
    timeout: float | None = None,
) -> Answer:
    """Find one solution. The seed picks the tiling and the names of the free numbers.
    With `explain`, the answer is an `Explained`.

    >>> solve(Squared.parse("double-two")).grid
    ((0, 0, 1, 1), (0, 0, 1, 1), (None, 2, 2, None), (None, 2, 2, None))
    """
    problem, choice = Problem(puzzle, Deadline(timeout), solver), seed_or_random(seed or 0)

    def search() -> Layout | None:
        if not (found := problem.first(choice)):
            return None
        numbers = problem.renamed(found.numbers, _permutation(problem.free, choice))
        return problem.layout(found._replace(numbers=numbers))

    kind = Explained if explain else Answer
    answer = kind._from_search(puzzle, search, lambda: _why_not(puzzle))
    if not isinstance(answer, Explained) or not (layout := answer.layout):
        return answer
    try:
        return replace(answer, steps=Explainer(problem, layout).explain())
    except SearchLimit as limit:
        return replace(answer, reason=str(limit))


def grade(puzzle: Squared, *, timeout: float | None = None) -> Grade:
    """Grade the steps that `solve` explains.

    >>> grade(Squared.parse("0#1#/####/.##./.##.")).logic
    'trivial'
    """
    answer = solve(puzzle, explain=True, timeout=timeout)
    if not isinstance(answer, Explained) or not answer.layout:
        return Grade(answer.status, reason=answer.reason)
    if (steps := answer.steps) is None:
        return Grade(Status.UNKNOWN, reason=answer.reason)
    logic = logic_of(steps)
    rule = next((step.rule for step in steps if step.grade == logic), None)
    return Grade(Status.SOLVED, logic, effort_of(steps), rule, sum(step.choice for step in steps))


def solutions(
    puzzle: Squared, *, solver: str | None = None, timeout: float | None = None
) -> Iterator[Layout]:
    """Yield the essential solutions: one for each class under renaming the numbers that no
    condition names and, without clues or placed tiles, under the frame's symmetries."""
    problem = Problem(puzzle, Deadline(timeout), solver)
    essentials = Essentials(problem)
    return (
        problem.layout(found._replace(numbers=problem.renamed(found.numbers)))
        for found in problem.all()
        if found in essentials
    )


def solve_all(
    puzzle: Squared, *, solver: str | None = None, timeout: float | None = None
) -> Iterator[Answer]:
    """Yield an answer for each of `solutions`, or a single one that says why there is none."""
    return every_answer(
        puzzle,
        solutions(puzzle, solver=solver, timeout=timeout),
        lambda: Answer(Status.IMPOSSIBLE, None, None, _why_not(puzzle), puzzle),
    )


def count(puzzle: Squared, *, solver: str | None = None, timeout: float | None = None) -> Count:
    """Count exactly. Lucas's frame has Delannoy's 34 essential solutions.

    >>> count(Squared.default())
    Count(layouts=685440, grids=372960, essential=34)
    """
    problem = Problem(puzzle, Deadline(timeout), solver)
    essentials, layouts, essential, grids = Essentials(problem), 0, 0, set()
    for found in problem.all():
        layouts += 1
        essential += found in essentials
        grids.add(problem.renamed(found.numbers))
        if len(grids) > MAX_GRIDS:
            raise SearchLimit(f"there are more than {MAX_GRIDS:,} grids, even up to renaming")
    each, fixed = problem.renamings, puzzle.clues or puzzle.placed
    return Count(layouts * each, len(grids) * each, None if fixed else essential)


def hint(
    puzzle: Squared,
    *,
    stage: int = 3,
    solver: str | None = None,
    timeout: float | None = HINT_TIME,
) -> Hint:
    """Give an open block that has the same number in all solutions, if there is one, and the steps
    to it, or to a tile if that is much nearer. The numbers that the player wrote count as clues,
    unless they are wrong.

    Stage 1 says only where to look, stage 2 adds why, and stage 3 the move.
    """
    stage = in_range("the stage", stage, 1, 3)
    problem = Problem(puzzle.with_written_as_clues(), Deadline(timeout), solver)
    try:
        if found := problem.first():
            return staged(next_move(problem, found), stage)
        return staged(what_is_wrong(problem, puzzle, _why_not(problem.puzzle)), stage)
    except SearchLimit as limit:
        return Hint(Status.UNKNOWN, None, None, False, str(limit), puzzle)


def recipe(
    *,
    frame: str | Squared | None = None,
    difficulty: str = "any",
    logic: str | None = None,
    top: int | None = None,
    split_doubles: bool = True,
    off_rim: int | None = None,
) -> Recipe[Generated]:
    """A puzzle with one grid, on a `frame`: a name, an outline, or "random" for new ones.

    Naming the numbers takes `top` clues. A hard puzzle has no more than those, a medium one has one
    more, and an easy one has several more. `logic` is the grade of the hardest step; clues are
    added where that is what it takes.
    """
    in_choices("the difficulty", difficulty, DIFFICULTIES)
    invent, usual = isinstance(frame, str) and frame.lower() == "random", 6 if top is None else top
    if invent:
        like = Squared(
            setter.random_board(check_top(usual), Random(0)),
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
    return Recipe("squared generate", Generated, _attempt, settings, 20_000 if invent else 2000)


generate, generate_many = generators(recipe)


def _attempt(
    rng: Random,
    deadline: Deadline,
    difficulty: str,
    frame: Squared,
    invent: bool,
    logic: str | None = None,
) -> Generated | None:
    if invent:
        start = setter.random_frame(frame, rng, deadline)
    elif found := Problem(frame, deadline).first(rng.getrandbits(64)):
        start = frame, found
    else:
        raise Impossible(f"this frame has no solution: {_why_not(frame)}")
    if not start:
        return None
    puzzle = setter.with_clues(*start, rng, deadline)
    if logic:
        if difficulty == "hard" != _difficulty(puzzle):  # more clues would not help
            return None
        if not (graded := setter.with_logic(puzzle, logic, rng, deadline)):
            return None
        puzzle = graded
    made = Generated(puzzle, _difficulty(puzzle), len(puzzle.clues), logic)
    return made if difficulty in ("any", made.difficulty) else None


def _difficulty(puzzle: Squared) -> str:
    spare = len(puzzle.clues) - puzzle.top + (puzzle.off_rim is not None)
    return "hard" if spare <= 0 else "medium" if spare == 1 else "easy"


def _why_not(puzzle: Squared) -> str:
    """Say why there is no solution. A named frame can't have been misread, so its holes are left
    out."""
    named = puzzle.board.spell({}).replace("\n", "/") in FRAMES.values()
    return _fault(puzzle) if named else with_holes(_fault(puzzle), puzzle.board)


def _fault(puzzle: Squared) -> str:
    """Return the reason why there is no solution, naming a block or a tile if one is clearly at
    fault."""
    try:
        puzzle.check_blocks(puzzle.clues)
    except IllegalSolution as fault:
        return str(fault)
    cells, shown = puzzle.board.cells, puzzle.clues
    if len(shown) < len(cells):
        conditions = " under these conditions" if shown or puzzle.condition_lines() else ""
        return f"the set can't fill this frame{conditions}"
    pairs = puzzle.board.pairs(puzzle.placed)
    touching = {Tile.of(shown[cells[a]], shown[cells[b]]) for a, b in pairs}
    if homeless := [tile for tile in full_set(puzzle.top) if tile not in touching]:
        return f"there is no place for {listing(homeless)}"
    return "these numbers can't be split into the set's tiles, each once"


def _permutation(numbers: bytes, index: int) -> bytes:
    """Return an order of the numbers. Consecutive indexes give all orders before any repeats."""
    left, order = list(numbers), []
    index *= 1_000_003  # a prime, so that neighbouring seeds differ in more than one place
    while left:
        index, at = divmod(index, len(left))
        order.append(left.pop(at))
    return bytes(order)
