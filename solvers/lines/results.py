"""What the verbs of the lines return."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, TypeVar

from dominolab.puzzles.base import Pictured
from dominolab.puzzles.lines.line_puzzle import LinePuzzle
from dominolab.puzzles.lines.moves import Move
from dominolab.search import Status
from dominolab.tiles import Line

if TYPE_CHECKING:
    from fractions import Fraction

P = TypeVar("P", bound=LinePuzzle)


@dataclass(frozen=True, kw_only=True)
class Answer(Pictured):
    """A checked line, or the reason why there is none."""

    status: Status
    line: Line | None = None
    reason: str | None = None
    puzzle: LinePuzzle

    @property
    def solution(self) -> Line | None:
        return self.line


@dataclass(frozen=True, kw_only=True)
class Count:
    """The number of `solutions`, which is also under `lines`. Each is a sequence of turned tiles:
    equal tiles are alike, and a reversal counts if it differs."""

    solutions: int
    lines: int


@dataclass(frozen=True, kw_only=True)
class Hint(Pictured):
    """Whether the line can be finished, and the `moves` after which it still can. If a limit cut
    that list short, `reason` says so."""

    status: Status
    moves: tuple[Move, ...] = ()
    reason: str | None = None
    puzzle: LinePuzzle


@dataclass(frozen=True, kw_only=True)
class Generated(Pictured, Generic[P]):
    """A fresh puzzle, and a line that solves it. In Chain and Speed its `difficulty` goes by the
    `chance` that random moves finish a line, which is `exact` or else the share of some games."""

    puzzle: P
    line: Line
    difficulty: str | None = None
    chance: "Fraction | None" = None
    exact: bool | None = None
