"""Italian: lay any tile, and try to bring the running total to a milestone."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Self

from dominolab.engine.line import moves as line_moves
from dominolab.engine.line.leads import first_to_move, leads, opens_by_seat, why_not_lead
from dominolab.engine.position import Move, PositionOf, read_words
from dominolab.errors import IllegalSolution
from dominolab.notation import parse_tile
from dominolab.tiles import Tile


class Add(Tile):
    """Laying a tile, which adds its pips to the total. The move is equal to that tile."""

    __slots__ = ()

    @property
    def tile(self) -> Tile:
        return Tile(*self)


@dataclass(frozen=True, kw_only=True)
class ItalianPosition(PositionOf[Add, int]):
    """A move is a tile, and is listed with the seat that lays it."""

    _move_types = (Add,)

    added: tuple[Tile, ...] = ()

    @classmethod
    def split_moves(cls, text: str) -> list[str]:
        return line_moves.split_moves(text)

    @property
    def total(self) -> int:
        return sum(tile.pips for tile in self.added)

    def laid(self) -> tuple[Tile, ...]:
        return self.added

    def _key(self) -> Hashable:
        return self.hands, self.player, self.scores

    def _begin(self) -> Self:
        return self._with(player=first_to_move(self), counted=True)

    def _list_moves(self) -> dict[Add, int]:
        if self.added:
            return {Add(*tile): self.player for tile in self._held()}
        return {Add(*tile): seat for tile, seat in leads(self).items()}

    def _may_move(self, seat: int) -> bool:
        return seat == self.player or not (self.added or opens_by_seat(self))

    def _seat_of(self, move: Move) -> int:
        return self._find(move)[1]

    def _interpret(self, text: str) -> tuple[Add, int]:
        tile = parse_tile(*read_words(text, "(T)", "'3-6'"))
        if (move := Add(*tile)) in self._options:
            return move, self._options[move]
        if self.added or opens_by_seat(self):
            self._check_held(tile)
        raise IllegalSolution(why_not_lead(tile, self))

    def _after(self, move: Add, seat: int) -> Self:
        now, tile = self._with(player=seat, leader=self.leader if self.added else seat), move.tile
        now = now._with(hands=now._without(tile), added=(*self.added, tile), player=now._next())
        if tile.pips and now.total in self.rules.milestones:  # 0-0 does not hit it again
            now = now._scored(seat, self.rules.milestones.index(now.total) + 1)
        return now if any(now.hands) else now._ended_on_points("all hands are empty")
