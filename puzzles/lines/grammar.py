"""The text of a hand: any tiles, repeats allowed, with `label:` parts.

A blank line or a title starts the next hand, unless it only double-spaces one tile to a line or
stands within a table.
Nothing shows that a hand lacks a tile, so whatever might be one is refused rather than skipped.
"""

import re
from collections.abc import Iterable
from itertools import islice, pairwise, takewhile

from dominolab.errors import InputError, quote
from dominolab.json_input import JsonObject
from dominolab.notation import Token, count_words, highest_number, read_tile, scan
from dominolab.puzzles.lines.hand import MAX_TILES, TOO_MANY
from dominolab.puzzles.text.grammar import FULL_DATE, ROW, Field, Piece
from dominolab.puzzles.text.page import not_data, skipped
from dominolab.puzzles.text.sheets import ABOUT, Grammar, Sheet, looks_like_title
from dominolab.puzzles.text.tables import cells_of, counts_up, separator_of
from dominolab.tiles import Tile, Turned

MAX_LINE_LENGTH = 4_000_000

_MONTH = r"janv?|ene|f[eé][bv]r?|m[aä]rs?|mrz|a[pbv]r|ma[yi]|jui?[nl]|aug|sep|o[ck]t|nov|d[eéi][cz]"
_DATE = (  # as spreadsheets show a tile that they took for one
    rf"(?i){FULL_DATE}|\d\d?(?:[./-] ?[^\W\d]{{3,9}}| ?[^\W\d]{{3,4}})\.?(?:[ /-]\d{{2,4}})?"
    rf"|(?:{_MONTH})t?[ ./-]+\d\d?|\d\d?[月월] ?\d\d?[日일]"
    r"|[^\W\d]{3,9}(?:\.-?|[-/])[01]\d|\d\d?[月월]\W?\d\d|\d{4}[年년] ?\d\d?[月월]"
    r"|\d\d?-[^\W\d]\S*"
)
_TIME_OR_DAY = re.compile(r"\d\d?:[0-5]\d|\d\d?/\d\d|\d\d/\d")
_HEADER = r"(?i)tiles?|domino(e?s)?|bones?|pieces?"  # of a single column
_HALF = r"(\d\d?|blank|zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)"
_PAIR = r"\W*(\d\d?)(?:\.0+)?[\s,;\"'|]+(\d\d?)(?:\.0+)?\W*"
_SHORT_PAIR = re.compile(r"\W*(\d\D+\d\d?|\d\d\D+\d)\W*")  # which can't be two tiles


class TileGrammar(Grammar):
    """The grammar of a text whose data is tiles."""

    expected = "a tile such as 3-6"
    own_titles = r"# Random play wins .*"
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

    def check(self, sheet: Sheet) -> None:
        rows = [field for field in sheet.fields if field.word and field.label not in self.settings]
        for above, below in pairwise(rows):
            for row, other in (above, below), (below, above):
                if _is_time_beside(row, other):
                    cause = f"{row.word} may be a time or a date: write a tile with a dash"
                    raise InputError(f"{cause}, or put # in front of it", row.place)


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
        date = next((cell for cell in cells if re.fullmatch(_DATE, cell)), "")
        without_year = re.sub(r"^(\d\d?\W+\w+)\W.*", r"\1", date)
        is_late = any(int(day) > 18 for day in re.findall(r"(?<!\d)\d\d?(?!\d)", without_year)[:2])
        if is_late or not date:
            return ""
        dates = sum(bool(re.fullmatch(_DATE, cell)) for cell in cells)
        dates *= max(1, sum(bool(re.match(_DATE, each.word)) for each in sheet.prose[:20]))
        if dates > 1 or sheet.sizes[ROW] == len(sheet.find(ROW)):
            return f"{quote(date)} may be a tile that a spreadsheet turned into a date"
        return ""

    def check(self, sheet: Sheet) -> None:
        """Refuse words that leave the hand empty, or that stand like one more row of it."""
        super().check(sheet)
        rows = [row for row in sheet.find(ROW) if row.word]
        is_empty = not any(each.word for each in sheet.fields if each.label not in self.settings)
        for line in sheet.prose if is_empty else ():
            is_title = line.place.line < sheet.place.line and ROW not in sheet.sizes
            if not is_title or _may_be_tile(line):
                raise not_data(line, self)
        if not rows:
            return
        titles, remarks = rows[0].titles, rows[-1].remarks
        under_header = titles[-1:] if len(titles) > 1 and _is_header(titles[-2], rows[0]) else ()
        for line in (*under_header, *remarks):
            if line.gap:
                break
            is_row = 1 < _width(line) == _width(rows[-1]) and re.search(r"\d", line.text)
            if is_row or _may_be_tile(line):
                line.fault = line.fault or not_data(line, self)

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
        last = sheet.fields[-1]
        if _is_time_beside(first, last) or _is_time_beside(last, first):
            return False
        if first.titles:
            return self._is_title(sheet, following)
        if first.name and last.name:  # a list or table goes on
            return any(each.sizes[ROW] > len(each.fields) for each in (sheet, following))
        if first.is_bare and last.is_bare and not self._parts_table(sheet, first):
            return False
        is_single = following.sizes[ROW] == 1 and len(following.fields) == 1
        spaced_column = sheet.fields[-1].gap or len(sheet.fields) == 1
        if is_single and spaced_column and sheet.sizes[ROW] == len(sheet.fields):
            return self.one_tile or not first.gap
        return bool(sheet.sizes.keys() & following.sizes.keys())

    def _is_title(self, sheet: Sheet, following: Sheet) -> bool:
        """Tell whether the words above `following` are its title, and no row of this hand."""
        first, last = following.fields[0], sheet.fields[-1]
        is_column = _is_one_tile(last) and _is_one_tile(first)
        if is_column and any(t.fault or self.may_be_data(t, following) for t in first.titles):
            return False
        is_spaced = is_column and (len(sheet.fields) == 1 or last.gap)
        is_doubtful = is_spaced and any(map(_may_be_tile, first.titles))
        if first.is_bare and (not first.gap or first.titles[0].empty_row or is_doubtful):
            return _heads_next_hand(first.titles[-1], sheet)
        return True

    def _parts_table(self, sheet: Sheet, first: Field) -> bool:
        """Tell whether the gap above `first` may part two hands. In a table with a tile to each
        row, it is only an empty row."""
        top = next(field for field in sheet.fields if field.is_bare)
        has_header = bool(top.titles) and _is_header(top.titles[-1], top)
        is_column = _is_one_tile(first) and _is_one_tile(sheet.fields[-1])
        if is_column and (first.empty_row or (has_header and not self.one_tile)):
            return False
        is_broken_column = is_column and len(sheet.fields) > 1 and not sheet.fields[-1].gap
        may_have_header = bool(top.titles) and top.titles[-1].word.isalpha() and not top.gap
        if (has_header and first.empty_row) or (is_broken_column and may_have_header):
            cause = "the empty row above may part two hands: remove it, or put a title under it"
            first.fault = InputError(cause, first.place)
            return False
        return True


def _width(line: Piece) -> int:
    """Count the cells of a line of a table. Any other line is one."""
    separator = separator_of(line.text)
    return 1 if separator == " " else len(cells_of(line, separator))


def _is_one_tile(row: Field) -> bool:
    return bool(re.fullmatch(_PAIR, row.text)) or count_words(row.word, 1) == 1


def _is_header(line: Field, row: Field) -> bool:
    """Tell whether a line of words heads the columns of a table that has this row."""
    if re.fullmatch(_HEADER, line.word):
        return True
    return _width(line) > 1 and (bool(row.notes) or _width(line) == _width(row))


def _may_be_tile(line: Piece) -> bool:
    """Tell whether a line has small numbers, and too few words to be a note."""
    numbers, words = re.findall(r"\d+", line.text), re.findall(r"[^\W\d]+", line.text.lower())
    is_note = len(words) > 2 or any(re.fullmatch(f"{ABOUT}|hand|time", word) for word in words)
    return bool(numbers) and not is_note and all(len(n) < 3 and int(n) <= 18 for n in numbers)


def _heads_next_hand(title: Field, sheet: Sheet) -> bool:
    """Tell whether words right under a hand are a title. They are if the hand has the same but
    for its numbers. Otherwise they must look like one, and not stand in a table or a column."""
    top = sheet.fields[0]
    if re.sub(r"\d+", "0", title.word) in (re.sub(r"\d+", "0", own.word) for own in top.titles):
        return True
    is_table = bool(top.titles) and _is_header(top.titles[-1], top)
    is_column = _is_one_tile(sheet.fields[-1]) and (len(sheet.fields) > 1 or not top.titles)
    return looks_like_title(title) and not is_table and not is_column


def _is_time_beside(row: Field, other: Field) -> bool:
    """Tell whether a row is a lone 12:30 or 3/14, while the other spells its tiles otherwise."""
    if row.label != ROW or not row.is_bare or not _TIME_OR_DAY.fullmatch(row.word):
        return False
    return row.word.strip("0123456789") not in other.text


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
    _check_columns(rows[:20])
    return tuple(turned.tile for turned in read_turned(hand, ROW, top))


def _pairs(rows: list[Field]) -> list[tuple[str, ...]]:
    """Return the two numbers of each row, or nothing unless every row has just two."""
    found = list(takewhile(bool, (re.fullmatch(_PAIR, row.text) for row in rows)))
    return [pair.groups() for pair in found if pair] if len(found) == len(rows) else []


def _check_columns(rows: list[Field]) -> None:
    """Refuse columns of bare numbers that may be tiles, but also ids or the halves of tiles."""
    if len(rows) < 2 or not all(re.fullmatch(r"[\d\s,;\"']+", row.text) for row in rows):
        return
    table = [re.findall(r"\d{1,9}", row.text) for row in rows]
    if any(len(row) < 2 or len(row[-1]) == 1 for row in table):
        return
    firsts, highest = [row[0] for row in table], max(int(row[-1]) for row in table)
    are_tiles = all(len(first) == 2 for first in firsts)
    if counts_up(firsts, [int(firsts[0])]) and (len(rows) > 2 if are_tiles else highest > 18):
        cause = "column 1 may number the rows: head it 'id', or write tiles with a dash"
        raise InputError(cause, rows[0].place)
    if are_tiles and any(_is_header(title, rows[0]) for title in rows[0].titles):
        cause = "the columns may hold tiles or other numbers: write tiles with a dash"
        raise InputError(cause, rows[0].place)


def claim_in(hand: Sheet) -> JsonObject:
    """Return the user's own line, as a record."""
    return {"line": tuple(read_turned(hand, "line"))} if "line" in hand.sizes else {}


def laid_in(hand: Sheet) -> tuple[Turned, ...]:
    """Return the line that a player has laid so far."""
    return tuple(read_turned(hand, "laid")) if "laid" in hand.sizes else ()


def _may_be_count(first: Field, second: Field) -> bool:
    """Tell whether a first line is just a number, and not a table's row that lacks a cell."""
    if _width(first) > 1 and any(_is_header(title, second) for title in first.titles):
        return False
    return bool(re.fullmatch(r"\d{1,6}", first.word)) and not re.match(r" *[,;\t]", first.text)


def _tokens(hand: Sheet, label: str) -> list[Token]:
    """Return the words of a part. Its tiles may all be written '9x4', or as two numbers to a line;
    and a first line may say how many they are."""
    rows = [row for row in hand.find(label) if row.word]
    count = rows[0] if len(rows) > 1 and _may_be_count(rows[0], rows[1]) else None
    body = rows[1:] if count else rows
    tokens = [token for row in body for token in row.tokens]
    pairs = _pairs(body)
    if any(len(half) == 1 for pair in pairs for half in pair):
        halves = (Turned(*map(int, pair)) for pair in pairs)
        tokens = [Token(row.word, row.place, each) for row, each in zip(body, halves, strict=True)]
    elif all(re.fullmatch(r"\d\d?[xX×]\d\d?", token.text) for token in tokens):
        tokens = [t._replace(halves=Turned(*map(int, re.split(r"\D", t.text)))) for t in tokens]
    if count and int(count.word) == len(tokens) and all(token.halves for token in tokens):
        if count.tokens[0].turned and not re.fullmatch(_PAIR, body[0].text):
            cause = f"{count.word} may be a tile or the number of tiles: add a dash, or remove it"
            raise InputError(cause, count.place)
        count.notes += (f"{skipped(count)}, the number of tiles",)
        return tokens
    return [*count.tokens, *tokens] if count else tokens
