"""Tables: their headers, and the columns that hold ids or remarks and no data."""

import re
from collections.abc import Iterator, Sequence
from copy import copy
from itertools import islice, takewhile, tee, zip_longest
from typing import NamedTuple

from dominolab.errors import InputError, quote
from dominolab.puzzles.text.grammar import PLAIN, ROW, Field, LineGrammar, Piece

LOOK_AHEAD = 12  # rows, from which the columns are judged

_ID = r"|#|id|n[or]?\.?|num(ber)?|index|unnamed: 0|row|pos(ition)?|order|(player|seat|owner)s?"
_NOTES = r"(note|remark|comment)s?"
_REMARK = (
    r"(pip |total )?(pips|sum|total|points?|score|value|weight|dots|spots)"
    rf"|{_NOTES}|name|colou?r|date|source|difficulty|grade"
    r"|augen|summe|punkte|somme|suma|puntos|bemerkung(en)?|notiz(en)?|datum"
)
_DATA = r"(tile|domino(e)?|bone|piece|hand|deal|puzzle|grid)s?"
_COPIES = r"count|copies|qty|quantity|amount|times"


class _Table(NamedTuple):
    separator: str
    width: int
    has_header: bool
    ids: set[int]
    notes: dict[int, str]  # on each column that is skipped


def separator_of(text: str) -> str:
    """Return what parts the cells of a line: a comma, a semicolon, a bar, a tab or a space."""
    text = re.sub(r'"[^"]*"|\[\d\d? ?\| ?\d\d?\]', "", text)
    if re.fullmatch(r"\s*\|[^\[\]]*\|[^,;|]*\|\s*", text):
        return "|"
    most = max("\t;,|", key=lambda each: text.strip(" \t" if "," in text else " ").count(each))
    return most if most in text and not re.search(r"\d\|\d+ +\d+\|\d", text) else " "


def cells_of(line: Piece, separator: str, is_framed: bool = True) -> list[Piece]:
    """Return the cells of a line, empty ones too. The bars that frame a line make no cell."""
    if separator == " ":
        return line.find(r"\[[^\[\]]*\]|\S+")
    cells = line.find(rf'(?:^|(?<=[{separator}]))(?: *"[^"]*" *(?![^{separator}])|[^{separator}]*)')
    has_frame = is_framed and separator == "|" and re.fullmatch(r"\s*\|.*\|\s*", line.text)
    return cells[1:-1] if has_frame else cells


def counts_up(words: Sequence[str], starts: Sequence[int] = (0, 1)) -> bool:
    """Tell whether these words are 0, 1, 2, ... or 1, 2, 3, ..."""
    words = [word.strip("()").removesuffix(".0") for word in words]
    numbers = [int(word) if word.isdecimal() and len(word) < 9 else -1 for word in words]
    return any(numbers == list(range(start, start + len(words))) for start in starts)


def without_extra_columns(lines: Iterator[Field], grammar: LineGrammar) -> Iterator[Field]:
    """Yield the lines with their columns of ids and remarks blanked, and without headers."""
    (lines,), table = tee(lines, 1), None  # a copy of a tee looks ahead
    for line in lines:
        if line.is_usual or PLAIN.fullmatch(line.text) or len(line.text) > 10_000:
            yield line
            continue
        if not (table and _is_row(line, table, grammar)):
            table = _find_table(line, copy(lines), grammar)
            if table and table.has_header:
                line.label = ""
                yield line
                continue
        if table:
            _blank_columns(line, table, grammar)
        yield line


def _is_row(line: Field, table: _Table, grammar: LineGrammar) -> bool:
    if len(line.text) > 10_000 or separator_of(line.text) != table.separator:
        return False
    cells = cells_of(line, table.separator)
    if line.gap and not (table.has_header and len(cells) == table.width):
        return False
    if grammar.label_pattern.search(line.text):
        return False
    if any(grammar.is_surely_data(cell.word) for cell in cells) or grammar.is_data(line):
        return True
    return sum(cell.word.isdecimal() or cell.word == "#" for cell in cells) > 1


def _find_table(first: Field, ahead: Iterator[Field], grammar: LineGrammar) -> _Table | None:
    """Return the table that begins at `first`, if it has a header or a column to skip."""
    separator = separator_of(first.text)
    names = [cell.word for cell in cells_of(first, separator)]
    sure = [grammar.is_surely_data(name) for name in names if name]
    filled = [name for name in names if name]
    is_ruler = len(names) > 1 and any(each and counts_up(each) for each in (filled, filled[1:]))
    has_header = not any(sure) and (is_ruler or not grammar.is_data(first))
    if len(names) < 2 or not (has_header or any(sure)) or all(sure):
        return None
    if grammar.label_pattern.search(first.text) or re.search(r"(?i)\b(on|row \d|at)\b", first.text):
        return None
    table = _Table(separator, len(names), has_header, set(), {})
    lines = takewhile(lambda line: _is_row(line, table, grammar), islice(ahead, LOOK_AHEAD))
    rows = [[cell.word for cell in cells_of(line, separator)] for line in lines]
    if has_header and separator == " " and rows and len(rows[0]) == len(names) + 1:
        names.insert(0, "")  # a printed table has nothing above its index
    if not rows or (has_header and len(rows[0]) != len(names)):
        return None
    columns = list(zip_longest(*rows if has_header else [names, *rows], fillvalue=""))
    beside_data = any(all(map(grammar.is_surely_data, column)) for column in columns)
    has_index = not names[0].isdecimal() and len(rows) > 1 and counts_up(columns[0])
    is_indented = first.text.startswith("  ")
    if not beside_data and not has_index and (is_ruler or separator == " " or not has_header):
        return None
    if not beside_data and separator == " " and not (is_ruler or len(names) > 3 or is_indented):
        return None
    headers = [name.lower().strip("*_") for name in names] if has_header else []
    for at, column in enumerate(columns):
        header = headers[at] if at < len(headers) else None
        cells = [cell for cell in column if cell]
        try:
            is_extra = _is_named_extra(header, at, cells, headers, grammar)
            if cells and (is_extra or (beside_data and _looks_extra(cells, header, grammar))):
                title = quote(names[at]) if header else at + 1
                table.notes[at] = f"line {first.place.line}: skipped the column {title}"
                is_first = at == 0 and not re.fullmatch(_NOTES, header or "")
                table.ids.update([at] if is_first or re.fullmatch(_ID, header or "-") else [])
        except InputError as error:
            first.fault = InputError(f"column {at + 1} {error.cause}", first.place)
    names_data = any(re.fullmatch(_DATA, header) for header in headers)
    if not (beside_data or has_index or names_data) and len(columns) - len(table.notes) < 2:
        return None  # it is a title with a comma in it
    return table if table.notes or (has_header and is_ruler) else None


def _is_named_extra(
    header: str | None, at: int, cells: list[str], headers: list[str], grammar: LineGrammar
) -> bool:
    """Tell whether a column's header says that it holds no data."""
    if header is None or (at and not header):
        return False
    if re.fullmatch(_COPIES, header):
        if set(cells) - {"1"} and not grammar.is_counted:
            raise InputError("may give the copies of each tile: write each copy out instead")
        return True
    is_overruled = all(map(grammar.is_surely_data, cells)) and not (
        header and any(re.fullmatch(_DATA, each) for each in headers)
    )
    return bool(re.fullmatch(f"{_ID}|{_REMARK}", header)) and not is_overruled


def _looks_extra(cells: list[str], header: str | None, grammar: LineGrammar) -> bool:
    """Tell whether a column that stands beside data is plainly numbers or words about it."""
    if all(re.fullmatch(r"\d+|\(\d+\)", cell) for cell in cells):
        may_be_tiles = all(len(cell.strip("()")) == 2 for cell in cells)
        if counts_up(cells, [int(cells[0].strip("()")[:9])]) and (header or not may_be_tiles):
            return True
        if grammar.is_counted and (header or not may_be_tiles):
            return True
        raise InputError("has bare numbers beside tiles: remove it, or head it 'id' or 'pips'")
    for cell in cells:  # tiles in the order of a deal need none of its labels
        if grammar.labels.get(cell.lower(), ROW) not in (ROW, "start", "hand", "stock"):
            raise InputError(f"has the label {quote(cell)}: put a colon after each label")
    words = r"[^\W\d]{2}[^-\d]*|[^\W\d]{4,}\D.*"  # and not a tile that became a date
    return all(re.fullmatch(words, cell) and not grammar.is_surely_data(cell) for cell in cells)


def _blank_columns(line: Field, table: _Table, grammar: LineGrammar) -> None:
    for at, cell in enumerate(cells_of(line, table.separator)):
        if at in table.notes and (table.has_header or not grammar.is_surely_data(cell.word)):
            start = (cell.place.column or 1) - 1
            line.blank(start, min(len(line.text), start + len(cell.text) + 1))
            line.name = cell.word if at in table.ids else line.name
            line.notes += (table.notes[at],)
