"""What a command tells besides its results: its exit code, complaints, and that it is at work."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from enum import IntEnum
from threading import Event, RLock, Thread
from time import monotonic

_QUIET = 1.5  # seconds without output, before the line appears
_TICK = 0.25
_HOW_TO_STOP = "Ctrl-C quits"


class Exit(IntEnum):
    YES = 0
    NO = 1
    BAD_INPUT = 2
    UNKNOWN = 3
    INTERRUPTED = 130
    PIPE_CLOSED = 141


class WaitingLine:
    """A line on standard error with the time that has passed. Whatever else writes to the terminal
    or reads from it does so inside `with LINE:`, which wipes the line and keeps it away."""

    def __init__(self) -> None:
        self._lock = RLock()
        self._shown = ""
        self._started = self._quiet_since = 0.0
        self._is_output_seen = False

    def __enter__(self) -> None:
        self._lock.acquire()
        self._wipe()

    def __exit__(self, *_: object) -> None:
        if self._is_output_seen:
            self._quiet_since = monotonic()
        self._lock.release()

    def restart(self) -> None:
        """Count the time from now, as after a player's move."""
        self._started = self._quiet_since = monotonic()

    @contextmanager
    def watching(self, has_timeout: bool) -> Iterator[None]:
        """Show the line whenever the block is quiet for long, if there is a terminal."""
        if not _has_terminal():
            yield
            return
        self.restart()
        self._is_output_seen = sys.stdout.isatty() or not sys.stdout.seekable()  # or it is a file
        advice = _HOW_TO_STOP + ("; --timeout SECONDS sets a limit." if has_timeout else ".")
        done = Event()
        ticker = Thread(target=self._tick, args=(done, advice), daemon=True)
        ticker.start()
        try:
            yield
        finally:
            done.set()
            with self._lock:
                self._wipe()

    def _tick(self, done: Event, advice: str) -> None:
        while not done.wait(_TICK):
            with self._lock, suppress(OSError):
                if not done.is_set() and monotonic() - self._quiet_since > _QUIET:
                    self._show(f"Working, {monotonic() - self._started:.0f} s so far. {advice}")

    def _show(self, text: str) -> None:
        if sys.platform != "win32" and os.tcgetpgrp(sys.stderr.fileno()) != os.getpgrp():
            return  # a job in the background leaves the terminal alone
        import shutil  # slow to import, and most commands never wait

        self._shown = text[: shutil.get_terminal_size().columns - 1]
        print(f"\r{self._shown}", end="", file=sys.stderr, flush=True)

    def _wipe(self) -> None:
        if self._shown:
            blank = " " * (len(self._shown) + len("^C"))
            self._shown = ""
            print(f"\r{blank}\r", end="", file=sys.stderr, flush=True)


LINE = WaitingLine()


def complain(message: str) -> None:
    with LINE:
        sys.stdout.flush()
        print(f"dominolab: {message}", file=sys.stderr)


def _has_terminal() -> bool:
    return bool(sys.stderr and sys.stderr.isatty())


@contextmanager
def progress_bar(wanted: bool = True) -> Iterator[Callable[..., object] | None]:
    """Yield a function of the amount `done` and the `total`, if there is a terminal to show it.
    The bar takes the place of the line."""
    if not (wanted and _has_terminal()):
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress, TimeElapsedColumn

    bar = Progress(
        *Progress.get_default_columns(),
        "left,",
        TimeElapsedColumn(),
        f"so far. {_HOW_TO_STOP}.",
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
    )
    with LINE, bar:
        task = bar.add_task("", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
