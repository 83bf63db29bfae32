"""The verbs of every puzzle on a board. A kind's module exports them under its own name."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Generic

from dominolab.errors import SearchLimit, in_range
from dominolab.puzzles.tilings.board import Layout
from dominolab.puzzles.tilings.moves import Mark
from dominolab.puzzles.tilings.tiling import Tiling
from dominolab.sampling import seed_or_random
from dominolab.search import Deadline, Status
from dominolab.solvers.hinting import HINT_TIME
from dominolab.solvers.tilings.backend import Backend
from dominolab.solvers.tilings.hints import hint_at
from dominolab.solvers.tilings.marks import wrong_marks
from dominolab.solvers.tilings.results import Answer, Count, Grade, Hint, P
from dominolab.solvers.tilings.steps import Step

STAGES = 3  # of a hint


@dataclass(frozen=True)
class TilingSolver(Generic[P]):
    """The verbs of the kind that has this `backend`. Each keeps any placed tiles."""

    backend: type[Backend[P]]

    def solve(
        self,
        puzzle: P,
        *,
        seed: int | None = None,
        explain: bool = False,
        solver: str | None = None,
        timeout: float | None = None,
    ) -> Answer:
        """Find a solution, and with `explain` the steps to it. A `seed` picks among several."""
        search = self.backend(puzzle, Deadline(timeout), solver)
        try:
            layout = search.first() if seed is None else search.picked(seed_or_random(seed))
        except SearchLimit as limit:
            return Answer(status=Status.UNKNOWN, reason=str(limit), puzzle=puzzle)
        if not layout:
            return _impossible(search)
        unique, steps, reason = None, None, None
        try:
            unique = search.is_unique()
            steps = search.deductions(layout) if explain else None
        except SearchLimit as limit:
            reason = str(limit)
        if steps:
            layout = _reached(puzzle, steps, layout)
            unique = not any(step.choice for step in steps) if unique is None else unique
        return Answer(
            status=Status.SOLVED,
            grid=layout.grid,
            dominoes=layout.dominoes,
            reason=reason,
            puzzle=puzzle,
            unique=unique,
            steps=steps,
            best=search.best(),
        )

    def solutions(
        self, puzzle: P, *, solver: str | None = None, timeout: float | None = None
    ) -> Iterator[Layout]:
        """Yield every solution. Squared yields one for each class under renaming the numbers that
        no condition names and, without clues or placed tiles, under the frame's symmetries."""
        return self.backend(puzzle, Deadline(timeout), solver).all()

    def solve_all(
        self, puzzle: P, *, solver: str | None = None, timeout: float | None = None
    ) -> Iterator[Answer]:
        """Yield an answer for each of `solutions`, or a single one that says why there is none."""
        return _every_answer(self.backend(puzzle, Deadline(timeout), solver))

    def count(self, puzzle: P, *, solver: str | None = None, timeout: float | None = None) -> Count:
        """Count the solutions exactly."""
        return self.backend(puzzle, Deadline(timeout), solver).count()

    def hint(
        self,
        puzzle: P,
        *,
        stage: int = STAGES,
        solver: str | None = None,
        timeout: float | None = HINT_TIME,
    ) -> Hint:
        """Give the next move that a person could find, or say what is wrong. Stage 1 says only
        where to look, stage 2 adds why, and stage 3 the move. The numbers that the player wrote
        count as clues, unless they are wrong."""
        stage = in_range("the stage", stage, 1, STAGES)
        return hint_at(self.backend(puzzle, Deadline(timeout), solver), stage)

    def grade(self, puzzle: P, *, timeout: float | None = None) -> Grade:
        """Grade the steps that `solve` explains."""
        search = self.backend(puzzle, Deadline(timeout))
        try:
            if solution := search.first():
                return search.grade(solution)
            status, reason = Status.IMPOSSIBLE, search.diagnose(puzzle.placed).reason
        except SearchLimit as limit:
            status, reason = Status.UNKNOWN, str(limit)
        return Grade(status=status, reason=reason, level=puzzle.level)

    def outlook(self, position: P, *, timeout: float | None = None) -> Status:
        """Say whether a player can finish from here, with the numbers that they wrote."""
        try:
            layout = self.backend(position.with_written_as_clues(), Deadline(timeout)).first()
        except SearchLimit:
            return Status.UNKNOWN
        return Status.SOLVED if layout else Status.IMPOSSIBLE

    def wrong_marks(self, position: P, *, timeout: float | None = None) -> list[Mark]:
        """Return pencil marks to rub out, none of them needlessly, so that some solution keeps all
        the others. Raise SearchLimit if the time runs out."""
        deadline = Deadline(timeout)

        def finish(board: P) -> Layout | None:
            deadline.check()
            return self.backend(board.with_written_as_clues(), deadline).first()

        return wrong_marks(position, finish)


def _every_answer(search: Backend[P]) -> Iterator[Answer]:
    grid, solved = None, partial(Answer, status=Status.SOLVED, puzzle=search.puzzle)
    for grid, dominoes in search.all():
        yield solved(grid=grid, dominoes=dominoes, best=search.best())
    if grid is None:
        yield _impossible(search)


def _impossible(search: Backend[P]) -> Answer:
    reason, _, _, clash = search.diagnose(search.puzzle.placed)
    return Answer(
        status=Status.IMPOSSIBLE, reason=reason, puzzle=search.puzzle, clash=clash or None
    )


def _reached(puzzle: Tiling, steps: tuple[Step, ...], solution: Layout) -> Layout:
    """Return the checked layout that the steps lead to, which their choices may make another than
    the `solution` that was found. Return that if they stop short."""
    places = {*puzzle.placed, *(step.laid for step in steps if step.laid)}
    if len(places) < len(solution.dominoes):
        return solution
    found = {cell: can[0] for step in steps for cell, can in step.numbers if len(can) == 1}
    puzzle.check(layout := puzzle.board.layout(solution.numbers | found, tuple(sorted(places))))
    return layout
