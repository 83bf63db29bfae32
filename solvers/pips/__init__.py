"""Pips: solve, count, hint and generate."""

from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from random import Random

from dominolab.arguments import checked
from dominolab.errors import SearchLimit, in_choices
from dominolab.puzzles.base import Pictured
from dominolab.puzzles.board import Domino, Layout
from dominolab.puzzles.pips import LEVELS, Pips
from dominolab.search import Deadline, Status
from dominolab.solvers.pips import setter as pips_setter
from dominolab.solvers.pips.kernel import search_for
from dominolab.solvers.runs.recipes import Recipe, generators
from dominolab.solvers.tilings.answers import Answer, is_cp_sat, with_holes
from dominolab.tiles import Turned

__all__ = [
    "Answer",
    "Count",
    "Generated",
    "Hint",
    "count",
    "generate",
    "generate_many",
    "hint",
    "solutions",
    "solve",
]

DIFFICULTIES = LEVELS

_BATCH = 256


@dataclass(frozen=True)
class Count:
    """A double turned round, or two equal tiles swapped, is the same solution."""

    solutions: int
    level: str | None


@dataclass(frozen=True)
class Hint(Pictured):
    """A `tile` that lies on the cells `laid`, its left half on the first, in every solution.
    `status` says whether the placed tiles can be completed, and `reason` why there is no tile."""

    status: Status
    tile: Turned | None
    laid: Domino | None
    reason: str | None
    puzzle: Pips


@dataclass(frozen=True)
class Generated(Pictured):
    """A puzzle with one solution; `dominoes` and `regions` are the same in the Times's form."""

    puzzle: Pips
    difficulty: str
    dominoes: list[list[int]]
    regions: list[dict[str, object]]


@checked
def solve(puzzle: Pips, *, solver: str | None = None, timeout: float | None = None) -> Answer:
    """Find a solution that keeps any placed tiles.

    >>> solve(Pips.parse("aa / b#; a=3, b>4; 1-5 2-2")).grid
    ((1, 2), (5, 2))
    """
    deadline = Deadline(timeout)

    def search() -> Layout | None:
        if not is_cp_sat(solver):
            return next(
                (_layout(puzzle, *each) for each in search_for(puzzle, deadline).find(1)), None
            )
        with closing(_all(puzzle, deadline, solver)) as found:
            return next((_layout(puzzle, *each) for each in found), None)

    return Answer._from_search(puzzle, search, lambda: with_holes(_why_not(puzzle), puzzle.board))


@checked
def solutions(
    puzzle: Pips, *, solver: str | None = None, timeout: float | None = None
) -> Iterator[Layout]:
    """Yield every solution."""
    return (_layout(puzzle, *each) for each in _all(puzzle, Deadline(timeout), solver))


@checked
def count(puzzle: Pips, *, solver: str | None = None, timeout: float | None = None) -> Count:
    """Count the solutions, without listing them unless the solver is CP-SAT."""
    deadline = Deadline(timeout)
    if is_cp_sat(solver):
        return Count(sum(1 for _ in _all(puzzle, deadline, solver)), puzzle.level)
    return Count(search_for(puzzle, deadline).count(), puzzle.level)


@checked
def hint(puzzle: Pips, *, timeout: float | None = None) -> Hint:
    """Give one more tile that all solutions with the placed tiles agree on, and nothing else."""
    try:
        return _hint(puzzle, Deadline(timeout))
    except SearchLimit as limit:
        return Hint(Status.UNKNOWN, None, None, str(limit), puzzle)


def _hint(puzzle: Pips, deadline: Deadline) -> Hint:
    if not (found := search_for(puzzle, deadline).find(1)):
        bare = replace(puzzle, placed=(), numbers={})
        if search_for(bare, deadline).find(1):
            return Hint(Status.IMPOSSIBLE, None, None, _why_not(puzzle), puzzle)
        return Hint(Status.IMPOSSIBLE, None, None, with_holes(_why_not(bare), bare.board), puzzle)
    (partners, numbers), cells = found[0], puzzle.board.cells
    _layout(puzzle, partners, numbers)  # checks the solution that the hint comes from
    unlaid = [
        (a, b)
        for a, b in enumerate(partners)
        if a < b
        and not (
            (cells[a], cells[b]) in puzzle.placed and {cells[a], cells[b]} <= puzzle.numbers.keys()
        )
    ]
    for a, b in unlaid:
        deadline.check()
        others = [((a, b), None), (None, (a, numbers[a])), (None, (b, numbers[b]))]
        if not any(search_for(puzzle, deadline, *other).find(1) for other in others):
            return Hint(
                Status.SOLVED, Turned(numbers[a], numbers[b]), (cells[a], cells[b]), None, puzzle
            )
    reason = (
        "no other tile lies the same way in every solution" if unlaid else "the puzzle is solved"
    )
    return Hint(Status.SOLVED, None, None, reason, puzzle)


def _recipe(*, difficulty: str = "medium") -> Recipe[Generated]:
    """A board with one solution: easy, medium or hard, of about 4, 7 or 12 tiles."""
    in_choices("the difficulty", difficulty, DIFFICULTIES)
    return Recipe("pips generate", Generated, _attempt, {"difficulty": difficulty}, 2000)


generate, generate_many = generators(_recipe)


def _attempt(rng: Random, deadline: Deadline, difficulty: str) -> Generated | None:
    puzzle = pips_setter.attempt(difficulty, rng, deadline)
    return Generated(puzzle, difficulty, **puzzle.to_level()) if puzzle else None


def _layout(puzzle: Pips, partners: bytes, numbers: bytes) -> Layout:
    layout = Layout(puzzle.board.grid(numbers), puzzle.board.dominoes(partners))
    puzzle.check(layout)
    return layout


def _why_not(puzzle: Pips) -> str:
    if puzzle.placed or puzzle.numbers:
        return "the placed tiles can't be completed"
    return "no way to lay the tiles keeps every rule"


def _all(
    puzzle: Pips, deadline: Deadline, solver: str | None
) -> Generator[tuple[bytes, bytes], None, None]:
    """Yield every solution. The search is split until each part has few enough to hand over at
    once."""
    if is_cp_sat(solver):
        from dominolab.solvers.pips.model import solutions

        yield from solutions(puzzle, deadline)
        return
    search = search_for(puzzle, deadline)
    pending: list[list[tuple[int, int, int, int]]] = [[]]
    while pending:
        deadline.check()
        assumed = pending.pop()
        if len(found := search.find(_BATCH, assumed)) < _BATCH:
            yield from found
        else:
            pending += [[*assumed, place] for place in search.branch(assumed)]
