"""Reading the cells of a board: `#` for a cell, `.` for a hole, and numbers."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from dominolab.errors import InputError, Place, quote
from dominolab.puzzles.text.grammar import Field, Piece
from dominolab.puzzles.text.tables import cells_of, counts_up, separator_of
from dominolab.puzzles.tilings.board import MAX_SIDE, Cell, Domino
from dominolab.tiles import set_size

OUTLINE_ROW = re.compile(r"[0-9.]*+#[0-9#.]*+")  # as dominolab writes one

_CELL = r"[#?*]|(\d\d?)(?:\.0*)?|\[(\d\d?)\]"
_HOLE = r"[._-]?|null|None"
_WRAPPING = " \t,;|\"'[](){}"
_SET_CELLS = frozenset(2 * set_size(top) for top in range(100))

Words: TypeAlias = list[dict[int, Piece]]  # each row's, by column


class Cells(NamedTuple):
    """Each cell's number, if it has one, and its place in the text; and any tiles drawn in."""

    numbers: dict[Cell, int | None]
    places: dict[Cell, Place]
    dominoes: list[Domino]


def is_border(row: Piece) -> bool:
    """Tell whether a line is the part of a drawing between two rows of cells."""
    return bool(re.fullmatch(r"[-+|─┌┐└┘├┤┬┴┼ ]+", row.text))


def read_cells(rows: Sequence[Field]) -> Cells:
    """Read rows of cells, run together or separated, or a drawing with borders. Rows and columns
    may be numbered: the numbers are skipped if the rest are a whole set's cells."""
    is_outline = all(row.is_usual and "#" in row.text for row in rows)
    if is_outline and (cells := _read_outline(rows)):
        return cells
    if all(re.fullmatch(r"\s*\d\d?-\d\d?(\s+\d\d?-\d\d?)+\s*", row.text) for row in rows):
        raise InputError("expected the cells of a board, not rows of tiles", rows[0].place)
    if _is_drawing(rows):
        return _read_drawing(rows)
    words = words_of(rows)
    cells = _cells(words)
    if len(cells.numbers) not in _SET_CELLS and len(words) > 2:
        inner = [{c - 1: word for c, word in row.items() if c} for row in words]
        if counts_up([word.text for word in words[0].values() if word.text]):
            rest, what = _cells(words[1:]), f"line {rows[0].place.line}: skipped the columns'"
        elif counts_up([row[0].text if 0 in row else "" for row in words]):
            rest, what = _cells(inner), "skipped the rows'"
        else:
            return cells
        if len(rest.numbers) in _SET_CELLS:
            rows[0].notes += (f"{what} numbers",)
            return rest
    return cells


def _read_outline(rows: Sequence[Field]) -> Cells | None:
    """Read rows with one character for each place, if they have the cells of a whole set."""
    if len(rows) > MAX_SIDE or any(len(row.text) > MAX_SIDE for row in rows):
        return None
    cells = Cells({}, {}, [])
    for r, row in enumerate(rows):
        for c, mark in enumerate(row.text):
            if mark != ".":
                cells.numbers[r, c] = None if mark == "#" else int(mark)
                cells.places[r, c] = Place(row.place.line, c + 1)
    return cells if len(cells.numbers) in _SET_CELLS else None


def _cells(words: Words) -> Cells:
    cells = Cells({}, {}, [])
    is_hole, is_cell = re.compile(_HOLE).fullmatch, re.compile(_CELL).fullmatch
    for r, row in enumerate(words):
        for c, word in row.items():
            if is_hole(word.text):
                continue
            if not (match := is_cell(word.text)):
                cause = f"expected a number, '#' or '.', not {quote(word.text)}"
                raise InputError(cause, word.place)
            if r >= MAX_SIDE or c >= MAX_SIDE:
                raise InputError(f"a board has at most {MAX_SIDE} rows and columns", word.place)
            cells.numbers[r, c] = int(number) if (number := match[1] or match[2]) else None
            cells.places[r, c] = word.place
    return cells


def words_of(lines: Sequence[Piece], are_letters: bool = False) -> Words:
    """Return the word at each place of a board. An empty place in a table is a hole. If the cells
    `are_letters`, two side by side show that all are run together, and that a space is a hole."""
    rows = [row for line in lines for row in _split_rows(line, len(lines) == 1)]
    words = [row.find(r"\[\d\d?\]|[^\s,;|\"'\[\](){}]+") for row in rows]
    is_table = any(re.search(r"\S *[,;\t|]|^ *[,;]", row.text.rstrip()) for row in rows)
    if is_table and any(len(row) > 1 for row in words):
        is_framed = all(row.text.lstrip().startswith("|") for row in rows)
        cells = [cells_of(row, separator_of(row.text), is_framed) for row in rows]
        table = [[Piece(cell.text.strip(_WRAPPING), cell.place) for cell in row] for row in cells]
        if not any(re.search(r"[\s,;|]", cell.text) for row in table for cell in row):
            return [dict(enumerate(row)) for row in table]
    if len(rows) == 1 and len(words[0]) > 1 and all(len(word.text) > 1 for word in words[0]):
        return words_of(words[0])  # rows joined by spaces
    single = sum(bool(re.fullmatch(rf"{_CELL}|{_HOLE}|\w", w.text)) for row in words for w in row)
    runs = any(re.fullmatch(r"[A-Za-z#*]{2,}", w.text) for row in words for w in row)
    is_mostly_single = 2 * single > sum(map(len, words))
    if max(map(len, words), default=0) > 1 and is_mostly_single and not (runs and are_letters):
        return _aligned(words)
    return _aligned([row.find(r"\[\d\d?\]|[^\s,;|\"'\[\](){}]") for row in rows], pitch=1)


def _split_rows(line: Piece, is_alone: bool) -> list[Piece]:
    """Cut at slashes; or a board on one line at its inner brackets, or its rarer separator."""
    if "/" in line.text:
        return line.find(r'(?:(?<=")\t|[^/\s"])([^/]*[^/\s"])?')
    if is_alone and re.match(r"\s*\(?[\[({]\s*[\[({]", line.text):
        return line.find(r"[^\[\](){}]*[\w#][^\[\](){}]*")
    if is_alone and re.search(r"\d[, ]+\d+ *[;|] *\d+[, ]+\d", line.text):
        return line.find(r"[^;|]*\d[^;|]*")
    return [line]


def _aligned(rows: list[list[Piece]], pitch: int | None = None) -> Words:
    """Return the words of each row by column. If the rows differ in length, the way that their
    words line up shows where the holes are."""
    plain = [dict(enumerate(row)) for row in rows]
    lines = {row[0].place.line for row in rows if row}
    if len(lines) < len(rows) or any("[" in word.text for row in rows for word in row):
        return plain
    ends = [[(word.place.column or 1) + len(word.text) for word in row] for row in rows]
    columns = sorted({end for row in ends for end in row})
    steps = {pitch} if pitch else {after - before for before, after in pairwise(columns)}
    holes_typed = any(word.text == "." for row in rows for word in row)
    if len(steps) != 1 or holes_typed or (steps == {1} and not pitch):
        return plain
    step = steps.pop()
    if len(set(map(len, rows))) == 1 and all(word.text.isdigit() for word in rows[0]):
        return plain
    return [
        {(end - columns[0]) // step: word for end, word in zip(*pair, strict=True)}
        for pair in zip(ends, rows, strict=True)
    ]


def _is_drawing(rows: Sequence[Piece]) -> bool:
    """Tell whether the rows are a drawing: it has corners or, in Tatham's with no tile laid, lines
    between some of its cells."""
    if any(is_border(row) and re.search("[+┌]", row.text) for row in rows):
        return True
    lines = [row for row in rows if not is_border(row)]
    is_spaced = all(b.place.line - a.place.line == 2 for a, b in pairwise(lines))
    is_wide = all(re.fullmatch(r" *\d\d?( [ |][ \d]\d)+ *", row.text) for row in lines)
    return (
        len(lines) > 1 and is_spaced and is_wide and any("  " in row.text.strip() for row in lines)
    )


def _read_drawing(rows: Sequence[Piece]) -> Cells:
    """Read a drawing in which each cell is four characters wide and two lines high. A tile is two
    cells with a border all around them and none between."""
    lines = [row for row in rows if not is_border(row)]
    found = [row.find(r"[^\s|]+") for row in lines]
    starts = [(word.place.column or 1) - 1 for words in found[len(found) > 1 :] for word in words]
    borders = [match.start() for row in rows for match in re.finditer("[|+┌└├]", row.text)]
    left = min(starts, default=0)
    margin = left - (left - borders[-1]) % 4 if borders else left - 2
    margin = min([margin, *borders])
    words: Words = []
    for line, row in zip(lines, found, strict=True):
        is_trimmed = not words and row and row[0].place.column == 1  # as a paste may be
        lost = 3 - len(row[0].text) if is_trimmed else 0
        offsets = [(word.place.column or 1) - 1 + lost - margin for word in row]
        words.append({offset // 4: word for offset, word in zip(offsets, row, strict=True)})
        if len(words[-1]) < len(row) or any(offset < 0 or not offset % 4 for offset in offsets):
            raise InputError("each cell of a drawing must be four characters wide", line.place)
    cells, text = _cells(words), {row.place.line: row.text for row in rows}
    if (first := rows[0]).text.startswith("+") and len(rows) > 2:  # its margin may be trimmed
        bars = (x for x, mark in enumerate(rows[2].text) if mark in "|+")
        corner = next((x for x in bars if rows[1].text[x : x + 1] == "|"), 0)
        text[first.place.line] = " " * corner + first.text

    def open_sides(r: int, c: int) -> list[Cell]:
        y, x = lines[r].place.line, margin + 4 * c + 2
        steps = (-1, 0), (0, -1), (0, 1), (1, 0)
        marks = [text.get(y + down, "")[x + 2 * across :][:1] for down, across in steps]
        return [(r + s[0], c + s[1]) for s, m in zip(steps, marks, strict=True) if not m.strip()]

    sides = {cell: open_sides(*cell) for cell in cells.numbers}
    pairs = [(a, b) for a in sides for b in sides[a] if sides[a] == [b] and sides.get(b) == [a]]
    return cells._replace(dominoes=[(a, b) for a, b in pairs if a < b])
