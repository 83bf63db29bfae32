"""Checking a solution of a Dominosa up to double-nine, a whole row of bytes at a time. A loop over
its tiles would take longer than solving does."""

from functools import lru_cache
from operator import itemgetter

from dominolab.puzzles.tilings.board import Board, Domino

# A mark for each number up to ten. No two pairs of them have the same sum, which fits in a byte.
_MARKS = bytes([0, 1, 4, 13, 28, 33, 47, 54, 64, 70, 72]).ljust(256, b"\0")
_CELLS = bytes(range(256))


@lru_cache(maxsize=16)
def _places(board: Board) -> tuple[list[Domino], bytes, bytes]:
    """Return the cells of each of the board's pairs, and tables of their two positions."""
    pairs = board.pairs()
    firsts, seconds = (bytes(each).ljust(256) for each in zip(*pairs, strict=True))
    return [(board.cells[a], board.cells[b]) for a, b in pairs], firsts, seconds


def dominoes_at(board: Board, numbers: bytes, places: bytes) -> tuple[tuple[Domino, ...], bool]:
    """Return the cells of the board's pairs that have these positions, and whether tiles there
    cover each cell once and all differ, which makes them the set."""
    dominoes, firsts, seconds = _places(board)
    cells, size = places.translate(firsts) + places.translate(seconds), len(places)
    covers = len(cells) == len(numbers) and not _CELLS[: len(cells)].translate(None, cells)
    marks = cells.translate(numbers.translate(_MARKS).ljust(256))
    sums = int.from_bytes(marks[:size]) + int.from_bytes(marks[size:])
    laid = itemgetter(*places)(dominoes) if size > 1 else tuple(dominoes[at] for at in places)
    return laid, covers and len(set(sums.to_bytes(size))) == size
