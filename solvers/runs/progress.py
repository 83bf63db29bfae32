"""How far a long run has got, with or without a checkpoint."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from dominolab.json_input import Record
from dominolab.solvers.runs.options import CheckpointFile

if TYPE_CHECKING:
    from dominolab.solvers.runs.checkpoints import Checkpoint


class RunProgress:
    """The progress of a run that has no checkpoint, and so saves nothing. `run` holds the command
    and its settings, and `state` where it starts. A Checkpoint has the same members."""

    def __init__(self, run: Record, state: Record) -> None:
        self.run, self.state = run, state

    def results(self) -> Iterator[object]:
        """Yield the results from before this start, as JSON values."""
        return iter(())

    def advance(self, state: Record, results: Iterable[object] = ()) -> None:
        """Take note of a later state, and of the results that came on the way to it."""

    def __enter__(self) -> "RunProgress":
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        pass


def progress_of(path: CheckpointFile, run: Record, **state: float) -> "RunProgress | Checkpoint":
    """Return the progress that the checkpoint has, or else this first `state`."""
    if path is None:
        return RunProgress(run, state)
    from dominolab.solvers.runs.checkpoints import Checkpoint  # its file lock is slow to import

    return Checkpoint(path, run, state)
