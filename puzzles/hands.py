"""The text of a hand: any tiles, repeats allowed, with `label:` parts under an optional title.

A blank line or a title starts the next hand, unless it only double-spaces one tile to a line.
"""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import islice

from dominolab.errors import InputError, Place, in_range, quote
from dominolab.notation import Token, count_words, highest_number, read_tile, scan
from dominolab.puzzles.sheets import Field, check_titles, is_title, read_setting
from dominolab.puzzles.text_rules import MAX_TITLE_LINES, check_label, check_version, is_blank
from dominolab.records import Record
from dominolab.streams import Lines, Text
from dominolab.tiles import MAX_NUMBER, Tile, Turned

MAX_TILES = 200_000
MAX_LINE_LENGTH = 4_000_000

_LABEL = r"(?i)\b(tiles|hand|hidden|line|ends|start|ring|double|twice|top|version)\W?[:=]"
_SAME_LABEL = {"hand": "tiles", "hidden": "tiles"}


class HandText:
    """The parts of one hand. Words before any label are its `tiles`."""

    def __init__(self, place: Place, titles: list[Field]) -> None:
        self.place, self.titles = place, titles
        self.fields: dict[str, Field] = {}
        self.size = 0

    def add(self, fields: Iterable[Field]) -> None:
        for field in fields:
            self.fields.setdefault(field.label, field._replace(tokens=[])).tokens.extend(
                field.tokens
            )
            self.size += len(field.tokens)
            check_tile_count(len(self.tokens(field.label)), field.place)

    def check_labels(self, allowed: Collection[str]) -> None:
        check_titles(self.titles)
        for label, field in self.fields.items():
            check_label(label, ("tiles", *allowed), field.place)
        check_version(self.setting("version", None), self.place)

    def setting(self, label: str, option: int | None, yes_or_no: bool = False) -> int | None:
        field = self.fields.get(label)
        return read_setting(field, option, yes_or_no) if field else option

    def tokens(self, label: str) -> list[Token]:
        return self.fields[label].tokens if label in self.fields else []

    def turned(self, label: str, top: int | None = None) -> list[Turned]:
        """Read a part as tiles, which must be of the double-`top` set if that is given."""
        tokens = self.tokens(label)
        highest = (
            highest_number([*self.tokens("tiles"), *self.tokens("line")]) if top is None else top
        )
        if (
            len(tokens) % 2 == 0
            and top is None
            and all(10 <= (t.number or 0) <= 18 for t in tokens)
        ):
            highest = 18  # they may be two columns of a large set's numbers
        tiles = [read_tile(token, highest) for token in tokens]
        for token, tile in zip(tokens, tiles, strict=True):
            if max(tile) > max(highest, 9 if top is None else 0):
                raise InputError(f"{tile} has a number above the top of {top}", token.place)
        return tiles

    def claim(self) -> Record:
        """The user's own line, as a record."""
        return {"line": tuple(self.turned("line"))} if "line" in self.fields else {}

    def tiles(self, top: int | None = None) -> tuple[Tile, ...]:
        return tuple(turned.tile for turned in self.turned("tiles", top))


def read_hands(text: Text, spaced: bool = True) -> Iterator[HandText]:
    """Yield each hand. If `spaced`, single tiles between blank lines are one hand."""
    hand, column = None, False
    for part in _paragraphs(_within_limit(text.lines(MAX_LINE_LENGTH), spaced)):
        single = spaced and part.size == 1 and "tiles" in part.fields
        clash = hand and hand.fields.keys() & part.fields.keys()
        if hand and not part.titles and (not clash or (column and single)):
            hand.add(part.fields.values())
            continue
        if hand:
            yield hand
        hand, column = part, single
    if hand:
        yield hand


def _within_limit(lines: Lines, spaced: bool) -> Lines:
    """Hold back each run of lines without letters while it is counted. Counting is so much faster
    than reading that too large a hand is refused at once."""
    held, size, previous, lettered = list[tuple[int, str]](), 0, 0, re.compile("[A-Za-z#]")
    for number, line in lines:
        words = 0 if lettered.search(line) else count_words(line, MAX_TILES)
        column = spaced and words == 1 and size == len(held)
        if not words or (number > previous + 1 and not column):
            yield from held
            held, size = [], 0
        previous, size = number, size + words
        if size > MAX_TILES:
            check_tile_count(size, Place(number))
        if words:
            held.append((number, line))
        else:
            yield number, line
    yield from held


def _paragraphs(lines: Lines) -> Iterator[HandText]:
    """Cut at blank lines, titles and repeated labels."""
    part, label, previous, titles = None, "tiles", 0, list[Field]()
    for number, line in lines:
        line = line.partition("#")[0]
        if is_blank(line):
            previous += previous + 1 == number and not line  # a comment is no gap
            continue
        fields = list(_fields(line, number))
        if len(fields) == 1 and not fields[0].label and is_title(fields[0].tokens):
            titles += fields
            if len(titles) > MAX_TITLE_LINES:
                break
            continue
        if part and (
            titles or number > previous + 1 or any(f.label in part.fields for f in fields)
        ):
            yield part
            part = None
        if not part:
            part, label = HandText(Place(number), titles), "tiles"
        titles, previous = [], number
        for field in fields:
            label = field.label or (label if label == "line" else "tiles")
            part.add([field._replace(label=label)])
    if part:
        yield part
    for title in titles[:1]:  # with nothing under it, it is a bad hand of its own
        part = HandText(title.place, titles)
        part.add([title._replace(label="tiles")])
        yield part


def _fields(line: str, number: int) -> Iterator[Field]:
    labels = list(islice(re.finditer(_LABEL, line), 20)) if ":" in line or "=" in line else []
    names = ["", *(_SAME_LABEL.get(label[1].lower(), label[1].lower()) for label in labels)]
    starts, stops = [0, *(m.end() for m in labels)], [*(m.start() for m in labels), len(line)]
    for name, start, stop in zip(names, starts, stops, strict=True):
        if stop - start > MAX_TILES:
            check_tile_count(count_words(line[start:stop], MAX_TILES), Place(number))
        if (tokens := list(scan(line[start:stop], number, start + 1))) or name:
            yield Field(name, tokens, Place(number))


def check_tile_count(tiles: int, place: Place | None = None) -> None:
    if tiles > MAX_TILES:
        raise InputError(f"a hand holds at most {MAX_TILES:,} tiles", place)


def settle_tiles(tiles: Iterable[tuple[int, int]], top: int = MAX_NUMBER) -> tuple[Tile, ...]:
    """Return any pairs of numbers as tiles, within the limits."""
    pairs: list[tuple[int, ...]] = list(map(tuple, islice(tiles, MAX_TILES + 1)))
    check_tile_count(len(pairs))
    settled: dict[tuple[int, ...], Tile] = {}
    for pair in dict.fromkeys(pairs):
        if len(pair) != 2 or isinstance(pair[0], str):
            raise InputError(f"expected a pair of numbers, not {quote(pair)}; see parse_tiles")
        name = "each half of {}-{}".format(*pair)
        settled[pair] = Tile.of(*(in_range(name, half, 0, top) for half in pair))
    return tuple(map(settled.__getitem__, pairs))
