"""How far a long run has got, with or without a checkpoint."""

import os
from collections.abc import Iterable, Iterator
from typing import Any, TypeAlias

from dominolab.records import Record

CheckpointFile: TypeAlias = str | os.PathLike[str] | None


class Progress:
    """`run` says which run it is, and `state` where it starts. This one keeps nothing."""

    def __init__(self, run: Record, state: Record) -> None:
        self.run, self.state = run, state

    @staticmethod
    def of(path: CheckpointFile, run: Record, **state: float) -> "Progress":
        if path is None:
            return Progress(run, state)
        from dominolab.solvers.runs.checkpoints import Checkpoint

        return Checkpoint(path, run, state)

    def results(self) -> Iterator[Any]:
        """Yield the results from before this start, as JSON values."""
        return iter(())

    def advance(self, state: Record, results: Iterable[object] = ()) -> None:
        """Take note of a later state, and of the results that came on the way to it."""

    def __enter__(self) -> "Progress":
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        pass
