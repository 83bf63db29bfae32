"""The process that does the server's work, one request at a time."""

import os
import signal
import sys
from contextlib import suppress
from multiprocessing import parent_process
from multiprocessing.connection import Connection
from threading import Thread
from traceback import format_exc

from dominolab.errors import DominoError, SearchLimit

MAX_MEMORY = 1500 * 2**20  # bytes


def serve(pipe: Connection) -> None:
    """Receive a job, and send back its result and its error, for ever."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which ends us
    Thread(target=_end_with_server, daemon=True).start()
    if sys.platform == "linux":  # other systems don't enforce it
        import resource

        with suppress(ValueError):  # there is a lower limit already
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))
    reply: tuple[object, Exception | None]
    with suppress(EOFError, OSError):
        while True:
            job = pipe.recv()
            try:
                reply = job(), None
            except (DominoError, UnicodeEncodeError) as error:
                reply = None, error
            except MemoryError:
                reply = None, SearchLimit("the memory ran out")
            except Exception:
                reply = None, RuntimeError(format_exc())
            pipe.send(reply)


def _end_with_server() -> None:
    if server := parent_process():
        server.join()
        os._exit(0)
