"""Concentration as a game: take turns to show two tiles."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple, Self

from dominolab.deals import cut
from dominolab.engine.position import Move, PositionOf, read_words
from dominolab.errors import IllegalSolution, InputError
from dominolab.notation import parse_tile
from dominolab.tiles import Tile

_SPOT = r"(T|r\d\d?c\d\d?)"


class Show(NamedTuple):
    """Turning up two tiles, the lower first."""

    first: Tile
    second: Tile

    @property
    def tile(self) -> None:
        return None

    def __str__(self) -> str:
        return f"{self.first} and {self.second}"


@dataclass(frozen=True, kw_only=True)
class ConcentrationPosition(PositionOf[Show, None]):
    """`layout` is the deal in reading order, so that a move may name places as well as tiles."""

    _move_types = (Show,)

    layout: tuple[Tile | None, ...] = ()
    taken: tuple[Tile, ...] = ()

    def laid(self) -> tuple[Tile, ...]:
        return self.taken

    def _begin(self) -> Self:
        return self._with(layout=self.stock, stock=tuple(self.tiles_of(self.rules)))

    def _list_moves(self) -> dict[Show, None]:
        return dict.fromkeys(Show(*pair) for pair in combinations(filter(None, self.stock), 2))

    def _worth_trying(self) -> list[Move]:
        """Return one matching pair. With the tiles open, all pairs are equally good."""
        pairs = combinations(filter(None, self.stock), 2)
        return [next(Show(a, b) for a, b in pairs if a.pips + b.pips == 2 * self.rules.top)]

    def _key(self) -> Hashable:
        return len(self.stock), self.player, self.scores  # the count of tiles gives that of pairs

    def _find(self, move: Move | Tile | str) -> tuple[Show, None]:
        """Check a move without listing all the pairs, which would take longer than making it."""
        if isinstance(move, Show) and not self.result:
            first, second = move
            if first < second and first in self.stock and second in self.stock:
                return move, None
        return super()._find(move)

    def _interpret(self, text: str) -> tuple[Show, None]:
        spots = read_words(text, f"{_SPOT}(?: and| \\+)? {_SPOT}", "'0-0 and 6-6' or 'r1c1 r2c5'")
        first, second = sorted(map(self._tile_at, spots))
        if first == second:
            raise IllegalSolution(f"a turn shows two tiles, not {first} twice")
        return Show(first, second), None

    def _tile_at(self, spot: str) -> Tile:
        rows = enumerate(cut(self.layout, self.rules.top), 1)
        places = {f"r{r}c{c}": tile for r, row in rows for c, tile in enumerate(row, 1)}
        tile = places.get(spot) if spot.startswith("r") else parse_tile(spot)
        if not tile and spot in places:
            raise InputError(f"the layout is not shown, so name the tile at {spot}")
        if not tile:
            raise IllegalSolution(f"no tile is known to lie at {spot}")
        if tile not in self.stock:
            raise IllegalSolution(
                f"{tile} " + ("has been taken" if tile in self.taken else "is not in the set")
            )
        return tile

    def _after(self, move: Show, how: None) -> Self:
        target = 2 * self.rules.top
        if move.first.pips + move.second.pips != target:
            return self._with(player=self._next())
        stock = tuple(tile for tile in self.stock if tile not in move)
        player = self.player if self.rules.match_again else self._next()
        now = self._with(stock=stock, taken=(*self.taken, *move), player=player)._scored(
            self.player, 2
        )
        pips = Counter(tile.pips for tile in stock if tile)
        if any(pips[target - each] >= (2 if 2 * each == target else 1) for each in pips):
            return now
        return now._ended_on_points("no pair is left")
