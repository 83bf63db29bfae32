"""A setter's own puzzles and those to avoid, read from text whose kind need not be stated, or from
what `book --json` printed."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from dominolab.app.own.guesses import guess
from dominolab.errors import InputError, Place, in_choices, quote
from dominolab.json_input import JsonObject, is_json, read_records
from dominolab.notation import decode
from dominolab.pictures.books.items import KINDS
from dominolab.pictures.books.mix import MAX_PUZZLES
from dominolab.puzzles import Entry, Puzzle
from dominolab.streams import Text

MAX_BYTES = 2 * 2**20
MAX_AVOIDED = 20_000  # in one file
VERSION = 1  # of a book's JSON

_PIECE = r"(?m)^\{.*\}[ \t]*$|(?:^.*\S.*\n?)++"  # a line of JSON, or a paragraph
_COMMENTS = r"(?:#+ (?=.*[^\W\d]{2}).*+\n?)++"  # with words, unlike the rows of an outline


def read_puzzles(data: str | bytes, kind: str | None = None) -> list[Entry[Puzzle]]:
    """Without `kind`, the text may also mix kinds, with a blank line between two puzzles."""
    text = _text_of(data)
    return _at_most(MAX_PUZZLES, "a book holds", _in_text(text, kind))


def read_avoided(data: str | bytes, kind: str | None = None) -> list[Puzzle]:
    """Read the JSON of one or more books, or else puzzles as `read_puzzles` does."""
    if data[:5] in (b"%PDF-", "%PDF-"):
        raise InputError("a PDF can't be read back; give what book --json printed for it")
    text = _text_of(data)
    is_books = is_json(Text(text)) and re.search(r'"puzzles"\s*:', text)
    found = _in_books(text) if is_books else _in_text(text, kind)
    return [each.position() for each in _at_most(MAX_AVOIDED, "a file to avoid holds", found)]


def _text_of(data: str | bytes) -> str:
    if len(data) > MAX_BYTES:
        raise InputError(f"a file of puzzles takes at most {MAX_BYTES >> 20} MiB", Place(1))
    return decode(data)


def _at_most(most: int, holder: str, found: Iterator[Entry[Puzzle]]) -> list[Entry[Puzzle]]:
    entries = list(islice(found, most + 1))
    if not entries:
        raise InputError("the input is empty", Place(1))
    if len(entries) > most:
        raise InputError(f"{holder} at most {most:,} puzzles", entries[-1].place)
    return entries


def _in_text(text: str, kind: str | None) -> Iterator[Entry[Puzzle]]:
    if kind:
        in_choices("the kind", kind, KINDS)
        return _read(text, kind)
    if kind := guess(text).kind:
        with suppress(InputError):  # there may be other kinds further on
            return iter(list(islice(_read(text, kind), MAX_AVOIDED + 1)))
    return _piece_by_piece(text)


def _read(text: str, kind: str) -> Iterator[Entry[Puzzle]]:
    for entry in KINDS[kind].reader.puzzle.read(text):
        if isinstance(entry, InputError):
            raise entry
        yield entry


def _piece_by_piece(text: str) -> Iterator[Entry[Puzzle]]:
    for piece in re.finditer(_PIECE, text):
        if re.fullmatch(_COMMENTS, piece[0]):
            continue
        above = text.count("\n", 0, piece.start())
        _, kind, doubt = guess(piece[0])
        if not kind:
            cause = doubt or "this is no puzzle that a book can tell by its look; give its --kind"
            raise InputError(cause, Place(above + 1))
        yield from _read("\n" * above + piece[0], kind)


def _in_books(text: str) -> Iterator[Entry[Puzzle]]:
    for place, record in read_records(Text(text)):
        if isinstance(record, InputError):
            raise record
        try:
            yield from (Entry(puzzle, {}, place) for puzzle in _in_book(record))
        except InputError as error:
            raise InputError(error.cause, place) from None


def _in_book(record: JsonObject) -> Iterator[Puzzle]:
    """Without `kinds`, which older books lack, a text counts for every kind that writes it so."""
    if record.get("version", VERSION) != VERSION:
        raise InputError(f"only version {VERSION} of a book's JSON is known")
    texts = _texts(record, "puzzles")
    kinds = _texts(record, "kinds") if "kinds" in record else None
    if kinds is not None and len(kinds) != len(texts):
        raise InputError('"kinds" must have the kind of each of the "puzzles"')
    for at, text in enumerate(texts):
        if kinds:
            in_choices(f"the kind of puzzle {at + 1}", kinds[at], KINDS)
        read = []
        for name in [kinds[at]] if kinds else KINDS:
            with suppress(InputError):
                read.append(KINDS[name].reader.puzzle.parse(text))
        if not read:
            raise InputError(f"puzzle {at + 1} can't be read: {quote(text)}")
        yield from [each for each in read if str(each) == text] or read


def _texts(record: JsonObject, key: str) -> list[str]:
    texts = record.get(key)
    if not isinstance(texts, list) or not all(isinstance(each, str) for each in texts):
        raise InputError(f'expected what book --json printed, with a list of texts as "{key}"')
    return texts
