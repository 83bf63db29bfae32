"""Concentration as a game: take turns to show two tiles."""

from collections import Counter
from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple, Self

from dominolab.deals import cut
from dominolab.engine.position import Move, Pile, PositionOf, read_words
from dominolab.errors import IllegalSolution, InputError
from dominolab.notation import parse_tile
from dominolab.tiles import Tile, set_size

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


class Flip(NamedTuple):
    """Turning up the tiles at two places, such as r1c1, whatever they are."""

    first: str
    second: str

    @property
    def tile(self) -> None:
        return None

    def __str__(self) -> str:
        return f"{self.first} {self.second}"


@cache
def _places(top: int) -> dict[str, int]:
    """Return the name of each place, with its index in the layout."""
    rows = enumerate(cut(range(set_size(top)), top), 1)
    return {f"r{r}c{c}": index for r, row in rows for c, index in enumerate(row, 1)}


@lru_cache(maxsize=8)  # most turns take nothing, and leave the same places
def _flips(places: tuple[str, ...]) -> Mapping[Show | Flip, None]:
    return dict.fromkeys(map(Flip._make, combinations(places, 2)))


@dataclass(frozen=True, kw_only=True)
class ConcentrationPosition(PositionOf[Show | Flip, None]):
    """`layout` is the deal in reading order, and the stock the tiles that are left, in no telling
    order. A record lists its moves by their tiles. Once it is `face_down`, as a seat sees it, only
    the tiles that have been `turned` are known, and its moves are listed by their places."""

    _move_types = (Show, Flip)

    layout: Pile = ()
    taken: tuple[Tile, ...] = ()
    turned: frozenset[Tile] = frozenset()
    last_turn: Show | None = None
    face_down: bool = False

    @property
    def places_left(self) -> tuple[str, ...]:
        taken, places = set(self.taken), _places(self.rules.top)
        return tuple(place for place, index in places.items() if self.layout[index] not in taken)

    def known_at(self, place: str) -> Tile | None:
        """Return the tile that is known to lie, or to have lain, at a place such as r1c1."""
        if (index := _places(self.rules.top).get(place)) is None:
            raise IllegalSolution(f"no tile is known to lie at {place}")
        return self.layout[index]

    def laid(self) -> tuple[Tile, ...]:
        return self.taken

    def seen_by(self, seat: int) -> Self:
        if not (self.face_down or all(self.layout)):  # a record that gives no places to play by
            return self._with(layout=(None,) * len(self.layout))
        layout = tuple(tile if tile in self.turned else None for tile in self.layout)
        return self._with(layout=layout, stock=(None,) * len(self.stock), face_down=True)

    def _moves_seen(self, seen: Self) -> list[Move]:
        return seen.legal_moves()

    def _begin(self) -> Self:
        return self._with(layout=self.stock, stock=tuple(self.tiles_of(self.rules)))

    def _list_moves(self) -> Mapping[Show | Flip, None]:
        if self.face_down:
            return _flips(self.places_left)
        return dict.fromkeys(map(Show._make, combinations(filter(None, self.stock), 2)))

    def _key(self) -> Hashable:
        return len(self.stock), self.player, self.scores  # the count of tiles gives that of pairs

    def _find(self, move: Move | Tile | str) -> tuple[Show | Flip, None]:
        """Check a move without listing all the pairs, which would take longer than making it."""
        if isinstance(move, Flip) and not self.result:
            return self._turning(*move), None
        if isinstance(move, Show) and not self.result:
            first, second = move
            if first < second and first in self.stock and second in self.stock:
                return move, None
        return super()._find(move)

    def _interpret(self, text: str) -> tuple[Show | Flip, None]:
        example = "'r1c1 r2c5'" if self.face_down else "'0-0 and 6-6' or 'r1c1 r2c5'"
        first, second = read_words(text, f"{_SPOT}(?: and| \\+)? {_SPOT}", example)
        return self._turning(first, second), None

    def _turning(self, first: str, second: str) -> Show | Flip:
        """Return the move that turns two tiles, each given by its name or its place."""
        if self.face_down:
            places = sorted(
                map(self._place_of, (first, second)), key=_places(self.rules.top).__getitem__
            )
            move: Show | Flip = Flip(*places)
        else:
            move = Show(*sorted(map(self._tile_at, (first, second))))
        if move.first == move.second:
            raise IllegalSolution(f"a turn shows two tiles, not {first} twice")
        return move

    def _place_of(self, spot: str) -> str:
        if not spot.startswith("r"):
            if (tile := parse_tile(spot)) not in self.turned:
                raise IllegalSolution(f"{tile} has not been turned, so name a place")
            spot = list(_places(self.rules.top))[self.layout.index(tile)]
        if (known := self.known_at(spot)) in self.taken:
            raise IllegalSolution(f"{known} has been taken")
        return spot

    def _tile_at(self, spot: str) -> Tile:
        if not (tile := self.known_at(spot) if spot.startswith("r") else parse_tile(spot)):
            raise InputError(f"the layout is not shown, so name the tile at {spot}")
        if tile not in self.stock:
            raise IllegalSolution(
                f"{tile} " + ("has been taken" if tile in self.taken else "is not in the set")
            )
        return tile

    def _after(self, move: Show | Flip, how: None) -> Self:
        """Make a move. One that turns a tile which is not known is taken to find no pair."""
        if isinstance(move, Flip):
            if len(known := sorted(filter(None, map(self.known_at, move)))) < 2:
                return self._with(player=self._next(), last_turn=None)
            move = Show(*known)
        now, target = self._with(turned=self.turned.union(move), last_turn=move), 2 * self.rules.top
        if move.first.pips + move.second.pips != target:
            return now._with(player=self._next())
        taken = (*self.taken, *move)
        left = tuple(tile for tile in self.tiles_of(self.rules) if tile not in taken)
        player = self.player if self.rules.match_again else self._next()
        now = now._with(
            stock=self.stock[2:] if self.face_down else left, taken=taken, player=player
        )
        now = now._scored(self.player, 2)
        pips = Counter(tile.pips for tile in left)
        if any(pips[target - each] >= (2 if 2 * each == target else 1) for each in pips):
            return now
        return now._ended_on_points("no pair is left")
