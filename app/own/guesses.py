"""Telling which kind of puzzle a text holds."""

from itertools import islice
from typing import NamedTuple

from dominolab.app.catalogue import SUMMARIES, get_kind
from dominolab.puzzles.base import Entry

_LOOKED_AT = 5  # puzzles


class Guess(NamedTuple):
    """The kinds that can read a text, and the one that it surely is, if any. A `doubt` says why a
    kind that fits can't be taken for sure."""

    fits: list[str]
    kind: str | None
    doubt: str | None = None


def guess(text: str) -> Guess:
    """Try each kind's reader. A guess is sure if just one kind that can be told by its look fits.
    A text without rows, such as a list of tiles, must fit no other kind at all.

    >>> guess("011/001").kind, guess("1-2 2-3").kind
    ('dominosa', None)
    """
    fits, told, doubts = [], [], []
    for name in SUMMARIES:
        kind = get_kind(name)
        first = islice(kind.reader.puzzle.read(text), _LOOKED_AT)
        if any(isinstance(each, Entry) for each in first):
            fits.append(name)
            if kind.book and kind.book.is_told_by_look:
                doubt = kind.book.doubt(text)
                told += [] if doubt else [name]
                doubts += [doubt] if doubt else []
    has_rows = any(sign in text.strip() for sign in ("\n", "\\n", "/"))  # the second is JSON's
    is_sure = len(told) == 1 and (has_rows or len(fits) == 1)
    return Guess(fits, told[0]) if is_sure else Guess(fits, None, next(iter(doubts), None))
