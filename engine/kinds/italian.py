"""Italian: lay any tile, and try to bring the running total to a milestone."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Self

from dominolab.engine.line import moves as line_moves
from dominolab.engine.line.leading import leads, why_not_lead
from dominolab.engine.position import Move, Position, read_words
from dominolab.errors import IllegalSolution
from dominolab.notation import parse_tile
from dominolab.tiles import Tile


@dataclass(frozen=True, kw_only=True)
class ItalianPosition(Position):
    """A move is a tile."""

    played: tuple[Tile, ...] = ()

    @classmethod
    def split_moves(cls, text: str) -> list[str]:
        return line_moves.split_moves(text)

    @property
    def total(self) -> int:
        return sum(tile.pips for tile in self.played)

    def laid(self) -> tuple[Tile, ...]:
        return self.played

    def _key(self) -> Hashable:
        return self.hands, self.player, self.scores

    def _begin(self) -> Self:
        return self._with(player=next(iter(self._list_moves().values())), counted=True)

    def _list_moves(self) -> dict[Move, int]:
        if self.played:
            return dict.fromkeys(self._held(), self.player)
        return dict(leads(self.rules, self.hands, self.player, self.unseen()).items())

    def _interpret(self, text: str) -> tuple[Move, int]:
        tile = parse_tile(*read_words(text, "(T)", "'3-6'"))
        if tile in self._options():
            return tile, self._options()[tile]
        if self.played or self.rules.lead == "any":
            self._check_held(tile)
        allowed = leads(self.rules, self.hands, self.player, self.unseen())
        raise IllegalSolution(why_not_lead(tile, self.rules, allowed))

    def _after(self, tile: Tile, seat: int) -> Self:
        now = self._with(player=seat)
        now = now._with(hands=now._without(tile), played=(*self.played, tile), player=now._next())
        if tile.pips and now.total in self.rules.milestones:  # 0-0 does not hit it again
            now = now._scored(seat, self.rules.milestones.index(now.total) + 1)
        return now if any(now.hands) else now._ended_on_points("all hands are empty")
