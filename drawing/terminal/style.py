"""Fitting finished text to a terminal: colour where it is wanted, and ASCII where it must be."""

import os
import re
from typing import NamedTuple, TextIO

_ASCII = str.maketrans("│─┘┐┤└┌├┴┬┼═║", "|-+++++++++=H")
_BY_NUMBER = ("", "36", "32", "31", "35", "34", "33")  # the terminal's own palette suits its ground
_WORDS = {
    "1;32": r"Valid|can be won|is won|keeps it winnable",
    "1;31": r"Not valid|Impossible|can't be won|can no longer be won",
    "1;33": r"Unknown|is undecided",
}
_NUMBER = r"(?<=\[)[ \d]?\d(?=\|)|(?<=\|)\d[ \d]?(?=\])"


class Style(NamedTuple):
    """How text is printed. Colour only repeats what the text says, so none is needed."""

    colour: bool = False
    ascii: bool = False

    @classmethod
    def of(cls, stream: TextIO, ascii: bool = False) -> "Style":
        """Follow NO_COLOR and FORCE_COLOR (no-color.org), TERM, and what the stream is."""
        dumb = os.environ.get("TERM") == "dumb"
        wanted = os.environ.get("FORCE_COLOR", "") not in ("", "0") or (
            stream.isatty() and not dumb
        )
        unicode = "utf" in (stream.encoding or "utf").lower()
        return cls(wanted and not os.environ.get("NO_COLOR"), ascii or not unicode)

    def apply(self, text: str) -> str:
        if self.colour:
            text = "\n".join(map(_coloured, text.split("\n")))
        return text.translate(_ASCII) if self.ascii else text


def _paint(code: str, text: str) -> str:
    return f"\x1b[{code}m{text}\x1b[0m" if code else text


def _paint_number(match: re.Match[str]) -> str:
    if match[0].endswith("]"):  # a cell that a hint marks
        return _paint("1;7", match[0])
    return _paint(_BY_NUMBER[int(match[0]) % len(_BY_NUMBER)], match[0])


def _coloured(line: str) -> str:
    line = re.sub(r"\[?\d+\]|(?<![\dr])\d+" if "│" in line else _NUMBER, _paint_number, line)
    for code, words in _WORDS.items():
        line = re.sub(words, _paint(code, r"\g<0>"), line)
    return line
