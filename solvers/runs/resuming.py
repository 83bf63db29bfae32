"""Starting a long run, or going on with one from its checkpoint."""

from dominolab.json_input import Record
from dominolab.solvers.runs.options import CheckpointFile
from dominolab.solvers.runs.progress import RunProgress


def progress_of(path: CheckpointFile, run: Record, **state: float) -> RunProgress:
    """Return the progress that the checkpoint has, or else this first `state`."""
    if path is None:
        return RunProgress(run, state)
    from dominolab.solvers.runs.checkpoints import Checkpoint  # its file lock is slow to import

    return Checkpoint(path, run, state)
