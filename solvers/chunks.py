"""Spreading a long run over cores, with results that do not depend on how many there are."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable
from typing import TypeVar

from dominolab.errors import in_range
from dominolab.solvers.protocol import Deadline

MAX_JOBS = 1024

Chunk = TypeVar("Chunk")
Result = TypeVar("Result")


def job_count(jobs: int | None) -> int:
    """Return `jobs` if it is in range; by default, the cores that this process may use."""
    if jobs is not None:
        return in_range("the number of jobs", jobs, 1, MAX_JOBS)
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run_chunks(
    work: Callable[[Chunk], Result], chunks: Iterable[Chunk], jobs: int, deadline: Deadline
) -> Generator[Result, None, None]:
    """Yield `work(chunk)` in order, with only a few chunks in hand at a time.

    Kernels release the GIL, so threads do. When the run is cut short, the deadline
    is cancelled so that the work in flight ends too.
    """
    if jobs == 1:
        for chunk in chunks:
            deadline.check()
            yield work(chunk)
        return
    from concurrent.futures import Future, ThreadPoolExecutor

    executor = ThreadPoolExecutor(jobs)
    running: deque[Future[Result]] = deque()
    try:
        for chunk in chunks:
            deadline.check()
            running.append(executor.submit(work, chunk))
            if len(running) == 4 * jobs:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
    finally:
        if running:
            deadline.cancel()
        executor.shutdown(cancel_futures=True)
