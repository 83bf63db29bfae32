"""Dominosa: split a grid of numbers into the tiles of one set, each once."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial
from operator import getitem, itemgetter
from typing import Any, Self

from dominolab.errors import InputError, listing
from dominolab.puzzles import dominosa_text, tatham
from dominolab.puzzles.base import Entry, Puzzle, check_answered, entries
from dominolab.puzzles.board import Board, Cell, Domino, Grid, Layout, numbers_in
from dominolab.puzzles.dominosa_text import top_for
from dominolab.puzzles.grid_text import GridText
from dominolab.puzzles.placements import (
    dominoes_from_json,
    grid_from_json,
    settle_placed,
    spell_placed,
)
from dominolab.records import Record
from dominolab.streams import Data, Text
from dominolab.tiles import Tile, full_set, set_name


@dataclass(frozen=True)
class Dominosa(Puzzle):
    """A board, the number in each of its cells in reading order, and any tiles already `placed`.
    The numbers run from 0, or from 1.

    >>> print(Dominosa.parse("0 1 1 / 0 0 1"))
    1:011001
    """

    name = "dominosa"

    board: Board
    numbers: bytes
    placed: tuple[Domino, ...] = ()

    def __post_init__(self) -> None:
        if self.placed != ():
            object.__setattr__(self, "placed", settle_placed(self.board, self.placed))
        top, lowest = top_for(len(self.board.cells)), self.lowest
        counts = set(map(self.numbers.count, range(lowest, lowest + top + 1)))
        if counts != {top + 2} or len(self.numbers) != len(self.board.cells):
            raise InputError(_miscount(self.numbers, top))

    @classmethod
    def from_grid(cls, grid: Sequence[Sequence[int | None]], placed: Sequence[Domino] = ()) -> Self:
        """Make a puzzle from rows of numbers, with None for a hole."""
        numbers = numbers_in(grid_from_json(list(map(list, grid))))
        return cls(Board(tuple(numbers)), bytes(numbers.values()), tuple(placed))

    @classmethod
    def parse(cls, data: Data, **options: Any) -> Self:
        if isinstance(data, str) and not options and ":" in data[:6] and tatham.is_id(data):
            board, numbers, _ = dominosa_text.from_id(data)  # the reader takes longer than solving
            return cls(board, numbers)
        return super().parse(data, **options)

    @property
    def top(self) -> int:
        return top_for(len(self.numbers))

    @property
    def lowest(self) -> int:
        return int(0 not in self.numbers)

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """The set that the grid splits into."""
        return tuple(Tile(a + self.lowest, b + self.lowest) for a, b in full_set(self.top))

    @property
    def grid(self) -> Grid:
        return self.board.grid(self.numbers)

    @property
    def game_id(self) -> str | None:
        """The ID that Tatham's program opens, if the puzzle has its shape and numbers."""
        usual = self.board == Board.rectangle(self.top + 1, self.top + 2) and not self.lowest
        return tatham.write_id(self.top, self.numbers) if usual else None

    @cached_property
    def shown(self) -> dict[Cell, int]:
        return dict(zip(self.board.cells, self.numbers, strict=True))

    def __str__(self) -> str:
        return "\n".join([self.game_id or self.board.spell(self.shown), *spell_placed(self.placed)])

    def check(self, layout: Layout, /) -> None:
        self.board.check_numbers(layout.numbers, self.shown)
        self.board.check_tiles(layout, self.tiles, self.placed)

    def _checked(self, partners: Sequence[int]) -> Layout:
        """Return the layout in which each cell has this partner, once it has been checked. It is
        sound if partners are mutual neighbours, and each number meets each."""
        numbers, of_partners = self.numbers, itemgetter(*partners)
        try:
            dominoes = tuple(filter(None, map(getitem, self.board._places, partners)))
        except KeyError:  # a partner is no neighbour
            dominoes = ()
        meetings = bytearray(2 * len(numbers))  # two bytes for each cell: this is a hot spot
        meetings[::2], meetings[1::2] = numbers, bytes(of_partners(numbers))
        if not (
            dominoes
            and of_partners(partners) == _in_order(len(numbers))
            and len(set(memoryview(meetings).cast("H"))) == (self.top + 1) ** 2
            and not self.placed
        ):
            self.check(Layout(self.grid, self.board.dominoes(partners)))
        return Layout(self.grid, dominoes)

    def _judge(self, record: Record) -> str:
        check_answered(record, "dominoes")
        dominoes = dominoes_from_json(record["dominoes"]) if "dominoes" in record else self.placed
        if not dominoes:
            raise InputError("there is nothing to verify: add 'placed:' or --placed")
        self.check(
            Layout(grid_from_json(record["grid"]) if "grid" in record else self.grid, dominoes)
        )
        return f"the tiles cover the grid, and are the {len(dominoes)} of the set"

    @classmethod
    def _from_record(cls, record: Record, **options: Any) -> Self:
        if "puzzle" in record or "grid" not in record:
            return super()._from_record(record, **options)
        return cls.parse(str(cls.from_grid(grid_from_json(record["grid"]))), **options)

    @classmethod
    def _read_text(cls, text: Text, **options: Any) -> Iterator[Entry[Self] | InputError]:
        def build(
            each: GridText | dominosa_text.SavedGame,
            placed: str | bytes | None = None,
            top: int | None = None,
        ) -> tuple[Self, Record]:
            board, numbers, dominoes = dominosa_text.from_text(each, placed)
            top_for(len(numbers), top)
            return cls(board, numbers, tuple(dominoes)), {}

        return entries(dominosa_text.grid_texts(text), partial(build, **options))


@cache
def _in_order(size: int) -> tuple[int, ...]:
    return tuple(range(size))


def _miscount(numbers: bytes, top: int) -> str:
    counts = Counter(numbers)
    lowest = int(counts[top + 1] > counts[0])
    counts.subtract(dict.fromkeys(range(lowest, lowest + top + 1), top + 2))
    often = listing(f"{n} ({extra} too many)" for n, extra in sorted(counts.items()) if extra > 0)
    seldom = listing(f"{n} ({-extra} too few)" for n, extra in sorted(counts.items()) if extra < 0)
    return (
        f"{set_name(top)} has each number {top + 2} times; too often: {often}; too seldom: {seldom}"
    )
