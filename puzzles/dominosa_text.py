"""Reading Dominosa grids as people type them, and as puzzle programs write them."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from math import isqrt
from typing import NamedTuple

from dominolab.errors import InputError, Place, quote
from dominolab.puzzles import tatham
from dominolab.puzzles.board import Board, Domino, domino_name
from dominolab.puzzles.grid_text import GridText, Piece, read_grid_texts
from dominolab.puzzles.grids import read_cells
from dominolab.puzzles.placements import pieces_of, read_placements
from dominolab.streams import Text
from dominolab.tiles import set_name, set_size

MAX_TOP = 40

Parts = tuple[Board, bytes, list[Domino]]


class SavedGame(NamedTuple):
    place: Place
    values: dict[str, list[str]]


def grid_texts(text: Text) -> Iterator[GridText | SavedGame]:
    """Yield each grid. A size line, or the end of a full rectangle, also starts the next."""
    if tatham.is_save_file(text.head):
        yield from (SavedGame(*each) for each in tatham.read_save_files(text.lines()))
        return
    for each in read_grid_texts(text.lines(), tatham.is_id):
        if not each.rows and each.find("id")[1:]:
            yield from (GridText(labels=[("id", piece)]) for piece in each.find("id"))
            continue
        sizes = [at for at, row in enumerate(each.rows[:-2]) if _is_size(row, each.rows[at + 1])]
        bounds = pairwise([-1, *sizes, len(each.rows)])
        groups = [rows for a, b in bounds for rows in _rectangles(each.rows[a + 1 : b])] or [[]]
        yield from (GridText(rows, titles=each.titles) for rows in groups[:-1])
        yield GridText(groups[-1], each.labels, each.titles)


def from_id(text: str) -> Parts:
    stated, numbers = tatham.read_id(text)
    top = top_for(len(numbers), stated)
    return Board.rectangle(top + 1, top + 2), numbers, []


def _from_save_file(place: Place, values: dict[str, list[str]]) -> GridText:
    """Restate a saved game as an ID with its placed tiles."""
    game_id, pairs = tatham.saved_game(values)
    width = from_id(game_id)[0].width
    placed = ", ".join(domino_name((divmod(a, width), divmod(b, width))) for a, b in pairs)
    return GridText(labels=[("id", Piece(game_id, place)), ("placed", Piece(placed, place))])


def from_text(text: GridText | SavedGame, placed: str | bytes | None) -> Parts:
    text = _from_save_file(*text) if isinstance(text, SavedGame) else text
    text.check_labels(("placed", "id"))
    ids = [piece.text.strip(" \t,;\"'") for piece in text.find("id")]
    if len(text.rows) == 1 and re.fullmatch(r"\S+", row := text.rows[0].text.strip(" \t,;\"'")):
        board, numbers, dominoes = from_id(row) if "," not in row else _from_rows(text.rows)
    elif text.rows:
        board, numbers, dominoes = _from_rows(text.rows)
    elif ids:
        board, numbers, dominoes = from_id(ids[0])
    else:
        found = f", not {quote(text.titles[-1].text.strip())}" if text.titles else ""
        raise InputError(f"expected a grid of numbers or a game ID{found}")
    if any(from_id(each)[:2] != (board, numbers) for each in ids):
        raise InputError("the ID is not that of the grid above it", text.find("id")[0].place)
    pieces = [*text.find("placed"), *pieces_of(placed)]
    shown = dict(zip(board.cells, numbers, strict=True)) if pieces else {}
    return board, numbers, dominoes + read_placements(pieces, board, shown)[1]


@lru_cache(maxsize=128)
def top_for(cells: int, top: int | None = None) -> int:
    """Return the top of the set that has so many halves, or say how many are needed."""
    top = max(0, (isqrt(4 * cells + 1) - 2) // 2) if top is None else top
    if top > MAX_TOP:
        raise InputError(f"the largest set is double-forty, with {2 * set_size(MAX_TOP):,} cells")
    if cells != 2 * set_size(top):
        raise InputError(
            f"the grid has {cells} cells, and {set_name(top)} needs {2 * set_size(top)}"
        )
    return top


def _from_rows(rows: list[Piece]) -> Parts:
    cells = read_cells(rows)
    numbers = {cell: number for cell, number in cells.numbers.items() if number is not None}
    if len(rows) == 1 and len(numbers) == len(cells.numbers) and not any(r for r, _ in numbers):
        top = top_for(len(numbers))  # all on one line, so in the usual rectangle
        return Board.rectangle(top + 1, top + 2), bytes(numbers.values()), []
    try:
        top_for(len(numbers))
    except InputError as error:
        lengths = Counter(row for row, _ in numbers)
        usual = Counter(lengths.values()).most_common(1)[0][0] if lengths else 0
        if len(odd := [row for row in lengths if lengths[row] != usual]) != 1:
            raise
        place = next(place for (row, _), place in cells.places.items() if row == odd[0])
        cause = f"{error.cause}: row {odd[0] + 1} has {lengths[odd[0]]} numbers, not {usual}"
        raise InputError(cause, place._replace(column=None)) from None
    board = Board(tuple(numbers))
    return board, bytes(numbers[cell] for cell in board.cells), cells.dominoes


def _width(row: Piece) -> int:
    words = re.findall(r"\d+", row.text)
    return (
        len(words) if words[1:] and "[" not in row.text else len(re.findall(r"\[\d+]|\d", row.text))
    )


def _is_size(row: Piece, below: Piece) -> bool:
    match = re.fullmatch(r"\W*(\d\d?)(?:[\s,;]+|\s*[x×]\s*)(\d\d?)\W*", row.text)
    return bool(match and _width(below) > 2 and _width(below) in map(int, match.groups()))


def _rectangles(rows: list[Piece]) -> list[list[Piece]]:
    widths = set(map(_width, rows))
    width = widths.pop() if len(widths) == 1 and not any("." in row.text for row in rows) else 0
    for height in (width - 1, width + 1) if width > 2 else ():
        highest = max(map(int, re.findall(r"\d", rows[0].text + rows[-1].text)))
        if len(rows) > width + 1 and not len(rows) % height and highest <= width:
            return [rows[at : at + height] for at in range(0, len(rows), height)]
    return [rows] if rows else []
