"""What an explanation calls the cells, regions and numbers of a Pips board."""

from collections import Counter
from collections.abc import Sequence

from dominolab.bits import highest, is_single, lowest, members, span
from dominolab.errors import listing
from dominolab.puzzles.tilings.board import cell_name
from dominolab.puzzles.tilings.regions import Region

_COUNTS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def region_name(region: Region) -> str:
    """Name a region by its rule and its first cell, which no other has.

    >>> region_name(Region(((0, 0), (0, 1)), "sum", 3))
    'the 3 region at r1c1'
    """
    sign = "all-different" if region.rule == "unequal" else region.sign
    return f"the {sign} region at {cell_name(region.cells[0])}"


def either(numbers: int) -> str:
    """Spell a set of numbers as alternatives.

    >>> either(0b1000), either(0b1010), either(0b11110)
    ('3', '1 or 3', '1 to 4')
    """
    if numbers.bit_count() > 3 and numbers == span(lowest(numbers), highest(numbers)):
        return f"{lowest(numbers)} to {highest(numbers)}"
    return listing(members(numbers), 20, "or")


def in_words(count: int) -> str:
    return _COUNTS[count] if count < len(_COUNTS) else str(count)


def halves(count: int, kind: int) -> str:
    """Count halves of one number, or of several.

    >>> halves(2, 0b1), halves(1, 0b1100000)
    ('two 0s', 'one half showing 5 or 6')
    """
    if kind.bit_count() == 1:
        return f"{in_words(count)} {highest(kind)}{'' if count == 1 else 's'}"
    return f"{in_words(count)} {'half' if count == 1 else 'halves'} showing {either(kind)}"


def amount(totals: int, most: int) -> str:
    """Spell the totals of some cells, which can't pass `most` anyway.

    >>> amount(0b100, 6), amount(0b111, 6), amount(0b1110000, 6)
    ('2', 'at most 2', 'at least 4')
    """
    if not is_single(totals) and totals == span(0, highest(totals)):
        return f"at most {highest(totals)}"
    if not is_single(totals) and totals == span(lowest(totals), max(most, highest(totals))):
        return f"at least {lowest(totals)}"
    return either(totals)


def spelt(numbers: Sequence[int]) -> str:
    """Spell out some halves.

    >>> spelt([6, 6, 6, 6, 5])
    'four 6s and a 5'
    """
    counts = Counter(numbers).most_common()
    article = {n: "an" if n in (8, 11, 18) else "a" for n in numbers}
    return listing((halves(k, 1 << n) if k > 1 else f"{article[n]} {n}" for n, k in counts), 20)
