"""Reading the cells of a board: `#` for a cell, `.` for a hole, and numbers."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from dominolab.errors import InputError, Place, quote
from dominolab.puzzles.board import MAX_SIDE, Cell, Domino, around
from dominolab.puzzles.grid_text import Piece

_BORDER = "-+|─┌┐└┘├┤┬┴┼"
_CELL = r"[#?*]|\d\d?|\[\d\d?\]"
_HOLE = r"[._-]?|null|None"


class Cells(NamedTuple):
    """Each cell's number, if it has one, and its place in the text; and any tiles drawn in."""

    numbers: dict[Cell, int | None]
    places: dict[Cell, Place]
    dominoes: list[Domino]


def read_cells(rows: Sequence[Piece]) -> Cells:
    """Read rows of cells, run together or separated, or a drawing with borders."""
    if len(rows) == 1 and re.match(r"\s*[\[(]\s*[\[(]", rows[0].text):  # a program's list of rows
        rows = _find(r"[^\[\]()]*[\dl][^\[\]()]*", rows[0])
    if rows and all(re.fullmatch(r"\s*\d\d?-\d\d?(\s+\d\d?-\d\d?)+\s*", row.text) for row in rows):
        raise InputError("expected the cells of a board, not rows of tiles", rows[0].place)
    drawn = bool(rows and re.fullmatch(rf" *[+┌][{_BORDER} ]+\s*", rows[0].text))
    cells = Cells({}, {}, [])
    is_hole, is_cell = re.compile(_HOLE).fullmatch, re.compile(_CELL).fullmatch
    for r, row in enumerate(_drawn_words(rows) if drawn else _words(rows)):
        for c, (word, place) in row.items():
            if is_hole(word):
                continue
            if not is_cell(word):
                raise InputError(f"expected a number, '#' or '.', not {quote(word)}", place)
            if r >= MAX_SIDE or c >= MAX_SIDE:
                raise InputError(f"a board has at most {MAX_SIDE} rows and columns", place)
            cells.numbers[r, c] = None if word in "#?*" else int(word.strip("[]"))
            cells.places[r, c] = place
    if drawn:
        cells.dominoes.extend(_drawn_dominoes(rows, cells))
    return cells


def _find(pattern: str, row: Piece) -> list[Piece]:
    line, column = row.place.line, row.place.column or 1
    return [Piece(m[0], Place(line, column + m.start())) for m in re.finditer(pattern, row.text)]


def _words(rows: Sequence[Piece]) -> list[dict[int, Piece]]:
    """Return each row's words by column."""
    rows = [Piece(row.text.rstrip(), row.place) for row in rows]
    listed = any(re.search(r"\S\s*[,;\t|]", row.text) for row in rows)
    if listed and not all(re.fullmatch(r"\W*[\d#.]{3,}\W*", row.text) for row in rows):
        return [dict(enumerate(_fields(row))) for row in rows]
    words = [_find(r"\[\d\d?\]|[^\s,;\"'\[\]]+", row) for row in rows]
    longest = max(
        (len(word.text) for row in words for word in row if word.text[0] != "["), default=0
    )
    if len(rows) == 1 and longest > 1 and len(words[0]) > 1:  # rows joined by spaces
        return _words(words[0]) if all(len(word.text) > 1 for word in words[0]) else _aligned(words)
    single = sum(bool(re.fullmatch(rf"{_CELL}|{_HOLE}", w.text)) for row in words for w in row)
    if max(map(len, words), default=0) > 1 and 2 * single > sum(map(len, words)):
        return _aligned(words)
    return _aligned([_find(r"\[\d\d?\]|[^\s,;\"']", row) for row in rows], pitch=1)


def _fields(row: Piece) -> list[Piece]:
    """Split a row of a spreadsheet or of a program's list. An empty field is a hole."""
    fields = []
    if re.search(r"\S +\S", row.text) and not re.search(r"[,;\t]\s*[,;\t]|^\s*[,;]", row.text):
        return _find(r"[^\s,;|\"'\[\](){}]+", row)
    for match in re.finditer(r"([^,;\t|]*)([,;\t|]|$)", row.text.strip("|")):
        place = Place(row.place.line, (row.place.column or 1) + match.start())
        fields.append(Piece(match[1].strip(" \"'[](){}"), place))
    return fields


def _aligned(rows: list[list[Piece]], pitch: int | None = None) -> list[dict[int, Piece]]:
    """Rows of equal length are whole. Otherwise, words that stand in columns show the holes."""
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


def _margin(rows: Sequence[Piece]) -> int:
    return min(len(row.text) - len(row.text.lstrip()) for row in rows[::2])


def _drawn_words(rows: Sequence[Piece]) -> list[dict[int, Piece]]:
    """In a drawing, each cell is four characters wide and two lines high."""
    margin, found = _margin(rows), []
    for row in rows[1::2]:
        words = _find(r"[^\s|]+", row)
        found.append({((word.place.column or 1) - 1 - margin) // 4: word for word in words})
        if len(found[-1]) < len(words):
            raise InputError("each cell of a drawing must be four characters wide", row.place)
    return found


def _drawn_dominoes(rows: Sequence[Piece], cells: Cells) -> list[Domino]:
    """A tile is two cells with borders all around them and none between."""
    margin = _margin(rows)

    def open_to(cell: Cell) -> list[Cell]:
        others = [other for other in around(cell) if other in cells.numbers]
        spots = [(cell[0] + r + 1, margin + 2 * (cell[1] + c + 1)) for r, c in others]
        return [
            o
            for o, (y, x) in zip(others, spots, strict=True)
            if not rows[y].text[x : x + 1].strip()
        ]

    sides = {cell: open_to(cell) for cell in cells.numbers}
    return [(a, b) for a in sides for b in sides[a] if a < b and len(sides[a] + sides[b]) == 2]
