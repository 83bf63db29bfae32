"""The text of a deal: rows of tiles and `label:` lines, under an optional title.

Blank lines can't be trusted to part one deal from the next, since people double-space a deal as
readily as they run two together. What marks a new deal is that its tiles have been seen before.
"""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import dropwhile
from typing import NamedTuple

from dominolab.errors import InputError, Place, quote
from dominolab.notation import Token, read_tile, scan
from dominolab.puzzles.text_rules import (
    MAX_TITLE_LINES,
    check_height,
    check_label,
    check_title,
    check_version,
)
from dominolab.streams import Lines
from dominolab.tiles import Tile

MAX_WORDS = 10_000  # in a deal

ROW, TITLE, GAP = "row", "title", "gap"
_AFTER_ROWS = ("line", "ends", "moves")
_LABEL = (
    r"(?i)\b(line|ends|hand[- _]?size|hand|start|stock|moves|top|rows|refill|taken|target|version)"
    r"\W?[:=]"
)
_NUMBERING = r"(?i)\W*row ?(\d\d?) ?[:.)]?|\s*\d+[.)]\s|\s*\d+:\s+(?=\W?\d\d?[-|/]\d)"


class Field(NamedTuple):
    """A row, a title, or a label with what follows it."""

    label: str
    tokens: list[Token]
    place: Place
    number: int | None = None  # as in "row 2:"


class Sheet:
    """The fields that make up one deal."""

    def __init__(self) -> None:
        self.fields: list[Field] = []
        self.apart = False  # does a blank line or a title stand above it?
        self._tiles: set[Tile] = set()
        self._labels: set[str] = set()
        self._words = 0

    def add(self, fields: Iterable[Field]) -> None:
        for field in fields:
            self.fields.append(field)
            self._words += len(field.tokens)
            if self._words > MAX_WORDS:
                raise InputError(f"a deal takes at most {MAX_WORDS:,} words", field.place)
            if field.label in (ROW, "line", "start", "hand", "stock"):
                self._tiles.update(turned.tile for t in field.tokens if (turned := t.turned))
            if field.label not in (ROW, TITLE, "moves"):
                self._labels.add(field.label)
            check_height(len(self.fields), field.place.line)

    def ends_before(self, other: "Sheet", allowed: int) -> bool:
        """Is `other` a new deal? It is if the two share a label or more than `allowed` tiles, or
        if it brings rows after this one's rows have been followed by a line, ends or moves."""
        order = [field.label for field in self.fields if field.label in (ROW, *_AFTER_ROWS)]
        closed = order[:1] == [ROW] and next(filter(_AFTER_ROWS.__contains__, order[::-1]), None)
        if closed and (rows := other.find(ROW)):
            allowed = 0 if closed == "line" and rows[0].tokens else -1  # a line may be wrapped
        return bool(self._labels & other._labels) or len(self._tiles & other._tiles) > allowed

    def unwrap_line(self) -> None:
        """Rows after `line:` go on with it, if the deal's rows came before or a hand comes."""
        labels = [field.label for field in self.fields]
        at = labels.index("line") if "line" in labels else len(labels)
        while labels[at + 1 : at + 2] == [ROW] and (ROW in labels[:at] or "hand" in labels[at:]):
            self.fields[at].tokens.extend(self.fields.pop(at + 1).tokens)
            del labels[at + 1]

    @property
    def size(self) -> int:
        return len(self._tiles)

    @property
    def place(self) -> Place:
        return Place(next((f for f in self.fields if f.label != TITLE), self.fields[0]).place.line)

    def check_labels(self, allowed: Collection[str]) -> None:
        """Refuse a label that this puzzle lacks, and words anywhere but in a title on top."""
        check_titles(self.find(TITLE))
        body = list(dropwhile(lambda field: field.label == TITLE, self.fields))
        for field in body or self.fields:
            if field.label == TITLE:
                for token in field.tokens:
                    read_tile(token)
            check_label(field.label, (ROW, *allowed), field.place)
            if field.label in self._labels and len(self.find(field.label)) > 1:
                raise InputError(f"'{field.label}:' is given twice", field.place)
        check_version(self.setting("version", None), self.place)

    def find(self, *labels: str) -> list[Field]:
        return [field for field in self.fields if field.label in labels]

    def tokens(self, *labels: str) -> list[Token]:
        return [token for field in self.find(*labels) for token in field.tokens]

    def setting(self, label: str, option: int | None) -> int | None:
        """Return a number or yes/no that the sheet states or `option` gives. They must agree."""
        for field in self.find(label):
            return read_setting(field, option, yes_or_no=label == "refill")
        return option


def read_setting(field: Field, option: int | None, yes_or_no: bool = False) -> int:
    typed = " ".join(token.text for token in field.tokens)
    value = field.tokens[0].number if len(field.tokens) == 1 else None
    if yes_or_no:
        value = {"yes": 1, "true": 1, "no": 0, "false": 0}.get(typed.lower())
    if value is None:
        wanted = "yes or no" if yes_or_no else "a number"
        raise InputError(f"'{field.label}:' takes {wanted}, not {quote(typed)}", field.place)
    if option not in (None, value):
        raise InputError(f"'{field.label}: {typed}' conflicts with the option given", field.place)
    return value


def read_sheets(lines: Lines) -> Iterator[Sheet]:
    """Yield each deal in the text."""
    sheet = Sheet()
    for run in _runs(_fields(lines)):
        # A few repeats are a slip within one deal. Most of its tiles again are another deal.
        sizes = sheet.size, run.size
        if sheet.ends_before(run, max(1, (min(sizes) if run.apart else max(sizes)) // 2)):
            yield sheet
            sheet = Sheet()
        sheet.add(run.fields)
    if sheet.fields:
        yield sheet


def _runs(fields: Iterable[Field]) -> Iterator[Sheet]:
    """Cut the fields wherever a new deal might begin."""
    run = Sheet()
    for field in fields:
        single = Sheet()
        single.add([field])
        is_break = field.label in (GAP, TITLE)
        has_data = bool(run.fields) and run.fields[-1].label != TITLE
        if has_data and (is_break or run.ends_before(single, single.size // 2)):
            yield run
            run = Sheet()
        run.apart |= is_break
        if field.label == TITLE and len(run.fields) == MAX_TITLE_LINES:
            run.check_labels(())
        if field.label != GAP:
            run.add([field])
    if run.fields:
        yield run


def _fields(lines: Lines) -> Iterator[Field]:
    previous, last = 0, Field(GAP, [], Place(1))
    for number, line in lines:
        line = line.partition("#")[0]
        if re.fullmatch(r"[\s,;\"'|:]*([-=_*~]{3}[-=_*~\s,;\"'|:+]*)?", line):
            continue
        in_moves = last.label == "moves"
        if number > previous + 1:  # moves go on past a gap only if they are yet to come, or one
            yield Field(GAP, [], Place(number))
            in_moves &= not last.tokens or [bool(t.turned) for t in scan(line)] == [True]
        previous, fields = number, list(_split_line(line, number, in_moves))
        last = fields[-1] if fields else last
        yield from fields


def _split_line(line: str, number: int, in_moves: bool) -> Iterator[Field]:
    labels = list(re.finditer(_LABEL, line))
    stops = [label.start() for label in labels] + [len(line)]

    def words(start: int, stop: int) -> list[Token]:
        return list(scan(line[start:stop], number, start + 1))

    numbering = re.match(_NUMBERING, line)
    tokens = words(numbering.end() if numbering else 0, stops[0])
    if in_moves or (_has_tile(tokens) and any(t.text.lower() in ("on", "starts") for t in tokens)):
        yield Field("moves", words(0, stops[0]), Place(number))
    elif numbering and numbering[1]:
        first, *others = list(_rows(tokens, number)) or [Field(ROW, [], Place(number))]
        yield from (first._replace(number=int(numbering[1])), *others)
    elif is_title(tokens):
        yield Field(TITLE, tokens, Place(number))
    else:
        yield from _rows(tokens, number)
    for label, stop in zip(labels, stops[1:], strict=True):
        name = "hand-size" if "size" in label[1].lower() else label[1].lower()
        tokens = [token for token in words(label.end(), stop) if token.text != "/"]
        yield Field(name, tokens, Place(number, label.start() + 1))


def _rows(tokens: list[Token], number: int) -> Iterator[Field]:
    """Split at slashes. A dash by itself is an empty row."""
    rows: list[list[Token]] = [[]]
    for token in tokens:
        if token.text == "/":
            rows.append([])
        else:
            rows[-1].append(token)
    for row in filter(None, rows):
        yield Field(ROW, [] if [token.text for token in row] == ["-"] else row, Place(number))


def _has_tile(tokens: list[Token]) -> bool:
    """In 'Deal 42' the digits are a number; in '36 03 o4' or '36 on 6' they are tiles."""
    words = sum(token.text.isalpha() and token.text.lower() != "on" for token in tokens)
    return any(token.halves for token in tokens) or sum(bool(t.turned) for t in tokens) > words


def is_title(tokens: list[Token]) -> bool:
    """A word such as 'O-3' or '2-Mar' is a spoilt tile, which must be reported."""
    words = [token.text for token in tokens]
    if _has_tile(tokens) or any(re.fullmatch(r"\d\d?-\w{1,3}|\w{1,3}-\d\d?", w) for w in words):
        return False
    spoilt = r"\d\d?\D\d\d?"  # such as 3x4, which beside a word may be a size
    return any(re.search(r"[^\W\d]", word) and not re.fullmatch(spoilt, word) for word in words)


def check_titles(titles: Iterable[Field]) -> None:
    for title in titles:
        check_title(" ".join(token.text for token in title.tokens), title.place)
