"""Making many puzzles, each from a seed of its own, so that any number of cores gives the same."""

from collections.abc import Callable, Iterator
from random import Random
from typing import TypeVar

from dominolab.errors import SearchLimit, in_range
from dominolab.solvers.chunks import job_count, run_chunks
from dominolab.solvers.protocol import Deadline
from dominolab.solvers.sampling import seed_or_random

T = TypeVar("T")


def make_many(
    attempt: Callable[[Random, Deadline], T | None],
    tries: int,
    count: int,
    seed: int | None,
    jobs: int | None,
    timeout: float | None,
) -> Iterator[T]:
    """Yield `count` puzzles, giving up where so many attempts in a row return none."""
    count, seed = in_range("the count", count, 1, 2**63 - 1), seed_or_random(seed)
    deadline = Deadline(timeout)

    def make(index: int) -> T:
        rng = Random(seed << 64 | index)
        for _ in range(tries):
            deadline.check()
            if (made := attempt(rng, deadline)) is not None:
                return made
        raise SearchLimit(f"{tries:,} tries made no such puzzle: it is rare here, or there is none")

    return run_chunks(make, range(count), min(job_count(jobs), count), deadline)
