"""Printing results, as text or JSON, and the exit code that they add up to."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import IntEnum
from typing import Any

from dominolab.errors import DominoError, Impossible, InputError, Place, SearchLimit
from dominolab.pictures.terminal.style import Style
from dominolab.pictures.views import text_of
from dominolab.puzzles.base import Puzzle
from dominolab.results import to_json


class Exit(IntEnum):
    YES = 0
    NO = 1
    BAD_INPUT = 2
    UNKNOWN = 3
    INTERRUPTED = 130
    PIPE_CLOSED = 141


_EXITS = {"solved": Exit.YES, "impossible": Exit.NO, "unknown": Exit.UNKNOWN}


def complain(message: str) -> None:
    sys.stdout.flush()
    print(f"dominolab: {message}", file=sys.stderr)


class Printer:
    """Prints the results of one command as they come, and keeps the exit code."""

    def __init__(self, as_json: bool, ascii: bool = False) -> None:
        self._as_json = as_json
        self._style = Style() if as_json else Style.of(sys.stdout, ascii)
        self._last = ""
        self._codes = {Exit.YES}
        self.on_result: Callable[[object], None] | None = None

    @property
    def code(self) -> Exit:
        return Exit.BAD_INPUT if Exit.BAD_INPUT in self._codes else max(self._codes)

    def result(self, value: Any) -> None:
        self._codes.add(_EXITS[getattr(value, "status", None) or "solved"])
        self._codes.add(Exit.NO if getattr(value, "valid", None) is False else Exit.YES)
        if not self._as_json:
            self._write(text_of(value), apart=isinstance(value, Puzzle))
        else:
            self._write(
                json.dumps(to_json({"puzzle": value} if isinstance(value, Puzzle) else value))
            )
        sys.stdout.flush()
        if self.on_result:
            self.on_result(value)

    def say(self, text: str) -> None:
        print(self._style.apply(text))

    def number(self, key: str, value: int) -> None:
        """Print one of a great many numbers, without flushing."""
        print(f'{{"{key}": {value}}}' if self._as_json else value)

    def failure(
        self,
        error: DominoError,
        source: str | None = None,
        place: Place | None = None,
        *,
        in_batch: bool = False,
    ) -> None:
        """Report what stands in the place of a result."""
        if isinstance(error, Impossible | SearchLimit):
            status = "impossible" if isinstance(error, Impossible) else "unknown"
            self._codes.add(_EXITS[status])
            if self._as_json:
                self._write(json.dumps({"status": status, "reason": str(error)}))
            else:
                complain(f"{status}: {error}")
            return
        bad = error if isinstance(error, InputError) else InputError(str(error))
        bad = bad.near(place) if place else bad
        self._codes.add(Exit.BAD_INPUT)
        complain(f"{source}: {bad}" if source else str(bad))
        if self._as_json and in_batch:
            self._write(json.dumps({"error": bad.cause, "line": bad.place and bad.place.line}))

    def _write(self, text: str, apart: bool = False) -> None:
        spaced = self._last and (apart or "\n" in self._last + text)
        self.say(f"\n{text}" if spaced else text)
        self._last = text


@contextmanager
def progress_bar(wanted: bool = True) -> Iterator[Callable[..., object] | None]:
    """Yield a function of the amount `done` and the `total`, if there is a terminal to show it."""
    if not (wanted and sys.stderr.isatty()):
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, redirect_stdout=False) as progress:
        task = progress.add_task("", total=None)
        yield lambda done, total: progress.update(task, completed=done, total=total)
