"""What an explanation calls the cells, regions and numbers of a Pips board."""

from collections.abc import Iterable

from dominolab.bits import highest, lowest, members, span
from dominolab.errors import listing
from dominolab.puzzles.tilings.board import Board, Cell, cell_name
from dominolab.puzzles.tilings.pips import Pips
from dominolab.puzzles.tilings.regions import Region

_COUNTS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def region_names(puzzle: Pips) -> list[str]:
    """Name each region by its rule and place. Where the place is not enough, or the region is one
    cell, its first cell is given.

    >>> region_names(Pips.parse("aa# / ### / bb# / ##c; a=3, b=, c>4; 1-2 2-2 2-5 0-0 1-1 3-3"))
    ['the 3 at the top left', 'the = region on the left', 'the >4 at r4c3']
    """
    named = [(_sign(each), _place(puzzle.board, each.cells)) for each in puzzle.regions]
    return [
        f"the {sign} {place}"
        if len(region.cells) > 1 and named.count((sign, place)) == 1
        else f"the {sign} at {cell_name(region.cells[0])}"
        for region, (sign, place) in zip(puzzle.regions, named, strict=True)
    ]


def _sign(region: Region) -> str:
    return {"equals": "= region", "unequal": "all-different region"}.get(region.rule, region.sign)


def _place(board: Board, cells: tuple[Cell, ...]) -> str:
    def third(axis: int) -> int:
        first, last = (end(cell[axis] for cell in board.cells) for end in (min, max))
        middle = sum(cell[axis] for cell in cells) / len(cells)
        thirds = 3 * (middle - first + 0.5) / (last - first + 1)
        return 0 if thirds <= 1 else 1 if thirds < 2 else 2

    return (
        ("at the top left", "at the top", "at the top right"),
        ("on the left", "in the middle", "on the right"),
        ("at the bottom left", "at the bottom", "at the bottom right"),
    )[third(0)][third(1)]


def either(numbers: int) -> str:
    """Spell a set of numbers as alternatives.

    >>> either(0b1000), either(0b1010), either(0b11110)
    ('3', '1 or 3', '1 to 4')
    """
    if numbers.bit_count() > 2 and numbers == span(lowest(numbers), highest(numbers)):
        return f"{lowest(numbers)} to {highest(numbers)}"
    return listing(members(numbers), 20, "or")


def in_words(count: int) -> str:
    return _COUNTS[count] if count < len(_COUNTS) else str(count)


def halves(count: int, kind: int) -> str:
    """Count halves of one number, or of several.

    >>> halves(2, 0b1), halves(1, 0b1100000)
    ('two 0s', 'one half of 5 or 6')
    """
    if kind.bit_count() == 1:
        return f"{in_words(count)} {highest(kind)}{'' if count == 1 else 's'}"
    return f"{in_words(count)} {'half' if count == 1 else 'halves'} of {either(kind)}"


def cell_list(cells: Iterable[Cell], word: str = "and") -> str:
    return listing(map(cell_name, cells), 9, word)
