"""Running a patience over many numbered deals: to count the wins, or to pick some out."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple, TypeAlias, TypeVar, cast

from dominolab.deals import LAST_DEAL, splitmix64
from dominolab.errors import Impossible, InputError, SearchLimit, in_range
from dominolab.search import Deadline, Status
from dominolab.solvers.runs.options import CheckpointFile, Jobs
from dominolab.solvers.runs.recipes import Find, Recipe

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

T = TypeVar("T")
Marks: TypeAlias = tuple[int, bytearray]  # how many deals win, and a 0 or 1 for each


class Deals(NamedTuple):
    """The numbered deals of a patience under some `rules`, which checkpoints keep with its name."""

    name: str
    rules: Mapping[str, object]
    mark_wins: Callable[[range | bytes, Deadline], Marks]
    why_never: str | None = None  # why no deal can be won, if an argument shows that


@dataclass(frozen=True, kw_only=True)
class Survey:
    """The wins among `deals` deals from `first`, with the 95 % Wilson interval of their rate.

    If a limit cut the run short, `status` is unknown and `deals` counts those that were finished.
    """

    status: Status
    first: int
    deals: int
    wins: int = 0
    rate: float = 0.0
    interval: tuple[float, float] = (0.0, 0.0)
    seconds: float = 0.0
    reason: str | None


def survey_deals(
    variant: Deals,
    first: int = 1,
    count: int = 1_000_000,
    *,
    jobs: Jobs = None,
    timeout: float | None = None,
    checkpoint: CheckpointFile = None,
    on_progress: Callable[[int], object] | None = None,
    on_win: Callable[[int], object] | None = None,
) -> Survey:
    """Count the wins among `count` deals from `first`, going on from the checkpoint if any."""
    from dominolab.sampling import wilson_interval
    from dominolab.solvers.runs.chunks import run_chunks, workers_for
    from dominolab.solvers.runs.progress import progress_of

    first = in_range("the first deal", first, 0, LAST_DEAL)
    count = in_range("the count", count, 1, LAST_DEAL + 1 - first)
    workers, deadline, listing = workers_for(jobs), Deadline(timeout), on_win is not None
    if reason := variant.why_never:
        return Survey(status=Status.SOLVED, first=first, deals=count, reason=reason)
    run = {"command": f"{variant.name} survey", **variant.rules, "first": first, "count": count}
    progress = progress_of(checkpoint, run | {"list": listing}, deals=0, wins=0, seconds=0.0)
    done, wins, before = (progress.state[key] for key in ("deals", "wins", "seconds"))
    status, seconds, left = Status.SOLVED, before, range(first + done, first + count)
    chunks = run_chunks(partial(_count_wins, variant, listing), left, workers, deadline)
    tell = on_win or (lambda number: None)
    try:
        with progress, closing(chunks):
            for number in chain.from_iterable(cast("Iterator[list[int]]", progress.results())):
                tell(number)
            for deals, (won, marks) in chunks:
                done, wins = done + len(deals), wins + won
                seconds, winners = before + deadline.elapsed(), list(_winners(deals, marks))
                state = {"deals": done, "wins": wins, "seconds": seconds}
                progress.advance(state, [winners] if winners else [])
                for number in winners:
                    tell(number)
                if on_progress:
                    on_progress(done)
    except SearchLimit as limit:
        status, reason = Status.UNKNOWN, str(limit)
    return Survey(
        status=status,
        first=first,
        deals=done,
        wins=wins,
        rate=wins / max(done, 1),
        interval=wilson_interval(wins, done),
        seconds=round(seconds, 6),
        reason=reason,
    )


def _mark_deals(
    variant: Deals, deals: "ArrayLike", jobs: int | None, timeout: float | None
) -> "NDArray[np.bool_]":
    import numpy as np

    from dominolab.solvers.runs.chunks import count_jobs, run_chunks

    try:
        numbers = np.asarray(deals)
    except ValueError:
        raise InputError("the rows of deal numbers must be of one length") from None
    if numbers.dtype.kind not in "iu" or (numbers < 0).any():
        given = np.asarray(deals, dtype=object)  # Python ints may lie on both sides of 2**63
        checked = [in_range("a deal number", number, 0, LAST_DEAL) for number in given.flat]
        numbers = np.array(checked, dtype=np.uint64).reshape(given.shape)
    flat, workers = numbers.astype(np.uint64).ravel(), count_jobs(jobs)
    deadline = Deadline(timeout)
    if variant.why_never:
        return np.zeros(numbers.shape, dtype=bool)

    def work(chunk: range, deadline: Deadline) -> bytearray:
        return variant.mark_wins(flat[chunk.start : chunk.stop].tobytes(), deadline)[1]

    marks = (each for _, each in run_chunks(work, range(flat.size), workers, deadline))
    return np.frombuffer(bytearray().join(marks), dtype=bool).reshape(numbers.shape)


def surveyors(
    deals_of: Callable[..., Deals],
) -> tuple[Callable[..., Survey], Callable[..., "NDArray[np.bool_]"]]:
    """Return `survey` and `winnable` for the module of `deals_of`, which takes the game's rules as
    keywords."""

    def survey(
        first: int = 1,
        count: int = 1_000_000,
        *,
        jobs: Jobs = None,
        timeout: float | None = None,
        checkpoint: CheckpointFile = None,
        on_progress: Callable[[int], object] | None = None,
        on_win: Callable[[int], object] | None = None,
        **rules: object,
    ) -> Survey:
        """Solve `count` numbered deals from `first` in open play, in constant memory. The `rules`
        are the options of the puzzle's `deal`. `on_win` is called with each winnable deal number
        in order, and `on_progress` now and then with the number of deals done."""
        return survey_deals(
            deals_of(**rules),
            first,
            count,
            jobs=jobs,
            timeout=timeout,
            checkpoint=checkpoint,
            on_progress=on_progress,
            on_win=on_win,
        )

    def winnable(
        deals: "ArrayLike",
        *,
        jobs: int | None = None,
        timeout: float | None = None,
        **rules: object,
    ) -> "NDArray[np.bool_]":
        """For an array of deal numbers, return an array of the same shape: can each be won? The
        `rules` are the options of the puzzle's `deal`."""
        return _mark_deals(deals_of(**rules), deals, jobs, timeout)

    for function in survey, winnable:  # pickle finds a function by its module and name
        function.__module__, function.__qualname__ = deals_of.__module__, function.__name__
    return survey, winnable


def finder(variant: Deals) -> Find[T]:
    """Return a recipe's `find`, which tries the winnable deals in order from a number that the seed
    picks. That number is below a billion, so that the deals are short enough to type."""
    if reason := variant.why_never:
        raise Impossible(f"no deal can be won: {reason}")
    return partial(_find, variant)


def _find(
    variant: Deals, recipe: Recipe[T], seed: int, chunk: range, deadline: Deadline
) -> Iterator[tuple[int, T]]:
    first = next(splitmix64(seed)) % 10**9
    deals = range(first + chunk.start, first + chunk.stop)
    for number in _winners(deals, variant.mark_wins(deals, deadline)[1]):
        deadline.check()
        if (found := recipe.attempt(number, deadline, **recipe.settings)) is not None:
            yield number - first, found


def _count_wins(variant: Deals, listing: bool, deals: range, deadline: Deadline) -> Marks:
    wins, marks = variant.mark_wins(deals, deadline)
    return wins, marks if listing else bytearray()


def _winners(deals: range, marks: bytearray) -> Iterator[int]:
    at = -1
    while (at := marks.find(1, at + 1)) >= 0:
        yield deals.start + at
