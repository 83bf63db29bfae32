"""Dominance: share each drawn tile's points out to a row, and win rows without overdoing it."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import NamedTuple, Self

from dominolab.engine.position import Pile, PositionOf, read_words
from dominolab.engine.rules import Rules
from dominolab.errors import IllegalSolution, InputError
from dominolab.notation import parse_tile
from dominolab.tiles import Tile, full_set


class Assign(NamedTuple):
    """Giving a tile to the row that one half names. The other half is added to that row."""

    tile: Tile
    row: int

    @property
    def where(self) -> str:
        return f"to row {self.row}"

    def __str__(self) -> str:
        return f"{self.tile} {self.where}"


def row_points(own: int, other: int, both_count: bool) -> int:
    """Return what a row scores for the player who has `own` points in it. With more than twice
    the opponent's, nobody wins the row, unless the opponent has nothing in it."""
    wins = own > other and (own <= 2 * other or not other)
    if not wins:
        return 0
    return own + other if both_count else own


@dataclass(frozen=True, kw_only=True)
class DominancePosition(PositionOf[Assign, None]):
    _move_types = (Assign,)

    assigned: tuple[Assign, ...] = ()
    rows: tuple[tuple[int, ...], ...] = ()  # by seat, then by row from 1

    @classmethod
    def tiles_of(cls, rules: Rules) -> list[Tile]:
        return [Tile(low + 1, high + 1) for low, high in full_set(rules.top)]

    def laid(self) -> list[Tile]:
        return [move.tile for move in self.assigned]

    def _key(self) -> Hashable:
        return self.rows, len(self.stock)

    def _begin(self) -> Self:
        return self._with(rows=((0,) * (self.rules.top + 1),) * 2)

    def _face_up(self, seat: int) -> Pile:
        return self.stock[:1] if seat == self.player else ()

    def _drawn(self) -> list[Tile]:
        return [self.stock[0]] if self.stock[0] else self.unseen()

    def _list_moves(self) -> dict[Assign, None]:
        return dict.fromkeys(Assign(tile, row) for tile in self._drawn() for row in tile)

    def _interpret(self, text: str) -> tuple[Assign, None]:
        typed, row = read_words(text, r"(?:(T) (?:to |on |in )?)?row (N)", "'3-5 to row 5'")
        if not (tile := parse_tile(typed) if typed else self.stock[0]):
            raise InputError("the stock is not shown, so name the tile: '3-5 to row 5'")
        if tile not in self._drawn():
            raise IllegalSolution(f"the tile drawn can't be {tile}")
        if int(row) not in tile:
            raise IllegalSolution(f"{tile} has no {row}, so it can't go to that row")
        return Assign(tile, int(row)), None

    def _after(self, move: Assign, how: None) -> Self:
        rows = list(map(list, self.rows))
        rows[self.player][move.row - 1] += move.tile.other(move.row)
        now = self._with(
            rows=tuple(map(tuple, rows)),
            assigned=(*self.assigned, move),
            stock=self.stock[1:],
            player=self._next(),
        )
        if now.stock:
            return now
        for seat in 0, 1:
            pairs = zip(rows[seat], rows[1 - seat], strict=True)
            points = sum(row_points(*pair, self.rules.both_count) for pair in pairs)
            now = now._with(totals=None)._scored(seat, points)  # both count before a target does
        return now._with(totals=self.totals)._ended_on_points("every tile has been drawn")
