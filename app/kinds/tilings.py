"""What the verbs of all puzzles on a board share."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import TypeVar

from dominolab.app.kind import Q, Question
from dominolab.app.options import Option
from dominolab.app.results import Note
from dominolab.search import Deadline
from dominolab.solvers.tilings.answers import SOLVERS

A = TypeVar("A")

STAGES = 3  # of a hint
WORDS = {
    "solver": Option("Our compiled search, or OR-Tools.", choices=SOLVERS, usual="the faster"),
    "all": Option("Print every solution.", streams=True),
    "explain": Option("Give each step that a person could take."),
    "stage": Option("How much to tell: 1 is where to look, 2 adds why, 3 adds the move."),
}


def solve(
    find_one: Callable[..., A], find_all: Callable[..., Iterator[A]], example: str
) -> Question[Q]:
    def run(
        puzzle: Q,
        *,
        all: bool = False,
        solver: str | None = None,
        explain: bool = False,
        timeout: float | None = None,
    ) -> object:
        one = partial(find_one, puzzle, solver=solver, explain=explain, timeout=timeout)
        if not all:
            return one()
        return every(find_all(puzzle, solver=solver, timeout=timeout), one, explain=explain)

    return Question(run, "Find a solution.", example, has_picture=True, is_batch=True)


def every(answers: Iterator[A], otherwise: Callable[[], A], **unused: object) -> Iterator[A | Note]:
    """Yield the answers for `--all`, or the one that says why there is none."""
    yield from (Note(f"--{name} has no effect with --all") for name in unused if unused[name])
    first = next(answers, None)
    yield first or otherwise()
    yield from answers


def has_several(solutions: Callable[..., Iterator[object]]) -> Callable[[Q, Deadline], bool]:
    """Return a test of whether `solutions` yields more than one for a puzzle."""
    return lambda puzzle, deadline: (
        len(list(islice(solutions(puzzle, timeout=deadline.left()), 2))) > 1
    )
