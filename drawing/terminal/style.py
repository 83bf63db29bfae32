"""Colour for a terminal, and ASCII where it must be.

Whoever writes a number or a verdict passes it through a `paint_` function, which colours it only
within `coloured`. Colour only repeats what the text says, so none is needed.
"""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple, TextIO

from dominolab.search import Status

_ASCII = str.maketrans("│─┘┐┤└┌├┴┬┼═║✓✗", "|-+++++++++=H*!")
_BY_NUMBER = ("", "36", "32", "31", "35", "34", "33")  # the terminal's own palette suits its ground
_BY_STATUS = {Status.SOLVED: "1;32", Status.IMPOSSIBLE: "1;31", Status.UNKNOWN: "1;33"}
_MARKED = "1;7"

_IS_COLOURED = ContextVar("is_coloured", default=False)


class Terminal(NamedTuple):
    """What the output may have."""

    colour: bool = False
    ascii: bool = False

    @classmethod
    def of(cls, stream: TextIO, ascii: bool = False) -> "Terminal":
        """Follow NO_COLOR and FORCE_COLOR (no-color.org), TERM, and what the stream is."""
        dumb = os.environ.get("TERM") == "dumb"
        wanted = os.environ.get("FORCE_COLOR", "") not in ("", "0") or (
            stream.isatty() and not dumb
        )
        unicode = "utf" in (stream.encoding or "utf").lower()
        return cls(wanted and not os.environ.get("NO_COLOR"), ascii or not unicode)

    def printable(self, text: str) -> str:
        """Return the text, without box-drawing characters if it has to be ASCII."""
        return text.translate(_ASCII) if self.ascii else text


@contextmanager
def coloured(is_on: bool) -> Iterator[None]:
    """Turn colour on or off for the text that is written meanwhile."""
    token = _IS_COLOURED.set(is_on)
    try:
        yield
    finally:
        _IS_COLOURED.reset(token)


def is_coloured() -> bool:
    return _IS_COLOURED.get()


def paint_number(text: str, number: int) -> str:
    """Give the text that shows a number of pips the colour of that number."""
    return _paint(text, _BY_NUMBER[number % len(_BY_NUMBER)])


def paint_verdict(text: str, status: Status) -> str:
    """Colour the words that say yes, no or unknown."""
    return _paint(text, _BY_STATUS[status])


def paint_marked(text: str) -> str:
    """Make what a hint points at stand out."""
    return _paint(text, _MARKED)


def width_of(text: str) -> int:
    """Return how many columns a line of text takes. Its colours take none."""
    return len(re.sub(r"\x1b\[[\d;]*m", "", text) if "\x1b" in text else text)


def _paint(text: str, code: str) -> str:
    return f"\x1b[{code}m{text}\x1b[0m" if code and is_coloured() else text
