"""Pips: solve, explain, count, hint, grade and generate."""

from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import dataclass, replace

from dominolab.errors import SearchLimit
from dominolab.puzzles.tilings.board import Layout
from dominolab.puzzles.tilings.pips import Pips
from dominolab.puzzles.tilings.regions import Region
from dominolab.search import Deadline, Status
from dominolab.solvers.pips.faults import fault_of
from dominolab.solvers.pips.hints import Grade, Hint, explanation, grade, hint
from dominolab.solvers.pips.kernel import search_for
from dominolab.solvers.pips.making import DIFFICULTIES as DIFFICULTIES
from dominolab.solvers.pips.making import Generated, generate, generate_many, recipe
from dominolab.solvers.tilings import answers as tilings
from dominolab.solvers.tilings.answers import every_answer, is_cp_sat, with_holes
from dominolab.solvers.tilings.hints import NO_COMPLETION
from dominolab.solvers.tilings.steps import Step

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

_BATCH = 256


@dataclass(frozen=True)
class Count:
    """A double turned round, or two equal tiles swapped, is the same solution."""

    solutions: int
    level: str | None


@dataclass(frozen=True)
class Answer(tilings.Answer):
    """`steps` are there if they were asked for. A board that is impossible as typed has a smallest
    set of rules that `clash`."""

    steps: tuple[Step, ...] | None = None
    clash: tuple[Region, ...] | None = None


def solve(
    puzzle: Pips, *, explain: bool = False, solver: str | None = None, timeout: float | None = None
) -> Answer:
    """Find a solution that keeps any placed tiles, and with `explain` the steps that lead to it.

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

    answer = Answer._from_search(puzzle, search, lambda: NO_COMPLETION)
    if answer.status is Status.IMPOSSIBLE:
        return _impossible(puzzle, deadline)
    if explain and answer.layout:
        try:
            steps, layout = explanation(puzzle, deadline)
        except SearchLimit as limit:
            return replace(answer, reason=f"there are no steps, as {limit}")
        return replace(Answer._of(puzzle, layout), steps=steps)
    return answer


def solutions(
    puzzle: Pips, *, solver: str | None = None, timeout: float | None = None
) -> Iterator[Layout]:
    """Yield every solution."""
    return (_layout(puzzle, *each) for each in _all(puzzle, Deadline(timeout), solver))


def solve_all(
    puzzle: Pips, *, solver: str | None = None, timeout: float | None = None
) -> Iterator[tilings.Answer]:
    """Yield an answer for each of `solutions`, or a single one that says why there is none."""
    layouts = solutions(puzzle, solver=solver, timeout=timeout)
    return every_answer(puzzle, layouts, lambda: _impossible(puzzle, Deadline(timeout)))


def count(puzzle: Pips, *, solver: str | None = None, timeout: float | None = None) -> Count:
    """Count the solutions, without listing them unless the solver is CP-SAT."""
    deadline = Deadline(timeout)
    if is_cp_sat(solver):
        return Count(sum(1 for _ in _all(puzzle, deadline, solver)), puzzle.level)
    return Count(search_for(puzzle, deadline).count(), puzzle.level)


def _layout(puzzle: Pips, partners: bytes, numbers: bytes) -> Layout:
    layout = Layout(puzzle.board.grid(numbers), puzzle.board.dominoes(partners))
    puzzle.check(layout)
    return layout


def _impossible(puzzle: Pips, deadline: Deadline) -> Answer:
    if puzzle.placed or puzzle.numbers:  # which of them are wrong is for a hint to tell
        return Answer(
            Status.IMPOSSIBLE, None, None, with_holes(NO_COMPLETION, puzzle.board), puzzle
        )
    reason, _, clash = fault_of(puzzle, deadline)
    return Answer(Status.IMPOSSIBLE, None, None, reason, puzzle, clash=clash or None)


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
