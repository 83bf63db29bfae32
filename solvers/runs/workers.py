"""An executor for this machine: threads, which hand a long run on to processes.

Much of a generator is Python, which threads can't run side by side. But a process takes a moment to
start, so a short run stays on the threads.

The libraries' pools fail where a run is cut short. ProcessPoolExecutor can hang when its workers
are stopped in mid-task, and the workers of loky (3.7) stay alive after `kill -9` of the command.
"""

import math
import os
import pickle
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from queue import SimpleQueue
from subprocess import DEVNULL, PIPE, Popen
from threading import Thread, get_ident
from typing import Any, ParamSpec, TypeVar

from dominolab.solvers.runs.chunks import count_jobs

P = ParamSpec("P")
T = TypeVar("T")

SHORT = 0.3  # seconds that a run may take without starting processes

if sys.platform == "win32":
    from subprocess import CREATE_NEW_PROCESS_GROUP

    _APART: dict[str, Any] = {"creationflags": CREATE_NEW_PROCESS_GROUP}
else:
    _APART: dict[str, Any] = {"start_new_session": True}


@contextmanager
def local_workers(jobs: int | None) -> Iterator[Executor]:
    """Yield an executor with `jobs` workers, by default one for each core. Leaving the block
    abandons unfinished tasks, and ends every process."""
    jobs = count_jobs(jobs)
    with Workers(jobs, SHORT if jobs > 1 else math.inf) as workers:
        yield workers


class Workers(ThreadPoolExecutor):
    """A pool of threads. After `delay` seconds, each sends its tasks to a process of its own.
    If that process fails, the thread does the work itself."""

    def __init__(self, jobs: int, delay: float = 0) -> None:
        super().__init__(jobs)
        self._due, self._closed = time.monotonic() + delay, False
        self._processes: dict[int, Popen[bytes]] = {}

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        return super().submit(self._run, partial(fn, *args, **kwargs))

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Cancel the tasks that wait, and kill the processes with the tasks that they have."""
        self._closed = True
        for process in list(self._processes.values()):
            process.kill()
        super().shutdown(wait, cancel_futures=True)
        for process in self._processes.values():
            with suppress(OSError), process:
                process.kill()

    def _run(self, task: Callable[[], T]) -> T:
        if time.monotonic() >= self._due and not self._closed:
            with suppress(OSError, EOFError, pickle.UnpicklingError):
                process = self._processes.get(get_ident()) or _start()
                self._processes[get_ident()] = process
                if not self._closed:  # `shutdown` may have missed a process that had just started
                    return _ask(process, task)
        if self._closed:
            raise CancelledError
        return task()


def _start() -> Popen[bytes]:
    """Start a worker process. It has a group of its own, so that Ctrl-C does not reach it."""
    command = [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"]
    return Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, **_APART)


def _ask(process: Popen[bytes], task: Callable[[], T]) -> T:
    """Send a task to a worker process, and wait for its result."""
    assert process.stdin and process.stdout
    pickle.dump(task, process.stdin)
    process.stdin.flush()
    result: T = pickle.load(process.stdout)
    return result


def serve() -> None:
    """Run a worker process: read tasks from standard input, and write their results to standard
    output. It exits as soon as the input closes, even in mid-task, so it never outlives its parent.
    """
    tasks: SimpleQueue[Callable[[], object]] = SimpleQueue()
    # The pipe gets another descriptor. On Windows, a library that looks at standard input as it is
    # loaded would wait for ever behind the thread that reads it.
    pipe = os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

    def listen() -> None:
        try:
            while True:
                tasks.put(pickle.load(pipe))
        finally:
            os._exit(0)

    Thread(target=listen, daemon=True).start()
    try:
        while True:
            pickle.dump(tasks.get()(), sys.stdout.buffer)
            sys.stdout.buffer.flush()
    finally:
        os._exit(1)
