"""Pips: solve, count, hint and generate."""

from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import dataclass, replace

from dominolab.arguments import checked
from dominolab.errors import SearchLimit
from dominolab.puzzles.board import Domino, Layout, domino_name
from dominolab.puzzles.board_moves import Lay, Lift
from dominolab.puzzles.pips import Pips
from dominolab.search import Deadline, Status
from dominolab.solvers.pips.kernel import search_for
from dominolab.solvers.pips.making import DIFFICULTIES as DIFFICULTIES
from dominolab.solvers.pips.making import Generated, generate, generate_many
from dominolab.solvers.tilings.answers import Answer, every_answer, is_cp_sat, with_holes
from dominolab.solvers.tilings.hints import TilingHint, found_by_search, to_lift
from dominolab.solvers.tilings.steps import Step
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

_BATCH = 256


@dataclass(frozen=True)
class Count:
    """A double turned round, or two equal tiles swapped, is the same solution."""

    solutions: int
    level: str | None


@dataclass(frozen=True)
class Hint(TilingHint):
    """A `tile` that lies on the cells `laid`, its left half on the first, in every solution.
    `status` says whether the placed tiles can be completed, and `reason` why there is no tile."""

    status: Status
    tile: Turned | None
    laid: Domino | None
    reason: str | None
    puzzle: Pips
    steps: tuple[Step, ...] = ()
    wrong: tuple[Domino, ...] = ()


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
def solve_all(
    puzzle: Pips, *, solver: str | None = None, timeout: float | None = None
) -> Iterator[Answer]:
    """Yield an answer for each of `solutions`, or a single one that says why there is none."""
    return every_answer(
        puzzle,
        solutions(puzzle, solver=solver, timeout=timeout),
        lambda: Answer(
            Status.IMPOSSIBLE, None, None, with_holes(_why_not(puzzle), puzzle.board), puzzle
        ),
    )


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
            wrong = _wrong(puzzle, deadline)
            return Hint(Status.IMPOSSIBLE, None, None, _why_not(puzzle), puzzle, wrong=wrong)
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
            return _hint_to_lay(puzzle, Turned(numbers[a], numbers[b]), (cells[a], cells[b]))
    reason = (
        "no other tile lies the same way in every solution" if unlaid else "the puzzle is solved"
    )
    return Hint(Status.SOLVED, None, None, reason, puzzle)


def _hint_to_lay(puzzle: Pips, tile: Turned, place: Domino) -> Hint:
    lay = Lay(place, (tile.left, tile.right))
    # A tile that was placed without its numbers must be lifted first.
    moves = (Lift(place[0]), lay) if place in puzzle.placed else (lay,)
    text = f"Every solution has {tile} at {domino_name(place)}."
    step = found_by_search(text, place, tile, moves, laid=place)
    return Hint(Status.SOLVED, tile, place, None, puzzle, (step,))


def _wrong(puzzle: Pips, deadline: Deadline) -> tuple[Domino, ...]:
    """Return the placed tiles to lift; none if numbers that are on no tile are at fault."""

    def can_complete(kept: list[Domino]) -> bool:
        lifted = {cell for domino in puzzle.placed if domino not in kept for cell in domino}
        numbers = {cell: n for cell, n in puzzle.numbers.items() if cell not in lifted}
        fewer = replace(puzzle, placed=tuple(kept), numbers=numbers)
        return bool(search_for(fewer, deadline).find(1))

    return to_lift(puzzle.placed, can_complete) if can_complete([]) else ()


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
