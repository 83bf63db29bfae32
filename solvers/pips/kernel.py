"""A Pips puzzle in the kernel's terms."""

from functools import cache
from typing import TYPE_CHECKING

from dominolab.puzzles.tilings.pips import Pips
from dominolab.search import Deadline

if TYPE_CHECKING:
    from dominolab.solvers.pips._kernel import Search

_ANY = 10_000
# For each rule: the kernel's number for it, and its least and most sums as offsets from the target.
_RULES = {
    "sum": (0, 0, 0),
    "less": (0, -_ANY, -1),
    "greater": (0, 1, _ANY),
    "equals": (1, 0, _ANY),
    "unequal": (2, 0, _ANY),
}


@cache
def _search_class() -> type["Search"]:
    """Load the kernel at first use. An import statement is too slow to run for every search."""
    from dominolab.solvers.pips._kernel import Search

    return Search


def search_for(
    puzzle: Pips,
    deadline: Deadline,
    without_pair: tuple[int, int] | None = None,
    without_number: tuple[int, int] | None = None,
) -> "Search":
    """Return the search, perhaps with one pair of cells, or one (cell, number), ruled out."""
    board, index = puzzle.board, puzzle.board.index
    allowed, free, regions = [2**31 - 1] * len(index), dict(index), []
    for cell, number in puzzle.numbers.items():
        allowed[index[cell]] = 1 << number
    if without_number:
        allowed[without_number[0]] &= ~(1 << without_number[1])
    for cells, rule, target in puzzle.regions:
        kind, least, most = _RULES[rule]
        regions.append(
            (kind, (target or 0) + least, (target or 0) + most, list(map(free.pop, cells)))
        )
    regions += [(0, 0, _ANY, [at]) for at in free.values()]
    pairs = board.pairs(puzzle.placed)
    if without_pair and without_pair in pairs:
        pairs.remove(without_pair)
    return _search_class()(
        allowed, [(r + c) % 2 for r, c in board.cells], pairs, regions, puzzle.tiles, deadline
    )
