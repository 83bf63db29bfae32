"""The executor of a generator on this machine: threads, which hand a long run on to processes.

Much of a generator is Python, which threads can't run side by side; but a process takes a moment to
start. ProcessPoolExecutor would not do, as it can hang when its workers are stopped in mid-task.
"""

import os
import pickle
import sys
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from subprocess import DEVNULL, PIPE, Popen
from threading import Thread, get_ident
from typing import Any, TypeVar

T = TypeVar("T")

SHORT = 0.3  # seconds


class Workers(ThreadPoolExecutor):
    """Each thread has a process of its own. If that fails, the thread does the work itself."""

    def __init__(self, jobs: int) -> None:
        super().__init__(jobs)
        self._due = time.monotonic() + SHORT
        self._processes: dict[int, Any] = {}

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        return super().submit(self._run, partial(fn, *args, **kwargs))

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Give up what is left. The threads then find their deadline cancelled."""
        self._due = float("inf")
        for process in list(self._processes.values()):
            process.kill()
        super().shutdown(wait, cancel_futures=True)
        for process in self._processes.values():
            with suppress(OSError), process:
                process.kill()

    def _run(self, task: Callable[[], T]) -> T:
        if time.monotonic() >= self._due:
            with suppress(OSError, EOFError, pickle.UnpicklingError):
                process: Any = self._processes.get(get_ident()) or _start()
                self._processes[get_ident()] = process
                if time.monotonic() >= self._due:  # or else it came too late to be killed
                    pickle.dump(task, process.stdin)
                    process.stdin.flush()
                    result: T = pickle.load(process.stdout)
                    return result
        return task()


def _start() -> Popen[bytes]:
    """In a session of its own, it does not hear Ctrl-C."""
    command = [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"]
    return Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, start_new_session=True)


def serve() -> None:
    """Do each task that comes, and end as soon as the sender does, however it ends."""
    tasks: SimpleQueue[Callable[[], object]] = SimpleQueue()

    def listen() -> None:
        try:
            while True:
                tasks.put(pickle.load(sys.stdin.buffer))
        finally:
            os._exit(0)

    Thread(target=listen, daemon=True).start()
    try:
        while True:
            pickle.dump(tasks.get()(), sys.stdout.buffer)
            sys.stdout.buffer.flush()
    finally:
        os._exit(1)
