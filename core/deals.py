"""Numbered deals, which mean the same on every machine and in every release."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import TypeVar

from dominolab.errors import in_range
from dominolab.tiles import Tile, Turned, full_set

LAST_DEAL = 2**64 - 1

T = TypeVar("T")


def splitmix64(state: int) -> Iterator[int]:
    """Yield the SplitMix64 sequence (Steele, Lea and Flood, OOPSLA 2014)."""
    while True:
        z = state = (state + 0x9E3779B97F4A7C15) % 2**64
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        z = (z ^ z >> 27) * 0x94D049BB133111EB % 2**64
        yield z ^ z >> 31


def deal(number: int, top: int = 6) -> list[Tile]:
    """Return the double-`top` set in the order of deal `number`, from 0 to 2**64 - 1.

    >>> print(*deal(1)[:4])
    3-6 0-3 0-4 0-1
    """
    return next(shuffles(number, full_set(top)))


def shuffles(number: int, in_order: Sequence[Tile]) -> Iterator[list[Tile]]:
    """Yield the numbered deal, then its tiles shuffled again from where the generator stands."""
    random = splitmix64(in_range("the deal number", number, 0, LAST_DEAL))
    tiles = list(in_order)
    while True:
        _shuffle(tiles, random)
        yield tiles.copy()


def turned_deal(number: int, in_order: Sequence[Tile]) -> list[Turned]:
    """Return a numbered deal of these tiles, each in the direction that the number gives it.

    >>> print(*turned_deal(1, full_set())[:6])
    6-3 0-3 4-0 1-0 3-1 1-6
    """
    random = splitmix64(in_range("the deal number", number, 0, LAST_DEAL))
    tiles = list(in_order)
    _shuffle(tiles, random)
    return [Turned(high, low) if next(random) >> 63 else Turned(low, high) for low, high in tiles]


def _shuffle(tiles: list[Tile], random: Iterator[int]) -> None:
    for i in range(len(tiles) - 1, 0, -1):
        j = (next(random) >> 32) * (i + 1) >> 32
        tiles[i], tiles[j] = tiles[j], tiles[i]


def cut(tiles: Sequence[T], top: int, rows: int | None = None) -> tuple[tuple[T, ...], ...]:
    """Cut a deal into consecutive rows, by default top // 2 + 1. The first take any extra tile."""
    rows = (
        int(top) // 2 + 1 if rows is None else in_range("the number of rows", rows, 1, len(tiles))
    )
    length, extra = divmod(len(tiles), rows)
    bounds = accumulate((length + (row < extra) for row in range(rows)), initial=0)
    return tuple(tuple(tiles[start:stop]) for start, stop in pairwise(bounds))
