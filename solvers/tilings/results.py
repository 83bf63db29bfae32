"""What the verbs of a puzzle on a board return. A field that does not apply to a kind is None."""

from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from dominolab.json_input import Record
from dominolab.puzzles.base import Pictured
from dominolab.puzzles.tilings.board import Cell, Domino, Grid, Layout
from dominolab.puzzles.tilings.moves import BoardMove
from dominolab.puzzles.tilings.tiling import Constraint, Tiling
from dominolab.search import Status
from dominolab.solvers.tilings.steps import Step
from dominolab.tiles import Turned

P = TypeVar("P", bound=Tiling)


@dataclass(frozen=True, kw_only=True)
class Answer(Pictured):
    """A checked solution as `grid` and `dominoes`, or the `reason` why there is none. Beside a
    solution, a `reason` says why something else is missing.

    `unique` is None where that is not known. `steps` are there if they were asked for; in a
    Dominosa with several solutions they stop where a choice is needed. A puzzle that is
    impossible as typed may have a smallest set of rules that `clash`. `best` is the proved optimum
    of an arrangement that has an aim.
    """

    status: Status
    grid: Grid | None = None
    dominoes: tuple[Domino, ...] | None = None
    reason: str | None = None
    puzzle: Tiling
    unique: bool | None = None
    steps: tuple[Step, ...] | None = None
    clash: tuple[Constraint, ...] | None = None
    best: int | None = None

    @property
    def solution(self) -> Layout | None:
        """The solution as one value, if there is one."""
        return Layout(self.grid, self.dominoes) if self.grid and self.dominoes else None

    layout = solution


@dataclass(frozen=True, kw_only=True)
class Count:
    """How many `solutions` the function of that name yields. A double turned round, or two equal
    tiles swapped, is the same solution.

    Squared also counts `layouts`, which are numbers with their tiling, and `grids`, the numbers
    alone. `essential` counts layouts up to renaming and the frame's symmetries; with clues or
    placed tiles it is None. An arrangement can count its `classes` up to symmetry, and its `grids`;
    `reason` says why those are missing.
    """

    solutions: int
    layouts: int | None = None
    grids: int | None = None
    essential: int | None = None
    classes: int | None = None
    reason: str | None = None
    level: str | None = None


@dataclass(frozen=True, kw_only=True)
class Grade:
    """Of the steps in a puzzle's explanation: the hardest one's grade as `logic` and its technique
    as `rule`, their `effort`, how many are free `choices`, and how often each of the `techniques`
    is used. None of these is a measure of human time.

    Where the `difficulty` goes by the logic it is given too, or `ambiguous` for several solutions.
    """

    status: Status
    difficulty: str | None = None
    logic: str | None = None
    effort: int | None = None
    rule: str | None = None
    choices: int | None = None
    techniques: dict[str, int] | None = None
    reason: str | None = None
    level: str | None = None


@dataclass(frozen=True, kw_only=True)
class Hint(Pictured):
    """The `steps` to the next move, and the `moves` that follow them on the board.

    The steps lead to a tile on the cells `laid`, or in Squared perhaps to the `number` of a
    `block`. Dominosa and Pips name the `tile`, its left half on the first cell. Unless the move is
    `forced`, it is only that of some solution, and `reason` says why; those two kinds then leave
    `laid` and `tile` to the last step.

    A hint comes in three stages: `look` and the `cells` to mark; then all steps but the last, with
    the `question` in its place; then the rest.

    `status` says whether the position can be completed. If not, the player should lift the `wrong`
    tiles and erase the `wrong_numbers`, or else the rules or clues that `clash` can't all be kept.
    `conflict` has the steps to a contradiction, if a few are enough.
    """

    status: Status
    moves: tuple[BoardMove, ...] = ()
    reason: str | None = None
    puzzle: Tiling
    steps: tuple[Step, ...] = ()
    forced: bool = False
    laid: Domino | None = None
    tile: Turned | None = None
    block: tuple[Cell, ...] | None = None
    number: int | None = None
    look: str | None = None
    cells: tuple[Cell, ...] | None = None
    question: str | None = None
    wrong: tuple[Domino, ...] = ()
    wrong_numbers: tuple[Cell, ...] | None = None
    clash: tuple[Constraint, ...] | None = None
    conflict: tuple[Step, ...] | None = None
    stage: int = field(default=3, metadata={"json": False})
    first_cells: tuple[Cell, ...] = field(default=(), metadata={"json": False})  # those of stage 1


@dataclass(frozen=True, kw_only=True)
class Generated(Pictured, Generic[P]):
    """A fresh puzzle with one solution, or in Squared one grid; a Dominosa of the `difficulty`
    `any` may have more. `logic` is its hardest step's grade, and `effort` weighs all its steps.

    Squared counts its `clues`. Pips has the Times's form too, as `dominoes` and `regions`.
    """

    puzzle: P
    difficulty: str
    logic: str | None = None
    effort: int | None = None
    clues: int | None = None
    dominoes: list[list[int]] | None = None
    regions: list[dict[str, object]] | None = None


def restored(kind: type[P], record: Record) -> Generated[P]:
    """Read back a fresh puzzle that a checkpoint keeps."""
    values: dict[str, Any] = {**record, "puzzle": kind.parse(record["puzzle"])}
    return Generated(**values)
