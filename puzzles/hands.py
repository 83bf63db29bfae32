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


def read_hands(text: str) -> Iterator[HandText]:
    hand, label, previous, lines, titles = None, "tiles", 0, 0, list[Token]()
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
        gap, previous = number > previous + 1, number
        if hand and (titles or _starts_another(hand, fields, gap, hand.size == lines)):
            yield hand
            hand = None
        if not hand:
            hand, label, lines = HandText(Place(number)), "tiles", 0
        titles, lines = [], lines + 1
        for field in fields:
            label = field.label or (label if label == "line" else "tiles")
            hand.fields.setdefault(label, Field(label, [], field.place)).tokens.extend(field.tokens)
            hand.size += len(field.tokens)
        if hand.size > 2 * MAX_TILES + 10:  # the tiles and a line of them
            raise InputError(f"a hand holds at most {MAX_TILES:,} tiles", Place(number))
    if hand:
        yield hand
    for token in titles[:1]:
        raise InputError(f"expected a tile such as 3-6, not {quote(token.text)}", token.place)


def _starts_another(hand: HandText, fields: list[Field], gap: bool, one_to_a_line: bool) -> bool:
    if any(field.label in hand.fields for field in fields):
        return True
    if not gap or not fields or fields[0].label or "tiles" not in hand.fields:
        return False
    return not (one_to_a_line and len(fields[0].tokens) == 1)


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
