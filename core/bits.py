"""Sets of small numbers, each an int with a bit for every member."""

from collections.abc import Iterable
from functools import lru_cache, reduce
from operator import or_


@lru_cache(maxsize=1 << 15)
def members(bits: int) -> tuple[int, ...]:
    """List a set.

    >>> members(0b1010)
    (1, 3)
    """
    return tuple([n for n in range(bits.bit_length()) if bits >> n & 1])


def set_of(numbers: Iterable[int]) -> int:
    return union(1 << n for n in numbers)


def union(sets: Iterable[int]) -> int:
    return reduce(or_, sets, 0)


def span(least: int, most: int) -> int:
    """Return the numbers from `least` to `most`, without any below 0."""
    least = max(least, 0)
    return (1 << most + 1) - (1 << least) if most >= least else 0


def lowest(bits: int) -> int:
    return (bits & -bits).bit_length() - 1


def highest(bits: int) -> int:
    return bits.bit_length() - 1


def is_single(bits: int) -> bool:
    return bits.bit_count() == 1
