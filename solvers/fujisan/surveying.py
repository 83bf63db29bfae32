"""Running Fujisan over many numbered deals."""

from collections.abc import Callable
from functools import partial

from dominolab.search import Deadline
from dominolab.solvers.fujisan.kernel import new_search
from dominolab.solvers.patiences import surveys
from dominolab.solvers.patiences.surveys import Marks, Survey
from dominolab.solvers.runs.options import CheckpointFile, Jobs


def survey(
    first: int = 1,
    count: int = 1_000_000,
    *,
    no_sideways: bool = False,
    jobs: Jobs = None,
    timeout: float | None = None,
    checkpoint: CheckpointFile = None,
    on_progress: Callable[[int], object] | None = None,
    on_win: Callable[[int], object] | None = None,
) -> Survey:
    """Count the winnable deals among `count` from `first`.

    >>> survey(1, 1000).wins
    920
    """
    mark_wins = partial(_mark_wins, not no_sideways)
    game = surveys.Game("fujisan", {"no_sideways": no_sideways}, mark_wins)
    return surveys.survey(game, first, count, jobs, timeout, checkpoint, on_progress, on_win)


def _mark_wins(sideways: bool, deals: range | bytes, deadline: Deadline) -> Marks:
    return new_search(sideways).mark_wins(deals, deadline)
