"""Running a Solo game over many numbered deals: to count the wins, or to pick some out."""

from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from dataclasses import dataclass
from itertools import compress, islice
from typing import TYPE_CHECKING, NamedTuple, TypeAlias, TypeVar

from dominolab.deals import LAST_DEAL, splitmix64
from dominolab.errors import Impossible, SearchLimit, in_range
from dominolab.solvers.chunks import job_count, run_chunks
from dominolab.solvers.patience import odd_top_reason
from dominolab.solvers.protocol import Deadline, Status
from dominolab.solvers.sampling import seed_or_random, wilson_interval

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

PATIENCE = 20.0  # seconds without a find, after which a generator with no timeout gives up

T = TypeVar("T")
Marks: TypeAlias = tuple[int, bytearray]  # how many deals win, and a 0 or 1 for each


class Game(NamedTuple):
    """One set of rules, ready to be run on many deals, `chunk` of them at a time."""

    top: int
    mark_wins: Callable[[range | bytes, Deadline], Marks]
    chunk: int


@dataclass(frozen=True)
class Survey:
    """The wins among `deals` deals from `first`, with the 95 % Wilson interval of their rate.

    If a limit cut the run short, `status` is unknown and `deals` counts those that were finished.
    """

    status: Status
    first: int
    deals: int
    wins: int
    rate: float
    interval: tuple[float, float]
    seconds: float
    reason: str | None


def survey(
    game: Game,
    first: int,
    count: int,
    jobs: int | None,
    timeout: float | None,
    on_progress: Callable[[int], object] | None,
    on_win: Callable[[int], object] | None,
) -> Survey:
    first = in_range("the first deal", first, 0, LAST_DEAL)
    count = in_range("the count", count, 1, LAST_DEAL + 1 - first)
    jobs, deadline = job_count(jobs), Deadline(timeout)
    if reason := odd_top_reason(game.top):
        return Survey(Status.SOLVED, first, count, 0, 0.0, (0.0, 0.0), 0.0, reason)
    status, done, wins = Status.SOLVED, 0, 0
    try:
        with closing(_scan(game, range(first, first + count), jobs, deadline)) as chunks:
            for deals, (won, marks) in chunks:
                done, wins = done + len(deals), wins + won
                if on_win:
                    for number in compress(deals, marks):
                        on_win(number)
                if on_progress:
                    on_progress(done)
    except SearchLimit as limit:
        status, reason = Status.UNKNOWN, str(limit)
    rate, interval = wins / max(done, 1), wilson_interval(wins, done)
    return Survey(status, first, done, wins, rate, interval, round(deadline.elapsed(), 6), reason)


def winnable(
    game: Game, deals: "ArrayLike", jobs: int | None, timeout: float | None
) -> "NDArray[np.bool_]":
    import numpy as np

    numbers = np.asarray(deals)
    if (
        numbers.dtype.kind not in "iu" or (numbers < 0).any()
    ):  # or Python ints on both sides of 2**63
        given = np.asarray(deals, dtype=object)
        checked = [in_range("a deal number", number, 0, LAST_DEAL) for number in given.flat]
        numbers = np.array(checked, dtype=np.uint64).reshape(given.shape)
    flat, jobs, deadline = numbers.astype(np.uint64).ravel(), job_count(jobs), Deadline(timeout)
    if odd_top_reason(game.top):
        return np.zeros(numbers.shape, dtype=bool)
    chunks = (flat[at : at + game.chunk].tobytes() for at in range(0, flat.size, game.chunk))
    marks = run_chunks(lambda chunk: game.mark_wins(chunk, deadline)[1], chunks, jobs, deadline)
    return np.frombuffer(bytearray().join(marks), dtype=bool).reshape(numbers.shape)


def pick_winnable(
    game: Game,
    keep: Callable[[int, Deadline], T | None],
    count: int,
    seed: int | None,
    jobs: int | None,
    timeout: float | None,
) -> Iterator[T]:
    """Go through the winnable deals from a number that the seed picks, yielding what `keep`
    makes of them. The start is below a billion, so the numbers are short enough to type."""
    count = in_range("the count", count, 1, 2**63 - 1)
    first = next(splitmix64(seed_or_random(seed))) % 10**9
    workers, deadline = job_count(jobs), Deadline(timeout)
    if reason := odd_top_reason(game.top):
        raise Impossible(f"no deal can be won: {reason}")

    def finds() -> Iterator[T]:
        last_find = deadline.elapsed()

        def keep_going() -> None:
            deadline.check()
            if timeout is None and deadline.elapsed() > last_find + PATIENCE:
                raise SearchLimit(
                    f"no such deal turned up in {PATIENCE:g} s, so with these rules they are rare "
                    "or there are none; a timeout sets how long to look"
                )

        for deals, (_, marks) in _scan(game, range(first, LAST_DEAL + 1), workers, deadline):
            keep_going()
            at = -1
            while (at := marks.find(1, at + 1)) >= 0:
                if (found := keep(deals[at], deadline)) is not None:
                    yield found
                    last_find = deadline.elapsed()
                keep_going()

    return islice(finds(), count)


def _scan(
    game: Game, deals: range, jobs: int, deadline: Deadline
) -> Generator[tuple[range, Marks], None, None]:
    starts = range(deals.start, deals.stop, game.chunk)
    chunks = (range(start, min(start + game.chunk, deals.stop)) for start in starts)
    return run_chunks(
        lambda chunk: (chunk, game.mark_wins(chunk, deadline)), chunks, jobs, deadline
    )
