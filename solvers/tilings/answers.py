"""The answer of a tiling puzzle, and the choice of the solver that finds it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import product
from typing import Self

from dominolab.errors import SearchLimit, in_choices, listing
from dominolab.puzzles.base import Pictured, Puzzle
from dominolab.puzzles.tilings.board import Board, Domino, Grid, Layout, cell_name
from dominolab.search import Status

SOLVERS = ("search", "cp-sat")


def is_cp_sat(solver: str | None) -> bool:
    """Check the name of a solver, and say whether it is CP-SAT. None is the default search."""
    if solver is not None:
        in_choices("the solver", solver, SOLVERS)
    return solver == "cp-sat"


def note_on_holes(board: Board) -> str | None:
    """Name the cells that are missing from the board's rectangle, if any. A board that has no
    solution because it was mistyped or misread often has such holes."""
    top, left = map(min, zip(*board.cells, strict=True))
    box = product(range(top, board.height), range(left, board.width))
    holes = [cell_name(cell) for cell in box if cell not in board.index]
    return f"the board has holes, at {listing(holes)}" if holes else None


def with_holes(reason: str, board: Board) -> str:
    """Add the note on holes to the reason why a board has no solution."""
    note = note_on_holes(board)
    return f"{reason}; {note}" if note else reason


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
        """The solution as one value, if there is one."""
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


def every_answer(
    puzzle: Puzzle, layouts: Iterable[Layout], impossible: Callable[[], Answer]
) -> Iterator[Answer]:
    """Yield an answer for each layout or, if there is none, the answer that says why."""
    found = False
    for layout in layouts:
        found = True
        yield Answer._of(puzzle, layout)
    if not found:
        yield impossible()
