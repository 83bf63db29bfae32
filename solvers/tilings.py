"""What the solvers of all tiling puzzles share."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

from dominolab.errors import SearchLimit, in_choices
from dominolab.puzzles.base import Pictured, Puzzle
from dominolab.puzzles.board import Domino, Grid, Layout
from dominolab.solvers.protocol import Status

SOLVERS = ("search", "cp-sat")


def is_cp_sat(solver: str | None) -> bool:
    """None leaves the choice to the puzzle."""
    if solver is not None:
        in_choices("the solver", solver, SOLVERS)
    return solver == "cp-sat"


@dataclass(frozen=True)
class Answer(Pictured):
    """A checked solution as `grid` and `dominoes`, or the `reason` why there is none."""

    status: Status
    grid: Grid | None
    dominoes: tuple[Domino, ...] | None
    reason: str | None
    puzzle: Puzzle

    @property
    def layout(self) -> Layout | None:
        return Layout(self.grid, self.dominoes) if self.grid and self.dominoes else None

    @classmethod
    def _of(cls, puzzle: Puzzle, layout: Layout) -> Self:
        return cls(Status.SOLVED, layout.grid, layout.dominoes, None, puzzle)

    @classmethod
    def _from_search(
        cls, puzzle: Puzzle, search: Callable[[], Layout | None], why_not: Callable[[], str]
    ) -> Self:
        try:
            layout = search()
        except SearchLimit as limit:
            return cls(Status.UNKNOWN, None, None, str(limit), puzzle)
        if layout is None:
            return cls(Status.IMPOSSIBLE, None, None, why_not(), puzzle)
        return cls._of(puzzle, layout)
