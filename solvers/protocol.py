"""What a solver module has.

A solver is a module with a function for each verb. Each takes `timeout` in seconds, prints
nothing, and returns a dataclass whose fields are the keys of the command's JSON. A result that
has a `status` reports a limit as `unknown`; any other search raises SearchLimit.
"""

from collections.abc import Iterator
from typing import Protocol, TypeVar

from dominolab.puzzles.base import Puzzle
from dominolab.search import Status

P_contra = TypeVar("P_contra", bound=Puzzle, contravariant=True)


class Outcome(Protocol):
    @property
    def status(self) -> Status: ...


class Fresh(Protocol):
    @property
    def puzzle(self) -> Puzzle: ...


class Solver(Protocol[P_contra]):
    """A module that solves. `count`, `hint` and the other verbs follow the same pattern."""

    def solve(self, puzzle: P_contra, *, timeout: float | None = None) -> Outcome:
        """Search, and pass any solution through the puzzle's checker before returning it."""


class Setter(Protocol):
    """A module that makes fresh puzzles. `runs.recipes.generators` builds both functions."""

    def generate(self, *, seed: int | None = None, timeout: float | None = None) -> Fresh:
        """Return the first puzzle of `generate_many`."""

    def generate_many(
        self, count: int, *, seed: int | None = None, timeout: float | None = None
    ) -> Iterator[Fresh]:
        """Check the arguments at once, then yield puzzles lazily. A seed repeats them."""
