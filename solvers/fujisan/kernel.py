"""Handing a position to the kernel, which keeps the pawns as a set of bits."""

from itertools import chain
from typing import TYPE_CHECKING

from dominolab.puzzles.patiences.fujisan import Fujisan, Pawns

if TYPE_CHECKING:
    from dominolab.solvers.fujisan._kernel import Search


def new_search(sideways: bool) -> "Search":
    from dominolab.solvers.fujisan._kernel import Search

    return Search(sideways)


def packed(puzzle: Fujisan) -> tuple[bytes, int]:
    return bytes(chain(*puzzle.rows)), to_bits(puzzle.pawns)


def to_bits(pawns: Pawns) -> int:
    return sum(1 << 16 * int(row) + int(column) + 1 for row, column in pawns)


def to_pawns(bits: int) -> Pawns:
    return frozenset((at // 16, at % 16 - 1) for at in range(32) if bits >> at & 1)
