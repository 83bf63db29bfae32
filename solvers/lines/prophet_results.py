"""What Prophet's own verbs return."""

from dataclasses import dataclass

from dominolab.puzzles.base import Pictured
from dominolab.puzzles.lines.moves import Move
from dominolab.puzzles.lines.prophet import Prophet
from dominolab.search import Status
from dominolab.solvers.lines.results import Generated, Hint
from dominolab.tiles import Line, Tile


@dataclass(frozen=True, kw_only=True)
class Prediction(Pictured):
    """Whether the other tiles make a line, every pair of ends that it can have, and a sample."""

    status: Status
    possible: bool
    ends: tuple[tuple[int, int], ...] = ()
    reason: str
    line: Line | None = None
    puzzle: Prophet

    @property
    def solution(self) -> Line | None:
        return self.line


@dataclass(frozen=True, kw_only=True)
class Revelation:
    """The `hidden` tiles if they are certain, or else the `candidates` for a single one."""

    status: Status
    hidden: tuple[Tile, ...] = ()
    candidates: tuple[Tile, ...] = ()
    reason: str


@dataclass(frozen=True, kw_only=True)
class Progress(Hint):
    """Whether the rest can still be laid, the `moves` that keep it so, and those `blocking` it."""

    possible: bool | None = None  # None if the time ran out
    blocking: tuple[Move, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Odds:
    """How many of the simulated games laid every tile, with the 95 % Wilson interval."""

    games: int
    complete: int
    rate: float
    interval: tuple[float, float]


@dataclass(frozen=True, kw_only=True)
class Trick(Generated[Prophet]):
    """A hidden tile, and one complete line of the others."""

    hidden: Tile
    puzzle: Prophet
