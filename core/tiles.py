"""Tiles, lines and sets."""

from collections.abc import Iterable, Sequence
from itertools import starmap
from operator import le
from typing import NamedTuple, TypeAlias

from dominolab.errors import in_range

MAX_NUMBER = 99

_TOP_NAMES = """zero one two three four five six seven eight nine ten eleven twelve thirteen
fourteen fifteen sixteen seventeen eighteen"""


class Tile(NamedTuple):
    """A tile that has no direction. `Tile.of` takes its halves in either order."""

    low: int
    high: int

    @classmethod
    def of(cls, a: int, b: int) -> "Tile":
        """Return the tile with these halves, in either order."""
        return cls(a, b) if a <= b else cls(b, a)

    @property
    def pips(self) -> int:
        """The sum of its halves."""
        return self.low + self.high

    @property
    def is_double(self) -> bool:
        """Whether its halves are equal."""
        return self.low == self.high

    def other(self, number: int) -> int:
        """Return the half opposite `number`."""
        return self.pips - number

    def __str__(self) -> str:
        return f"{self.low}-{self.high}"


class Turned(NamedTuple):
    """A tile the way it lies in a line."""

    left: int
    right: int

    @property
    def tile(self) -> Tile:
        """The tile, without its direction."""
        return Tile.of(self.left, self.right)

    def __str__(self) -> str:
        return f"{self.left}-{self.right}"


Line: TypeAlias = tuple[Turned, ...]


def as_tile(halves: tuple[int, int]) -> Tile:
    """Return two numbers as a Tile, which is the same object if they are one already."""
    return halves if type(halves) is Tile and halves[0] <= halves[1] else Tile.of(*halves)


def are_tiles(items: Sequence[tuple[int, int]]) -> bool:
    """Tell, quickly, whether `as_tile` would change none of these."""
    return {*map(type, items)} <= {Tile} and all(starmap(le, items))


def full_set(top: int = 6) -> list[Tile]:
    """Return the double-`top` set in order: 0-0, 0-1, ..., 0-top, 1-1, ..., top-top."""
    numbers = range(in_range("the top", top, 0, MAX_NUMBER) + 1)
    return [Tile(low, high) for low in numbers for high in numbers[low:]]


def set_size(top: int) -> int:
    return (int(top) + 1) * (int(top) + 2) // 2


def set_name(top: int) -> str:
    names = _TOP_NAMES.split()
    return f"double-{names[top] if top < len(names) else top}"


def ends_of(line: Sequence[Turned]) -> tuple[int, ...]:
    """Return the left and right ends of a line; an empty line has none."""
    return (line[0].left, line[-1].right) if line else ()


def odd_numbers(tiles: Iterable[tuple[int, int]]) -> list[int]:
    """Return the numbers that occur an odd number of times, smallest first.

    Inside a line the halves pair up, so only its two ends can be such numbers.

    >>> odd_numbers([Tile(1, 2), Tile(2, 2), Tile(2, 5)])
    [1, 5]
    """
    odd: set[int] = set()
    for a, b in tiles:
        odd ^= {a} ^ {b}
    return sorted(odd)


def spell(tiles: Iterable[Tile | Turned]) -> str:
    """Write tiles in the standard notation: '3-6 6-1'."""
    return " ".join([f"{a}-{b}" for a, b in tiles])
