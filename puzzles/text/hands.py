"""The text of a hand: any tiles, repeats allowed, with `label:` parts.

A blank line or a title starts the next hand, unless it only double-spaces one tile to a line.
Nothing shows that a hand lacks a tile, so whatever might be one is refused rather than skipped.
"""

import re
from collections.abc import Iterable
from itertools import islice

from dominolab.errors import InputError, quote
from dominolab.notation import Token, count_words, highest_number, read_tile, scan
from dominolab.puzzles.hand import MAX_TILES, TOO_MANY
from dominolab.puzzles.text.grammar import FULL_DATE, ROW, Field, Grammar, Piece
from dominolab.puzzles.text.page import skipped
from dominolab.puzzles.text.sheets import Sheet
from dominolab.records import JsonObject
from dominolab.tiles import Tile, Turned

MAX_LINE_LENGTH = 4_000_000

_MONTH = r"janv?|ene|f[eé][bv]r?|m[aä]rs?|mrz|a[pbv]r|ma[yi]|jui?[nl]|aug|sep|o[ck]t|nov|d[eéi][cz]"
_DATE = (  # as spreadsheets show a tile that they took for one
    rf"(?i){FULL_DATE}|\d\d?(?:[./-] ?[^\W\d]{{3,9}}| ?[^\W\d]{{3,4}})\.?(?:[ /-]\d{{2,4}})?"
    rf"|(?:{_MONTH})t?[ ./-]+\d\d?|\d\d?[月월] ?\d\d?[日일]"
)
_HALF = r"(\d\d?|blank|zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)"
_PAIR = r"\W*(\d\d?)(?:\.0+)?[\s,;\"'|]+(\d\d?)(?:\.0+)?\W*"
_SHORT_PAIR = re.compile(r"\W*(\d\D+\d\d?|\d\d\D+\d)\W*")  # which can't be two tiles


class TileGrammar(Grammar):
    """The grammar of a text whose data is tiles."""

    expected = "a tile such as 3-6"
    once = ("line", "ends", "start", "hand", "stock")

    def is_data(self, line: Piece) -> bool:
        """Tell whether a line holds tiles. In 'Deal 42' the digits are a number; in '36 03 o4' or
        '36 on 6' they are tiles. 'O-3' and '2-Mar' count as tiles, so that they get reported."""
        tokens = list(islice(scan(line.text), 200))
        words = sum(
            token.text.rstrip(":").isalpha() and token.text.lower() != "on" for token in tokens
        )
        tiles = [token.text for token in tokens if token.halves]
        when = "[/:]" if self.is_counted else r":[02-5]\d"
        if words and len(tiles) == 1 and re.search(when, tiles[0]):
            return bool(re.search(r"(?i)\b(on|starts)\b", line.text))  # or a date or a time
        if tiles or sum(bool(token.turned) for token in tokens) > words:
            return True
        spoilt = rf"(?i)\d\d?-\w{{1,3}}|\w{{1,3}}-\d\d?|{_HALF}[ -]+{_HALF}"
        if any(re.fullmatch(spoilt, text) for text in (line.word, *(t.text for t in tokens))):
            return True
        sizes = r"\b\d\d?\D\d\d?\b"  # such as 3x4, which beside a word is no tile
        return bool(tokens) and not re.search(r"[^\W\d]", re.sub(sizes, "", line.text))

    def is_surely_data(self, cell: str) -> bool:
        tokens = [token for token in scan(cell) if token.text != "/"]
        return bool(tokens) and all(token.halves for token in tokens)


class HandGrammar(TileGrammar):
    """The grammar of a hand. Any one of the labels in `subjects` is enough to make a puzzle.
    With `one_tile`, single tiles between blank lines are separate puzzles, and not one hand."""

    is_counted = comments_are_gaps = False
    max_lines, max_line_length = 3 * MAX_TILES, MAX_LINE_LENGTH
    max_size, too_large = MAX_TILES, TOO_MANY

    def __init__(
        self, labels: str, settings: str, subjects: str = "", one_tile: bool = False, **aliases: str
    ) -> None:
        super().__init__(labels, settings, tiles=ROW, hand=ROW, hidden=ROW, **aliases)
        self.subjects, self.one_tile = {ROW, *subjects.split()}, one_tile

    def may_be_data(self, line: Piece, sheet: Sheet) -> str:
        """Say why a date may be a tile that a spreadsheet changed, or return ''. One date above
        rows of tiles is a title, but in a column of tiles it may be one of them."""
        cells = [cell.strip(" \"'") for cell in re.split(r"[,;\t]", line.word)]
        without_year = re.sub(r"^(\d\d?\W+\w+)\W.*", r"\1", cells[0])
        is_late = any(int(day) > 18 for day in re.findall(r"(?<!\d)\d\d?(?!\d)", without_year)[:2])
        if is_late or not all(re.fullmatch(_DATE, cell) for cell in cells):
            return ""
        dates = len(cells) * sum(bool(re.match(_DATE, each.word)) for each in sheet.prose[:20])
        if dates > 1 or sheet.sizes[ROW] == len(sheet.find(ROW)):
            return f"{quote(cells[0])} may be a tile that a spreadsheet turned into a date"
        return ""

    def split(self, field: Field, previous: Field | None) -> Iterable[Field]:
        if field.is_bare and previous and previous.label == "line" and not field.is_apart:
            field.label = "line"
        return [field]

    def size_of(self, field: Field) -> int:
        is_pair = len(word := field.word) < 40 and _SHORT_PAIR.fullmatch(word)
        return 1 if is_pair else count_words(word, MAX_TILES)

    def may_end(self, sheet: Sheet, field: Field) -> bool:
        return field.is_apart or (not field.is_bare and field.label in sheet.sizes)

    def is_new(self, sheet: Sheet, following: Sheet) -> bool:
        first = following.fields[0]
        if any(self.subjects.isdisjoint(each.sizes) for each in (sheet, following)):
            return False
        if first.name and sheet.fields[-1].name and not first.titles:  # a list or table goes on
            return any(each.sizes[ROW] > len(each.fields) for each in (sheet, following))
        is_single = following.sizes[ROW] == 1 and len(following.fields) == 1 and not first.titles
        spaced_column = sheet.fields[-1].gap or len(sheet.fields) == 1
        if is_single and spaced_column and sheet.sizes[ROW] == len(sheet.fields):
            return self.one_tile or not first.gap
        return bool(first.titles or sheet.sizes.keys() & following.sizes.keys())


def read_turned(hand: Sheet, label: str, top: int | None = None) -> list[Turned]:
    """Read a part of a hand as tiles, which must be of the double-`top` set if that is given."""
    tokens = _tokens(hand, label)
    highest = highest_number([*tokens, *hand.tokens("line")]) if top is None else top
    if top is None and len(tokens) % 2 == 0 and all(10 <= (t.number or 0) <= 18 for t in tokens):
        highest = 18  # they may be two columns of a large set's numbers
    tiles = [read_tile(token, highest) for token in tokens]
    for token, tile in zip(tokens, tiles, strict=True):
        if top is not None and max(tile) > top:
            raise InputError(f"{tile} has a number above the top of {top}", token.place)
    return tiles


def read_hand(hand: Sheet, top: int | None = None) -> tuple[Tile, ...]:
    """Read the tiles of a hand."""
    rows = hand.find(ROW)
    is_column = hand.sizes[ROW] == len(rows)
    names = [row.name for row in rows if row.name and not row.name.startswith("row")]
    if len(set(names)) > 1 and (not is_column or len(set(names)) < len(names)):
        cause = "the numbered or named rows may be several hands: put a blank line between hands"
        raise InputError(f"{cause}, or leave out the numbers and names", rows[0].place)
    return tuple(turned.tile for turned in read_turned(hand, ROW, top))


def claim_in(hand: Sheet) -> JsonObject:
    """Return the user's own line, as a record."""
    return {"line": tuple(read_turned(hand, "line"))} if "line" in hand.sizes else {}


def laid_in(hand: Sheet) -> tuple[Turned, ...]:
    """Return the line that a player has laid so far."""
    return tuple(read_turned(hand, "laid")) if "laid" in hand.sizes else ()


def _tokens(hand: Sheet, label: str) -> list[Token]:
    """Return the words of a part. Its tiles may all be written '9x4', or as two numbers to a line;
    and a first line may say how many they are."""
    rows = [row for row in hand.find(label) if row.word]
    count = rows[0] if len(rows) > 1 and re.fullmatch(r"\d{1,6}", rows[0].word) else None
    body = rows[1:] if count else rows
    tokens = [token for row in body for token in row.tokens]
    if all(re.fullmatch(_PAIR, row.text) for row in body) and any(len(t.text) == 1 for t in tokens):
        pairs = ((row, re.findall(r"(?<![.\d])\d+", row.text)) for row in body)
        tokens = [Token(row.word, row.place, Turned(*map(int, pair))) for row, pair in pairs]
    elif all(re.fullmatch(r"\d\d?[xX×]\d\d?", token.text) for token in tokens):
        tokens = [t._replace(halves=Turned(*map(int, re.split(r"\D", t.text)))) for t in tokens]
    if count and int(count.word) == len(tokens) and all(token.halves for token in tokens):
        if count.tokens[0].turned and not re.fullmatch(_PAIR, body[0].text):
            cause = f"{count.word} may be a tile or the number of tiles: add a dash, or remove it"
            raise InputError(cause, count.place)
        count.notes += (f"{skipped(count)}, the number of tiles",)
        return tokens
    return [*count.tokens, *tokens] if count else tokens
