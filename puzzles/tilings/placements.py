"""Reading what a user has put on a board, such as `3-6 at r1c1-r1c2`."""

import re
from collections.abc import Iterable, Mapping

from dominolab.errors import InputError, Place, quote
from dominolab.notation import scan
from dominolab.puzzles.text.grammar import Piece
from dominolab.puzzles.tilings.board import Board, Cell, Domino, cell_name, domino_name
from dominolab.streams import Text

_CELL = r"r \s? (\d{1,3}) \s? c \s? (\d{1,3})"
_PLACEMENT = rf"""(?ix) [\s,;"']* (?:
    (?: (?P<shown> [^\s,;"'ra][^;ra]{{0,12}}? ) \s* (?:at|@|=) \s* )?
    {_CELL} (?: \s? [-|/:+] \s? {_CELL} )? \b
)?"""
_WHERE = "in the placed tiles"  # which may be given apart from the puzzle's text
_EXPECTED = f"{_WHERE}, expected 'r1c1-r1c2', '3-6 at r1c1-r1c2' or '3 at r1c1'"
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
            if len(cells) == 2:
                dominoes.append((min(cells), max(cells)))
    return known, dominoes


def _put(
    known: dict[Cell, int], board: Board, cells: list[Cell], shown: str | None, place: Place
) -> None:
    if stray := [cell for cell in cells if cell not in board.index]:
        cause = f"{_WHERE}, {cell_name(stray[0])} is not on the board"
        raise InputError(cause, place, cells=stray[:1])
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
    cause = f"{_WHERE}, {'-'.join(map(cell_name, cells))} does not show {shown}"
    raise InputError(cause, place, cells=cells)


def spell_placed(dominoes: Iterable[Domino]) -> list[str]:
    """Return the `placed:` line, if there is anything to put on it."""
    names = ", ".join(map(domino_name, dominoes))
    return [f"placed: {names}"] if names else []
