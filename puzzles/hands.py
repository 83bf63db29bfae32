"""The text of a hand: any tiles, repeats allowed, with `label:` parts under an optional title.

A blank line or a title starts the next hand, unless it only double-spaces one tile to a line.
"""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import islice

from dominolab.errors import InputError, Place, in_range, quote
from dominolab.notation import Token, highest_number, numbered_lines, read_tile, scan
from dominolab.puzzles.sheets import MAX_TITLE_LINES, VERSION, Field, is_title, read_setting
from dominolab.records import Record
from dominolab.tiles import MAX_NUMBER, Tile, Turned

MAX_TILES = 200_000

_LABEL = r"(?i)\b(tiles|hand|hidden|line|ends|start|ring|double|twice|top|version)\W?[:=]"
_SAME_LABEL = {"hand": "tiles", "hidden": "tiles"}


class HandText:
    """The parts of one hand. Words before any label are its `tiles`."""

    def __init__(self, place: Place) -> None:
        self.place = place
        self.fields: dict[str, Field] = {}
        self.size = 0

    def add(self, fields: Iterable[Field]) -> None:
        for field in fields:
            self.fields.setdefault(field.label, field._replace(tokens=[])).tokens.extend(
                field.tokens
            )
            self.size += len(field.tokens)
            if self.size > 2 * MAX_TILES + 10:  # the tiles and a line of them
                raise InputError(f"a hand holds at most {MAX_TILES:,} tiles", field.place)

    def check_labels(self, allowed: Collection[str]) -> None:
        for label, field in self.fields.items():
            if label not in ("tiles", "version", *allowed):
                raise InputError(f"this puzzle takes no '{label}:'", field.place)
        if self.setting("version", None) not in (None, VERSION):
            raise InputError(f"only version {VERSION} of this format is known", self.place)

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


def read_hands(text: str, spaced: bool = True) -> Iterator[HandText]:
    """Yield each hand. If `spaced`, single tiles between blank lines are one hand."""
    hand, column = None, False
    for part, titled in _paragraphs(text):
        single = spaced and part.size == 1 and "tiles" in part.fields
        clash = hand and hand.fields.keys() & part.fields.keys()
        if hand and not titled and (not clash or (column and single)):
            hand.add(part.fields.values())
            continue
        if hand:
            yield hand
        hand, column = part, single
    if hand:
        yield hand


def _paragraphs(text: str) -> Iterator[tuple[HandText, bool]]:
    """Cut at blank lines, titles and repeated labels, and tell whether a title stands above."""
    part, label, previous, titles, titled = None, "tiles", 0, list[Token](), False
    for number, line in numbered_lines(text):
        line = line.partition("#")[0]
        if re.fullmatch(r"[\s,;\"']*([-=_*~]{3,}\s*)?", line):
            previous += previous + 1 == number and not line  # a comment is no gap
            continue
        fields = list(_fields(line, number))
        if len(fields) == 1 and not fields[0].label and is_title(fields[0].tokens):
            titles.append(fields[0].tokens[0])
            if len(titles) > MAX_TITLE_LINES:
                break
            continue
        if part and (
            titles or number > previous + 1 or any(f.label in part.fields for f in fields)
        ):
            yield part, titled
            part = None
        if not part:
            part, label, titled = HandText(Place(number)), "tiles", bool(titles)
        titles, previous = [], number
        for field in fields:
            label = field.label or (label if label == "line" else "tiles")
            part.add([field._replace(label=label)])
    if part:
        yield part, titled
    for token in titles[:1]:
        raise InputError(f"expected a tile such as 3-6, not {quote(token.text)}", token.place)


def _fields(line: str, number: int) -> Iterator[Field]:
    if len(line) > 20 * MAX_TILES:
        raise InputError(f"a hand holds at most {MAX_TILES:,} tiles", Place(number))
    labels = list(islice(re.finditer(_LABEL, line), 20))
    names = ["", *(_SAME_LABEL.get(label[1].lower(), label[1].lower()) for label in labels)]
    starts, stops = [0, *(m.end() for m in labels)], [*(m.start() for m in labels), len(line)]
    for name, start, stop in zip(names, starts, stops, strict=True):
        tokens = list(islice(scan(line[start:stop], number, start + 1), MAX_TILES + 1))
        if name or tokens:
            yield Field(name, tokens, Place(number))


def settle_tiles(tiles: Iterable[tuple[int, int]], top: int = MAX_NUMBER) -> tuple[Tile, ...]:
    """Return any pairs of numbers as tiles, within the limits."""
    settled = tuple(Tile.of(*tile) for tile in islice(tiles, MAX_TILES + 1))
    if len(settled) > MAX_TILES:
        raise InputError(f"a hand holds at most {MAX_TILES:,} tiles")
    for tile in set(settled):
        for half in tile:
            in_range(f"each half of {tile}", half, 0, top)
    return settled
