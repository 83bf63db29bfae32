"""Reading Fujisan: two rows of numbers, the pawns, and moves."""

import re
from collections.abc import Iterable

from dominolab.errors import InputError, quote
from dominolab.puzzles.text.grammar import ROW, Field, Piece
from dominolab.puzzles.text.sheets import Grammar, Sheet
from dominolab.puzzles.tilings.board import Cell

COLUMNS = 12

_CELL = r"r([0-9]{1,2}) ?c([0-9]{1,2})(?![0-9])"
_TO = r"(?:->|[-–>]|to)"
_BARS = r"[-+|=_\s,;]+"  # a line that shows how the tiles lie
_ITEM = r"\( *[0-9]? *\)|[^\s,;|\"]"  # a pawn in brackets, or one character


class FujisanGrammar(Grammar):
    """The grammar of Fujisan. A third row starts the next puzzle."""

    expected = "two rows of 12 numbers"
    once = ("pawns", "moves")
    own_titles = r"# +(Fujisan\b.*|A built deal\b.*|1 +2 +3 [\d ]+)"
    has_lists = False

    def is_data(self, line: Piece) -> bool:
        if re.fullmatch(_BARS, line.text):
            return True
        digits, letters = (len(re.findall(each, line.text)) for each in (r"\d", r"[^\W\d]"))
        return digits > max(4, 2 * letters) or bool(re.match(rf"(?i)\s*{_CELL}", line.text))

    def split(self, field: Field, previous: Field | None) -> Iterable[Field]:
        if field.is_bare and re.fullmatch(_BARS, field.text):
            return []
        if field.label == ROW and previous and re.match(rf"(?i)\s*{_CELL}", field.text):
            field.label = previous.label
        return [field]

    def may_end(self, sheet: Sheet, field: Field) -> bool:
        above = len(_rows(sheet.fields))
        return above > 0 and field.label == ROW and above + len(_rows([field])) > 2

    def is_new(self, sheet: Sheet, following: Sheet) -> bool:
        return True


GRAMMAR = FujisanGrammar("pawns moves", "sideways")


def read_mountain(sheet: Sheet) -> tuple[tuple[tuple[int, ...], ...], list[Cell] | None]:
    """Return the rows, and the pawns if they are listed or stand in the rows as brackets."""
    pieces = _rows(sheet.fields)
    if len(pieces) != 2:
        raise InputError(f"expected two rows of {COLUMNS} numbers, not {len(pieces)}")
    read = [_read_row(piece, row) for row, piece in enumerate(pieces)]
    rows, drawn = tuple(row for row, _ in read), [cell for _, cells in read for cell in cells]
    if not (listed := sheet.find("pawns")):
        return rows, drawn or None
    if drawn:
        raise InputError("give the pawns in brackets or after 'pawns:', not both", listed[0].place)
    return rows, read_cells(" ".join(each.text for each in listed))


def read_cells(text: str) -> list[Cell]:
    """Return the cells in a text such as 'r1c0-r1c3', counted from 0."""
    if not re.fullmatch(rf"(?i)(?:[\s,;]|{_TO}|{_CELL})*+", text):
        raise InputError(f"expected cells such as r1c3, not {quote(text.strip())}")
    return [(int(row) - 1, int(column) - 1) for row, column in re.findall(f"(?i){_CELL}", text)]


def split_moves(text: str) -> list[str]:
    """Cut a text into its moves. Two cells are one move if a dash joins them or commas part them
    from the rest; the numbers of a list are left out."""
    moves = []
    for part in re.split(r"[,;\n]", re.sub(r"(?<!\S)\d+[.)](?=\s)", ",", text)):
        joined = re.sub(rf"(?i)(?<=\d)\s*{_TO}\s*", "-", part).split()
        moves += [" ".join(joined)] if len(joined) == 2 and "-" not in "".join(joined) else joined
    return moves


def _rows(fields: Iterable[Field]) -> list[Piece]:
    pieces = (piece for field in fields if field.label == ROW for piece in field.find("[^/]+"))
    return [piece for piece in pieces if piece.word]


def _read_row(piece: Piece, row: int) -> tuple[tuple[int, ...], list[Cell]]:
    numbers: list[int] = []
    pawns = []
    for item in piece.find(_ITEM):
        digit = item.text.strip("( )")
        if not re.fullmatch(r"[0-5]|\( *[0-5]? *\)", item.text):
            raise InputError(f"expected a number from 0 to 5, not {quote(item.text)}", item.place)
        if not digit and len(numbers) not in (0, COLUMNS):
            raise InputError("a pawn on the ground stands at an end of its row", item.place)
        if digit != item.text:
            pawns.append((row, len(numbers) if digit or numbers else -1))
        if digit:
            numbers.append(int(digit))
    if len(numbers) != COLUMNS:
        raise InputError(f"row {row + 1} needs {COLUMNS} numbers, not {len(numbers)}", piece.place)
    return tuple(numbers), pawns
