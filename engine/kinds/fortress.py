"""Fortress: tiles are built up on a square grid, and score by their level."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, Self, TypeAlias

from dominolab.engine.line.moves import Draw, Pass
from dominolab.engine.position import PositionOf, read_words
from dominolab.errors import IllegalSolution, InputError
from dominolab.notation import parse_tile, parse_turned
from dominolab.puzzles.tilings.board import Cell, around
from dominolab.tiles import Tile, Turned

LEVEL_POINTS = (1, 3, 6, 10, 15)
MOST_TO_DRAW = 4

_MOVE = r"(pass)|(draws?|drew)(?: (T))?|gives? (T)|(T) at (r-?Nc-?N[ -]r-?Nc-?N)"


class Build(NamedTuple):
    """A tile with its left half on `first`. The opening tile lies on r0c0 and r0c1."""

    turned: Turned
    first: Cell
    second: Cell

    @property
    def tile(self) -> Tile:
        return self.turned.tile

    def __str__(self) -> str:
        return "{} at r{}c{} r{}c{}".format(self.turned, *self.first, *self.second)


class Give(NamedTuple):
    """Handing a tile to an opponent, after a combination."""

    tile: Tile

    def __str__(self) -> str:
        return f"give {self.tile}"


FortressMove: TypeAlias = Build | Give | Draw | Pass


@dataclass(frozen=True, kw_only=True)
class FortressPosition(PositionOf[FortressMove, None]):
    """A combination is made a tile at a time. `pass` stops one that could go on, and then each
    `give` hands a tile to the next opponent."""

    _move_types = (Build, Give, Draw, Pass)

    built: tuple[Build, ...] = ()
    in_turn: int = 0  # tiles laid so far in this turn
    owed: int = 0  # opponents who have yet to be given a tile

    def laid(self) -> list[Tile]:
        return [build.tile for build in self.built]

    def surface(self) -> dict[Cell, tuple[int, int]]:
        """Return the level and the number showing, for each cell that is built on."""
        cells: dict[Cell, tuple[int, int]] = {}
        for turned, *places in self.built:
            for cell, number in zip(places, turned, strict=True):
                cells[cell] = cells.get(cell, (0, 0))[0] + 1, number
        return cells

    def _begin(self) -> Self:
        if not (start := self.stock[0]):
            raise InputError("fortress needs the stock's first tile, which starts the table")
        built = (Build(Turned(*start), (0, 0), (0, 1)),)
        return self._with(built=built, stock=self.stock[1:], player=0, counted=True)

    def _places(self) -> Iterator[tuple[Cell, Cell]]:
        """Yield each two neighbouring cells of one height, on or beside the tiles."""
        levels = {cell: level for cell, (level, _) in self.surface().items()}
        for cell in sorted({*levels, *(near for built in levels for near in around(built))}):
            for other in around(cell):
                if levels.get(cell) == levels.get(other):
                    yield min(cell, other), max(cell, other)

    def _list_moves(self) -> dict[FortressMove, None]:
        if self.owed:
            return dict.fromkeys(map(Give, self._held()))
        ways = [
            Turned(*halves) for tile in self._held() for halves in sorted({tile[:], tile[::-1]})
        ]
        moves: list[FortressMove] = [
            Build(turned, *place) for place in self._places() for turned in ways
        ]
        if self.in_turn:
            moves.append(Pass())
        elif self.stock and len(self.hands[self.player]) <= MOST_TO_DRAW:
            moves.append(Draw())
        return dict.fromkeys(moves)

    def _interpret(self, text: str) -> tuple[FortressMove, None]:
        examples = "'3-6 at r1c0 r1c1', 'draw', 'pass' or 'give 3-6'"
        passes, draws, drawn, given, tile, place = read_words(text, _MOVE, examples)
        if given or tile:
            self._check_held(parse_tile(given or tile))
        move: FortressMove = (
            Pass() if passes else Draw() if draws else Give(parse_tile(given or tile))
        )
        if tile:
            (turned,), (r, c, s, d) = (
                parse_turned(tile),
                map(int, re.findall(r"[rc](-?\d+)", place)),
            )
            move = min(
                Build(turned, (r, c), (s, d)),
                Build(Turned(*turned[::-1]), (s, d), (r, c)),
                key=lambda b: b.first,
            )
        if move not in self._options:
            raise IllegalSolution(self._why_not(move))
        return (Draw(parse_tile(drawn)) if drawn else move), None

    def _why_not(self, move: FortressMove) -> str:
        mover = self.names.of(self.player)
        if self.owed:
            return f"{mover} laid a combination, and must give a tile away"
        if isinstance(move, Build):
            return "a tile must lie beside another on the table, or on two cells of one height"
        if isinstance(move, Draw) and not self.in_turn:
            return (
                f"a hand of more than {MOST_TO_DRAW} can't draw"
                if self.stock
                else "the stock is empty"
            )
        if self.in_turn:
            has = self.names.says(self.player, "has", "have")
            return f"{has} laid a tile, and must lay another or pass"
        return f"{mover} must lay or draw"

    def _after(self, move: FortressMove, how: None) -> Self:
        if isinstance(move, Draw):
            return self._drawing(1, move.tile)._hand_over(0)
        if isinstance(move, Give):
            now = self._with(hands=self._without(move.tile))
            taker = (self.player - self.owed) % len(self.hands)
            now = now._with(hands=now._hands_with(taker, (*now.hands[taker], move.tile)))
            return now._hand_over(self.owed - 1)
        now = self
        if isinstance(move, Build):
            hands, built = self._without(move.tile), (*self.built, move)
            now = self._with(hands=hands, built=built, in_turn=self.in_turn + 1)
            level = now.surface()[move.first][0]
            now = now._scored(self.player, LEVEL_POINTS[min(level, len(LEVEL_POINTS)) - 1])
            if now.hands[self.player] and now._links(move):
                return now
        return now._hand_over(len(self.hands) - 1 if now.in_turn > 1 else 0)

    def _links(self, build: Build) -> bool:
        """Tell whether a half of this tile equals the number beside it on another tile."""
        shown = {
            cell: number for cell, (_, number) in self.surface().items() if cell not in build[1:]
        }
        halves = zip((build.first, build.second), build.turned, strict=True)
        return any(shown.get(near) == number for cell, number in halves for near in around(cell))

    def _hand_over(self, owed: int) -> Self:
        """End the turn, unless the mover has yet to give tiles to `owed` opponents."""
        if owed and self.hands[self.player]:
            return self._with(owed=owed)
        now = self._with(player=self._next(), in_turn=0, owed=0)
        if now.hands[now.player] or now.stock:
            return now
        return now._ended_on_points(f"{now.names.of(now.player)} can neither lay nor draw")
