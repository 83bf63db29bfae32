"""The short text form of Pips: a letter for each region, a rule for each letter, and the tiles."""

import re
from collections.abc import Iterable
from dataclasses import replace

from dominolab.errors import InputError, Place, quote
from dominolab.notation import read_tile
from dominolab.puzzles.text.grammar import ROW, Field, Piece
from dominolab.puzzles.text.page import skipped
from dominolab.puzzles.text.sheets import Grammar, Sheet
from dominolab.puzzles.tilings.board import Cell
from dominolab.puzzles.tilings.cell_text import words_of
from dominolab.puzzles.tilings.regions import Region
from dominolab.tiles import Tile

_RULE = r"(?<![A-Za-z])([A-Za-z])(?![A-Za-z])[\s,;|\"']*(?=[:=<>!≠\d]|[A-Za-z]{3})"
_CELLS = r"""(?: *+["']?+[A-Za-z#*?._-]?["']? *+[,;\t|])++ *+["']?[A-Za-z#*?._-]?["']?\s*"""
_CELL = r"[A-Za-z#*?]"
_AROUND = " \t,;|\"'"
_SIGNS = {
    "sum": r"(?:=|sum)?[\s,;|]*(\d{1,4})",
    "less": r"(?:<|less(?: than)?)[\s,;|]*(\d{1,4})",
    "greater": r"(?:>|(?:greater|more)(?: than)?)[\s,;|]*(\d{1,4})",
    "equals": r"==?|equals?|same",
    "unequal": r"!=|≠|<>|=/=|/=|unequal|different",
    "empty": r"any|empty|free|none|[*?]",
}


class PipsGrammar(Grammar):
    """The grammar of Pips. The board, the rules and the tiles are told apart by their look, and
    `;` separates them on one line."""

    expected = "a row, a rule or tiles"
    signs, marks, headings = ":", "#-*", (ROW, "rules", "tiles", "placed")
    max_size, too_large = 40_000, "a puzzle takes at most {:,} characters"

    def is_data(self, line: Piece) -> bool:
        return any(map(_kind, _parts(line)))

    def check(self, sheet: Sheet) -> None:
        """Take for rows the words that have only the regions' letters, if the board lacks cells.
        They are rows with spaces for holes."""
        letters = {letter.lower() for letter in _rules(sheet)}
        cells = sum(len(re.findall(_CELL, row.text)) for row in sheet.find(ROW))
        rows = [line for line in sheet.prose if set(line.text.lower()) <= {*letters, *"#*?._- "}]
        if not rows or cells >= 2 * len(sheet.tokens("tiles")):
            return
        for field in sheet.fields:
            field.titles = [line for line in field.titles if line not in rows]
            field.remarks = [line for line in field.remarks if line not in rows]
        for row in rows:
            row.label = ROW
            sheet.add(row)
        sheet.fields.sort(key=lambda field: field.place.line)

    def split(self, field: Field, previous: Field | None) -> Iterable[Field]:
        if field.label in ("placed", "marks", "version") or not field.word:
            return [field]
        if field.is_bare and re.search(r"(?i)\br\d+ ?c\d", field.text):
            return [replace(field, label="placed")]
        fields = [Field(part.text, part.place, _kind(part) or ROW) for part in _parts(field)]
        first = fields[0]
        label = first.label if field.label == ROW else field.label
        return [replace(field, text=first.text, place=first.place, label=label), *fields[1:]]

    def may_end(self, sheet: Sheet, field: Field) -> bool:
        """Tell whether `field` is a row that follows the tiles, or the rules and a blank line."""
        has_rest = "tiles" in sheet.sizes or (field.gap and "rules" in sheet.sizes)
        is_complete = has_rest and ROW in sheet.sizes and list(sheet.sizes)[-1] != ROW
        return is_complete and field.label == ROW

    def is_new(self, sheet: Sheet, following: Sheet) -> bool:
        """Tell whether `following` is another puzzle. A single word is skipped as a remark."""
        if len(following.fields) == 1 and following.fields[0].word.isalpha():
            following.fields[0].label = "remark"
            following.fields[0].notes += (skipped(following.fields[0]),)
            return False
        return True


GRAMMAR = PipsGrammar(
    "tiles rules placed marks", dominoes="tiles", board=ROW, grid=ROW, regions="rules"
)


def _parts(line: Piece) -> list[Piece]:
    is_one = re.fullmatch(_CELLS, line.text) or re.match(r'\s*"?[A-Za-z]"?;', line.text)
    return [line] if is_one else [part for part in line.find(r"[^;]+") if part.word]


def _kind(part: Piece) -> str:
    """Return the label of a part, or '' if it is only words."""
    text = part.text
    tiles = sum(bool(token.halves) for token in part.tokens)
    has_words = re.search(r"[^\W\d]{3}", text)
    if tiles > bool(has_words) or re.fullmatch(r"[\d\s,\"']+", text):
        return "tiles"
    if re.fullmatch(_CELLS, text):
        return ROW
    if re.match(r"[\s\"'|]*" + _RULE, text) and re.search(r"[:=<>!≠\d]|equal|same|different", text):
        return "rules"
    words = re.findall(r"[^\s,;/\"']+", text)
    is_prose = "/" not in text and len(words) > 1 and max(map(len, words)) > 1
    return ROW if re.fullmatch(r"[A-Za-z#*?._\s,;/\"'-]+", text) and not is_prose else ""


def read_parts(sheet: Sheet) -> tuple[list[Cell], list[Region], list[Tile]]:
    """Return the cells, the regions that have a rule, and the tiles."""
    rules, lines = _rules(sheet), [row for row in sheet.find(ROW) if row.word]

    def known(letter: str) -> str | None:
        return next((each for each in (letter, letter.swapcase()) if each in rules), None)

    for line in sheet.prose:
        if re.search(r"\d", line.text) and re.search(r"(?i)\b[a-z]\s*[:=<>]", line.text):
            raise InputError(f"expected a rule such as 'a: 6', not {quote(line.word)}", line.place)
    tiles = [read_tile(token).tile for token in sheet.tokens("tiles")]
    if (
        lines
        and re.fullmatch(r"[A-Z]?[a-z-]+|[A-Z]+", title := lines[0].word)
        and not all(map(known, title.replace("-", "")))
    ):
        below = sum(len(re.findall(_CELL, line.text)) for line in lines[1:])
        lines = lines[1:] if below == 2 * len(tiles) else lines  # it is a title of one word
    if not lines or "tiles" not in sheet.sizes:
        raise InputError("expected a board of letters, a rule for each letter, and the tiles")
    cells: dict[str, list[Cell]] = {letter: [] for letter in [*rules, ""]}
    for r, row in enumerate(words_of(lines, are_letters=True)):
        for c, word in row.items():
            mark, place = word.text, Place(word.place.line)
            if not re.fullmatch(r"[A-Za-z#*?._-]?", mark):
                raise InputError(f"each cell is one letter, # or ., not {quote(mark)}", place)
            if mark.isalpha() and not known(mark):
                cause = f"region {mark} has no rule; write # for a cell without one"
                raise InputError(cause, place)
            if mark not in "._-":
                cells[known(mark) or ""].append((r, c))
    for letter in (letter for letter in rules if not cells[letter]):
        raise InputError(f"there is a rule for {letter}, but no such region", rules[letter][2])
    regions = [
        Region(tuple(cells[k]), rule, n) for k, (rule, n, _) in rules.items() if rule != "empty"
    ]
    return [cell for each in cells.values() for cell in each], regions, tiles


def _rules(sheet: Sheet) -> dict[str, tuple[str, int | None, Place]]:
    rules: dict[str, tuple[str, int | None, Place]] = {}
    for piece in sheet.find("rules"):
        before, *parts = re.split(_RULE, piece.text)
        if before.strip(_AROUND):
            raise InputError(f"expected a rule such as 'a: 6', not {quote(before)}", piece.place)
        for letter, typed in zip(parts[::2], parts[1::2], strict=True):
            sign = typed.strip(_AROUND).removeprefix(":").strip(_AROUND).lower()
            meant = [(rule, m) for rule, each in _SIGNS.items() if (m := re.fullmatch(each, sign))]
            if not meant:
                cause = f"the rule for {letter} must be a sum, <N, >N, = or !=, not {quote(sign)}"
                raise InputError(cause, piece.place)
            if letter in rules:
                raise InputError(f"region {letter} has two rules", piece.place)
            rule, match = meant[0]
            rules[letter] = rule, int(match[1]) if match.groups() else None, piece.place
    return rules
