"""Starting workers quickly, by forking a process that has loaded the library.

The fork server of `multiprocessing` does the same, but is reached through a file in the temporary
folder, which the system may clear while the server runs. The nursery is reached through a pipe.
"""

import multiprocessing
import os
import signal
import sys
from contextlib import suppress
from importlib import import_module
from multiprocessing import reduction
from multiprocessing.connection import Connection
from threading import Lock

from dominolab.web import worker

_SPAWN = multiprocessing.get_context("spawn")

# NumPy and OpenCV would reserve memory for a thread on each CPU, which counts to a worker's limit.
_ONE_THREAD = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "OPENCV_FOR_THREADS_NUM")


class Nursery:
    def __init__(self) -> None:
        self._lock = Lock()
        self._pipe: Connection | None = None

    def start_worker(self, pipe: Connection) -> int:
        """Start a process that serves this pipe, and return its ID."""
        if sys.platform == "win32":  # it has no fork
            process = _SPAWN.Process(target=worker.serve, args=(pipe,), daemon=True)
            process.start()
            return process.pid or 0
        with self._lock:
            if self._pipe is None or has_ended(self._pipe):
                self._pipe, theirs = _SPAWN.Pipe()
                with theirs:
                    _SPAWN.Process(target=_fork_workers, args=(theirs,), daemon=True).start()
            reduction.send_handle(self._pipe, pipe.fileno(), None)
            return int(self._pipe.recv())


def has_ended(pipe: Connection) -> bool:
    """Tell whether the process at the other end, which owes no reply, has ended."""
    try:
        return pipe.poll()
    except OSError:
        return True


def _fork_workers(server: Connection) -> None:
    """Receive a pipe, fork a worker for it and send back the worker's ID, for ever."""
    assert sys.platform != "win32"
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which ends us
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # so an ended worker need not be waited for
    os.environ.update(dict.fromkeys(_ONE_THREAD, "1"))
    import_module("dominolab.web.preload")
    with suppress(EOFError, OSError):
        while True:
            with Connection(reduction.recv_handle(server)) as pipe:
                if pid := os.fork():
                    server.send(pid)
                    continue
                server.close()
                signal.signal(signal.SIGCHLD, signal.SIG_DFL)
                worker.serve(pipe)
                os._exit(0)
