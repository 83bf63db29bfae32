"""Dominosa: solve, count, grade, explain, hint and generate."""

from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from random import Random
from typing import TYPE_CHECKING

from dominolab.errors import SearchLimit, in_choices, in_range, listing
from dominolab.puzzles.base import Pictured
from dominolab.puzzles.tilings.board import Board, Domino, Layout, domino_name
from dominolab.puzzles.tilings.dominosa import Dominosa
from dominolab.puzzles.tilings.dominosa_text import MAX_TOP, top_for
from dominolab.puzzles.tilings.grammar import read_outline
from dominolab.search import Deadline, Status
from dominolab.solvers.dominosa.kernel import grade_of, position_of
from dominolab.solvers.dominosa.setter import maker
from dominolab.solvers.dominosa.steps import QUESTIONS, deductions, item_name
from dominolab.solvers.hinting import HINT_TIME, share_of
from dominolab.solvers.runs.generators import generators
from dominolab.solvers.runs.recipes import Recipe
from dominolab.solvers.tilings import answers as tilings
from dominolab.solvers.tilings.hints import TilingHint, at_stage, fewest_to_lift, unproved_step
from dominolab.solvers.tilings.steps import GRADES, Step, steps_to_next_tile
from dominolab.tiles import Tile, set_size

if TYPE_CHECKING:
    from dominolab.solvers.dominosa._kernel import Position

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

DIFFICULTIES = (*GRADES, "any")

_SMALL, _MIDDLING, _LARGE = (2 * set_size(top) for top in (10, 27, 33))  # cells


@dataclass(frozen=True)
class Answer(tilings.Answer):
    """`unique` is None where that is not known. `steps` are there if they were asked for; in a
    puzzle with several solutions they stop where a choice is needed."""

    unique: bool | None = None
    steps: tuple[Step, ...] | None = None


@dataclass(frozen=True)
class Count:
    """The number of ways to split a grid into its tiles."""

    solutions: int


@dataclass(frozen=True)
class Grade:
    """The hardest kind of step that a puzzle needs, or `ambiguous`; None without a solution."""

    status: Status
    difficulty: str | None
    reason: str | None = None


@dataclass(frozen=True)
class Hint(TilingHint):
    """The `steps` to the next tile, which is `laid`. If the placed tiles can't be completed,
    `wrong` has the fewest to take back. `reason` says why there are no steps. `look` says where to
    look, and `question` stands in for the last step."""

    status: Status
    steps: tuple[Step, ...]
    laid: Domino | None
    wrong: tuple[Domino, ...]
    reason: str | None
    puzzle: Dominosa
    look: str | None = None
    question: str | None = None


@dataclass(frozen=True)
class Generated(Pictured):
    """A fresh puzzle with exactly one solution, and its grade."""

    puzzle: Dominosa
    difficulty: str


def solve(
    puzzle: Dominosa,
    *,
    explain: bool = False,
    solver: str | None = None,
    timeout: float | None = None,
) -> Answer:
    """Find a solution, and whether it is the only one.

    >>> solve(Dominosa.parse("0 1 1 / 0 0 1")).unique
    False
    """
    deadline, first, unique, steps, reason = Deadline(timeout), None, None, None, None
    try:
        if tilings.is_cp_sat(solver):
            with closing(_all(puzzle, deadline, solver)) as found:
                first = next(found, None)
                unique = next(found, None) is None
        else:
            position, placed, first = _first(puzzle, deadline, solver)
            unique = not first or position.count(2, placed) == 1
        if not first:
            return Answer(Status.IMPOSSIBLE, None, None, _why_not(puzzle, deadline)[0], puzzle)
        if explain:
            steps = tuple(each.step for each in deductions(puzzle, deadline))
    except SearchLimit as limit:
        reason = str(limit)
    if not first:
        return Answer(Status.UNKNOWN, None, None, reason, puzzle)
    return Answer(Status.SOLVED, *puzzle.checked_layout(first), reason, puzzle, unique, steps)


def solutions(
    puzzle: Dominosa, *, solver: str | None = None, timeout: float | None = None
) -> Iterator[Layout]:
    """Yield every solution."""
    return map(puzzle.checked_layout, _all(puzzle, Deadline(timeout), solver))


def solve_all(
    puzzle: Dominosa, *, solver: str | None = None, timeout: float | None = None
) -> Iterator[tilings.Answer]:
    """Yield an answer for each of `solutions`, or a single one that says why there is none."""
    deadline = Deadline(timeout)
    return tilings.every_answer(
        puzzle,
        solutions(puzzle, solver=solver, timeout=timeout),
        lambda: Answer(Status.IMPOSSIBLE, None, None, _why_not(puzzle, deadline)[0], puzzle),
    )


def count(puzzle: Dominosa, *, solver: str | None = None, timeout: float | None = None) -> Count:
    """Count the solutions, without listing them unless the solver is CP-SAT."""
    if tilings.is_cp_sat(solver):
        return Count(sum(1 for _ in _all(puzzle, Deadline(timeout), solver)))
    position, placed, first = _first(puzzle, Deadline(timeout), solver)
    return Count(position.count(None, placed) if first else 0)


def grade(puzzle: Dominosa, *, timeout: float | None = None) -> Grade:
    """Solve with the easiest kinds of step that do, from any tiles already placed."""
    try:
        return _grade(puzzle, Deadline(timeout))
    except SearchLimit as limit:
        return Grade(Status.UNKNOWN, None, str(limit))


def _grade(puzzle: Dominosa, deadline: Deadline) -> Grade:
    position, placed, first = _first(puzzle, deadline)
    if not first:
        return Grade(Status.IMPOSSIBLE, None, tilings.note_on_holes(puzzle.board))
    if position.count(2, placed) > 1:
        return Grade(Status.SOLVED, "ambiguous")
    position, _ = position_of(puzzle, deadline)
    for option in placed:
        position.lay(option)
    return Grade(Status.SOLVED, grade_of(position))


def hint(puzzle: Dominosa, *, stage: int = 3, timeout: float | None = HINT_TIME) -> Hint:
    """Give the next tile that a person could find, or say which placed tiles are wrong. Stage 1
    says only where to look, stage 2 adds why, and stage 3 the move."""
    in_range("the stage", stage, 1, 3)
    try:
        return at_stage(_hint(puzzle, Deadline(timeout)), stage)
    except SearchLimit as limit:
        return Hint(Status.UNKNOWN, (), None, (), str(limit), puzzle)


def _hint(puzzle: Dominosa, deadline: Deadline) -> Hint:
    try:
        _, placed, first = _first(puzzle, share_of(deadline, 0.8))
    except SearchLimit:
        return _unchecked_hint(puzzle, deadline)
    if not first:
        try:
            reason, wrong = _why_not(puzzle, deadline)
        except SearchLimit:
            reason, wrong = "the grid can't be completed as it stands", ()
        return Hint(Status.IMPOSSIBLE, (), None, wrong, reason, puzzle)
    layout = puzzle.checked_layout(first)  # the hint says that there is a solution
    try:
        steps = steps_to_next_tile(deductions(puzzle, deadline))
    except SearchLimit:
        steps = tuple(
            unproved_step(place) for place in layout.dominoes if place not in puzzle.placed
        )[:1]
    if steps:
        return _with_steps(puzzle, steps)
    done = 2 * len(placed) == len(puzzle.numbers)
    reason = "the puzzle is solved" if done else "no tile is forced, as there are several solutions"
    return Hint(Status.SOLVED, (), None, (), reason, puzzle)


def _with_steps(puzzle: Dominosa, steps: tuple[Step, ...]) -> Hint:
    last = steps[-1]
    look = f"Look at where the {Tile.of(*(puzzle.shown[c] for c in last.cells))} can go."
    return Hint(Status.SOLVED, steps, last.laid, (), None, puzzle, look, QUESTIONS[last.rule])


def _unchecked_hint(puzzle: Dominosa, deadline: Deadline) -> Hint:
    """Reason on a grid that may have no solution."""
    if not (steps := steps_to_next_tile(deductions(puzzle, deadline))):
        raise SearchLimit("neither a solution nor a forced tile was found in the time")
    reason = "no solution was found in the time, but this holds in any that there is"
    return replace(_with_steps(puzzle, steps), status=Status.UNKNOWN, reason=reason)


def recipe(
    *, top: int | None = None, difficulty: str = "basic", frame: str | Board | None = None
) -> Recipe[Generated]:
    """A puzzle with one solution and exactly this grade; `any` is a plain shuffle.

    It lies on the usual rectangle, or on `frame`: an outline of `#` and `.`, or the name of a
    Squared frame.
    """
    in_choices("the difficulty", difficulty, DIFFICULTIES)
    size = 6 if top is None else in_range("the top", top, 0, MAX_TOP)
    board = Board.rectangle(size + 1, size + 2) if frame is None else _outline(frame)
    top_for(len(board.cells), top)
    maker(board, difficulty)  # refuses what can't be made
    return Recipe(
        "dominosa generate", Generated, _attempt, {"difficulty": difficulty, "board": board}, 200
    )


generate, generate_many = generators(recipe)


def _attempt(rng: Random, deadline: Deadline, difficulty: str, board: Board) -> Generated | None:
    puzzle = maker(board, difficulty)(rng, deadline)
    return Generated(puzzle, difficulty) if puzzle else None


def _outline(frame: str | Board) -> Board:
    if isinstance(frame, Board):
        return frame
    return read_outline(frame)


def _all(
    puzzle: Dominosa, deadline: Deadline, solver: str | None
) -> Generator[list[int], None, None]:
    if tilings.is_cp_sat(solver):
        from dominolab.solvers.dominosa.model import solutions

        return solutions(puzzle, deadline)
    return _branches(puzzle, deadline, solver)


def _first(
    puzzle: Dominosa, deadline: Deadline, solver: str | None = None
) -> tuple["Position", list[int], list[int] | None]:
    """Return the position, the placed options, and one solution or None. Larger grids get stronger
    deductions before the search, and the largest go to CP-SAT, which is faster there."""
    position, placed = position_of(puzzle, deadline)
    size = len(puzzle.numbers)
    if size > _SMALL:
        position.deduce(GRADES.index("basic" if size <= _MIDDLING else "fiendish"))
    if solver or size <= _LARGE or position.solved:
        return position, placed, position.find(placed)
    with closing(_all(puzzle, deadline, "cp-sat")) as found:
        partners = next(found, None)
    laid = (at for at, (a, b) in enumerate(puzzle.board.pairs()) if partners and partners[a] == b)
    return position, placed, partners and position.find(laid)


def _branches(
    puzzle: Dominosa, deadline: Deadline, solver: str | None
) -> Generator[list[int], None, None]:
    """Yield every solution. A branch is split only once a solution is found in it, which keeps the
    wait between two solutions short."""
    position, placed, first = _first(puzzle, deadline, solver)
    pending = [placed] if first else []
    while pending:
        deadline.check()
        assumed = pending.pop()
        if partners := position.find(assumed):
            options = position.branch(assumed)
            pending += [[*assumed, option] for option in reversed(options)]
            if not options:
                yield partners


def _why_not(puzzle: Dominosa, deadline: Deadline) -> tuple[str, tuple[Domino, ...]]:
    """Return the reason why there is no solution, and the placed tiles to lift, if they are at
    fault."""
    position, placed = position_of(puzzle, deadline)
    if position.starved is not None:
        reason = f"there is no place for {item_name(puzzle, position.starved)}"
        return tilings.with_holes(reason, puzzle.board), ()
    if not position.find():
        return tilings.with_holes("the grid can't be split into the set's tiles", puzzle.board), ()
    lifted = fewest_to_lift(placed[::-1], position.find)  # of equals, the last
    wrong = tuple(d for d, option in zip(puzzle.placed, placed, strict=True) if option in lifted)
    tiles = "the tiles at {} are" if len(wrong) > 1 else "the tile at {} is"
    return f"{tiles.format(listing(map(domino_name, wrong), 12))} wrong", wrong
