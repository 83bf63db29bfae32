"""What the verbs of all puzzles on a board share."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import Any, TypeVar

from dominolab.app.kind import Q, Question
from dominolab.app.options import Option
from dominolab.app.results import Note
from dominolab.app.session import THINKING_TIME, Session
from dominolab.app.tilings.marks import wrong_marks
from dominolab.errors import SearchLimit
from dominolab.puzzles.tilings.board import Layout
from dominolab.puzzles.tilings.moves import Mark
from dominolab.puzzles.tilings.tiling import Tiling
from dominolab.search import Deadline, Status
from dominolab.solvers.tilings.answers import SOLVERS, Answer

A = TypeVar("A")

STAGES = 3  # of a hint
WORDS = {
    "solver": Option("Our compiled search, or OR-Tools.", choices=SOLVERS, usual="the faster"),
    "all": Option("Print every solution.", streams=True),
    "explain": Option("Give each step that a person could take."),
    "stage": Option("How much to tell: 1 is where to look, 2 adds why, 3 adds the move."),
}


class BoardSession(Session[Any]):
    """Play on a board, helped by a solver's `hint` and `solve_all`. `as_given` turns the player's
    position into the puzzle that the solver must finish."""

    def __init__(
        self,
        start: Tiling,
        hint: Callable[..., object],
        solve_all: Callable[..., Iterator[Answer]],
        as_given: Callable[[Any], Tiling] = lambda board: board,
    ) -> None:
        super().__init__(start, partial(hint, timeout=THINKING_TIME), self._status, stages=STAGES)
        self._solve_all, self._as_given = solve_all, as_given

    def wrong_marks(self) -> list[Mark]:
        return wrong_marks(self.position, partial(self._finish, Deadline(THINKING_TIME)))

    def _status(self, board: Tiling) -> Status:
        try:
            layout = self._finish(Deadline(THINKING_TIME), board)
        except SearchLimit:
            return Status.UNKNOWN
        return Status.SOLVED if layout else Status.IMPOSSIBLE

    def _finish(self, deadline: Deadline, board: Tiling) -> Layout | None:
        deadline.check()
        answer = next(self._solve_all(self._as_given(board), timeout=deadline.left()), None)
        return answer.layout if answer else None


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
