"""Reading what a user has put on a board, as text (`3-6 at r1c1-r1c2`) or as JSON."""

import re
from collections.abc import Iterable, Mapping

from dominolab.errors import IllegalSolution, InputError, Place, in_range, quote
from dominolab.notation import scan
from dominolab.puzzles.board import MAX_SIDE, Board, Cell, Domino, Grid, cell_name, domino_name
from dominolab.puzzles.text.grammar import Piece
from dominolab.streams import Text
from dominolab.tiles import MAX_NUMBER

_CELL = r"r \s? (\d{1,3}) \s? c \s? (\d{1,3})"
_PLACEMENT = rf"""(?ix) [\s,;"']* (?:
    (?: (?P<shown> [^\s,;"'ra][^;ra]{{0,12}}? ) \s* (?:at|@|=) \s* )?
    {_CELL} (?: \s? [-|/:+] \s? {_CELL} )? \b
)?"""
_EXPECTED = "expected 'r1c1-r1c2', '3-6 at r1c1-r1c2' or '3 at r1c1'"
MAX_PLACED_LINES = 1000  # one for each tile of the largest set


def pieces_of(text: str | bytes | None) -> list[Piece]:
    pieces = []
    for number, line in Text(text or "").lines():
        pieces.append(Piece(line, Place(number, 1)))
        if len(pieces) > MAX_PLACED_LINES:
            raise InputError(f"placed tiles take at most {MAX_PLACED_LINES:,} lines", Place(number))
    return pieces


def read_placements(
    pieces: Iterable[Piece], board: Board, numbers: Mapping[Cell, int]
) -> tuple[dict[Cell, int], list[Domino]]:
    """Return `numbers` with the ones placed, and the tiles placed."""
    known, dominoes = dict(numbers), []
    for piece in pieces:
        position = 0
        while position < len(piece.text):
            match = re.compile(_PLACEMENT).match(piece.text, position)
            assert match  # it can match nothing at all
            place = Place(piece.place.line, (piece.place.column or 1) + match.end())
            position = match.end()
            if not match[2]:
                if rest := piece.text[position:]:
                    raise InputError(f"{_EXPECTED}, not {quote(rest)}", place)
                break
            place = place._replace(column=(place.column or 1) - len(match[0].lstrip(" ,;")))
            cells = [(int(match[g]) - 1, int(match[g + 1]) - 1) for g in (2, 4) if match[g]]
            _put(known, board, cells, match["shown"], place)
            dominoes += [(min(cells), max(cells))] * (len(cells) - 1)
    return known, dominoes


def _put(
    known: dict[Cell, int], board: Board, cells: list[Cell], shown: str | None, place: Place
) -> None:
    if stray := [cell for cell in cells if cell not in board.index]:
        raise InputError(f"{cell_name(stray[0])} is not on the board", place)
    if len(cells) == 1 and shown and shown.isdecimal():
        ways = [[int(shown)]]
    elif len(cells) == 2 and not shown:
        return
    else:
        tiles = [token.turned for token in scan(shown or "")]
        if len(cells) != 2 or len(tiles) != 1 or not (halves := tiles[0]):
            raise InputError(_EXPECTED, place)
        ways = [list(halves), list(reversed(halves))]  # backwards only where the board says so
    for way in ways:
        if all(known.get(cell, number) == number for cell, number in zip(cells, way, strict=True)):
            known.update(zip(cells, way, strict=True))
            return
    raise InputError(f"{'-'.join(map(cell_name, cells))} does not show {shown}", place)


def settle_placed(board: Board, dominoes: Iterable[Domino]) -> tuple[Domino, ...]:
    """Put placed tiles in order, refusing any that are astray or overlap."""
    placed = tuple(sorted({(min(pair), max(pair)) for pair in dominoes}))
    try:
        board.check_placed(placed)
    except IllegalSolution as fault:
        raise InputError(f"among the placed tiles, {fault}") from None
    return placed


def spell_placed(dominoes: Iterable[Domino]) -> list[str]:
    """Return the `placed:` line, if there is anything to put on it."""
    names = ", ".join(map(domino_name, dominoes))
    return [f"placed: {names}"] if names else []


def grid_from_json(value: object) -> Grid:
    if not isinstance(value, list) or not all(isinstance(row, list) for row in value):
        raise InputError('"grid" must be rows of numbers, with null off the board')
    if max([len(value), *map(len, value)]) > MAX_SIDE:
        raise InputError(f"a board has at most {MAX_SIDE} rows and columns")
    return tuple(
        tuple(n if n is None else in_range('a number in "grid"', n, 0, MAX_NUMBER) for n in row)
        for row in value
    )


def cell_from_json(value: object) -> Cell:
    match value:
        case [row, column]:
            last = MAX_SIDE - 1
            return in_range("a row", row, 0, last), in_range("a column", column, 0, last)
    raise InputError(f"expected a cell as [row, column], not {quote(value)}")


def dominoes_from_json(value: object, key: str = "dominoes") -> tuple[Domino, ...]:
    if not isinstance(value, list) or not all(isinstance(d, list) and len(d) == 2 for d in value):
        raise InputError(f'"{key}" must be pairs of cells')
    in_range(f'the length of "{key}"', len(value), 0, MAX_SIDE**2 // 2)
    return tuple((cell_from_json(a), cell_from_json(b)) for a, b in value)
