"""The chance that picking evenly among the legal moves finishes a line, which grades it."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from math import lcm
from random import Random
from typing import TypeAlias

from dominolab.puzzles.lines.chain import Chain
from dominolab.puzzles.lines.speed import Speed
from dominolab.search import Deadline

_EXACT_UP_TO = {Chain: 12, Speed: 20}  # tiles; a line of Speed grows at only one end
_SAMPLE = 200  # random games, with more tiles


# A bit for each tile that is not laid, and the open ends, lowest first.
_Position: TypeAlias = tuple[int, tuple[int, ...]]


def random_play(puzzle: Chain | Speed, deadline: Deadline) -> tuple[Fraction, bool]:
    """Return the chance from an empty line, and whether it is exact, not a share of some games.

    >>> random_play(Chain.parse("1-2 2-2 2-3"), Deadline())
    (Fraction(2, 3), True)
    """
    game = _Game(puzzle)
    if (size := len(puzzle.tiles)) <= _EXACT_UP_TO[type(puzzle)]:
        certain: int = lcm(*range(1, 2 * size + 1)) ** size  # so that every chance is whole

        @cache
        def chance(position: _Position) -> int:
            if game.is_won(position):
                return certain
            after = [chance(each) for each in game.following(position)]
            return sum(after) // (len(after) or 1)

        return Fraction(chance(game.start), certain), True
    rng, wins = Random(0), 0
    for _ in range(_SAMPLE):
        deadline.check()
        position = game.start
        while not game.is_won(position) and (after := list(game.following(position))):
            position = rng.choice(after)
        wins += game.is_won(position)
    return Fraction(wins, _SAMPLE), False


class _Game:
    """The moves of a puzzle, on positions that are quick to make."""

    def __init__(self, puzzle: Chain | Speed) -> None:
        self._tiles = sorted(puzzle.tiles)
        self._speed = puzzle if isinstance(puzzle, Speed) else None
        first = puzzle.double if isinstance(puzzle, Speed) else puzzle.start
        self.start: _Position = ((1 << len(self._tiles)) - 1, () if first is None else (first,))
        # Each tile's bit, with that of an equal tile before it, which is always laid first.
        self._bits = [
            (1 << at, 1 << at - 1 if at and self._tiles[at - 1] == tile else 0)
            for at, tile in enumerate(self._tiles)
        ]
        self._joining: dict[int, list[tuple[int, int, int]]] = {}
        for tile, (bit, twin) in zip(self._tiles, self._bits, strict=True):
            for end in set(tile):
                self._joining.setdefault(end, []).append((bit, twin, tile.other(end)))

    def is_won(self, position: _Position) -> bool:
        left, ends = position
        if self._speed:
            return ends == (self._speed.double,) and position != self.start
        return not left

    def following(self, position: _Position) -> Iterator[_Position]:
        left, ends = position
        if not ends:
            for tile, (bit, twin) in zip(self._tiles, self._bits, strict=True):
                if not twin:
                    yield left ^ bit, tuple(tile)
        barred = self._too_soon(left)
        for end in sorted(set(ends)):
            kept = ends[1:] if end == ends[0] else ends[:1]
            for bit, twin, number in self._joining.get(end, ()):
                if left & bit and not left & twin and number != barred:
                    yield left ^ bit, tuple(sorted((*kept, number)))

    def _too_soon(self, left: int) -> int | None:
        """Return the number that would end a line of Speed before it is long enough."""
        if self._speed and len(self._tiles) - left.bit_count() + 1 < self._speed.least:
            return self._speed.double
        return None
