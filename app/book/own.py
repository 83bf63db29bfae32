"""A setter's own puzzles, read from text whose kind need not be stated."""

import re
from collections.abc import Iterator
from itertools import islice

from dominolab.app.book.items import IN_BOOK, KINDS
from dominolab.app.book.mix import MAX_PUZZLES
from dominolab.errors import InputError, Place, in_choices
from dominolab.notation import decode
from dominolab.puzzles import Entry, Puzzle

MAX_BYTES = 2 * 2**20

_PIECE = r"(?m)^\{.*\}[ \t]*$|(?:^.*\S.*\n?)++"  # a line of JSON, or a paragraph


def read_puzzles(data: str | bytes, kind: str | None = None) -> list[Entry[Puzzle]]:
    """Without `kind`, the text may also mix kinds, with a blank line between two puzzles."""
    if kind:
        in_choices("the kind", kind, KINDS)
    if len(data) > MAX_BYTES:
        raise InputError(f"a book's own puzzles take at most {MAX_BYTES >> 20} MiB", Place(1))
    text = decode(data)
    found = _read(text, kind) if kind else _guess(text) or _guess_each(text)
    entries = list(islice(found, MAX_PUZZLES + 1))
    if not entries:
        raise InputError("the input is empty", Place(1))
    if len(entries) > MAX_PUZZLES:
        raise InputError(f"a book holds at most {MAX_PUZZLES:,} puzzles", entries[-1].place)
    return entries


def _read(text: str, kind: str) -> Iterator[Entry[Puzzle]]:
    for entry in islice(KINDS[kind].reader.puzzle.read(text), MAX_PUZZLES + 1):
        if isinstance(entry, InputError):
            raise entry
        yield entry


def _guess(text: str) -> list[Entry[Puzzle]]:
    for kind, book in IN_BOOK.items():
        try:
            entries = list(_read(text, kind)) if book.is_told_by_look else []
        except InputError:
            continue
        if entries and (doubt := book.doubt(text)):
            raise InputError(doubt, entries[0].place)
        if entries:
            return entries
    return []


def _guess_each(text: str) -> Iterator[Entry[Puzzle]]:
    for piece in re.finditer(_PIECE, text):
        above = text.count("\n", 0, piece.start())
        if not (entries := _guess("\n" * above + piece[0])):
            cause = "this is no puzzle that a book can tell by its look; give its --kind"
            raise InputError(cause, Place(above + 1))
        yield from entries
