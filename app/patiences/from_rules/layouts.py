"""The places of a patience, drawn as they lie on the table: ends, piles, hand, row and stock."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import ceil

from dominolab.app.patiences.from_rules.words import stands_upright
from dominolab.app.phrases import say
from dominolab.drawing.composition import column, flow, row, words
from dominolab.drawing.shapes import (
    ACCENT,
    BLACK,
    GREY,
    PALE,
    SHADE,
    WHITE,
    Area,
    Box,
    Face,
    Figure,
    Label,
    Stroke,
    Target,
)
from dominolab.drawing.tiles import Lying
from dominolab.puzzles.patiences.from_rules import Position
from dominolab.puzzles.patiences.rules import ALL
from dominolab.tiles import Tile, Turned, set_size

STOCK, EMPTY_CELL = Target(pile="stock"), Target(pile="cells")

_GAP = 0.08
_MOST_END_TO_END = 7  # tiles in a pile; those of a deeper one stand side by side


def pile_name(index: int) -> str:
    return f"pile {index + 1}"


@dataclass(frozen=True)
class Tableau:
    """Draws a position at most `width` cells wide, if its piles allow. The stock lies face down
    unless the layout `is_open`. `tags` are written under their tiles."""

    position: Position
    width: float = 15.5
    is_open: bool = False
    marked: Sequence[Tile] = ()
    tags: Mapping[Tile, object] = field(default_factory=dict)
    is_centred: bool = False

    def figure(self) -> Figure:
        state = self.position.state
        ends = flow(map(_end, state.ends), self.width, _GAP)
        places = [
            _headed("open_ends", ends),
            self._piles(),
            _headed("reserve", self._loose(state.reserve, "reserve")),
            _headed("cells", self._cells()),
            _headed("face_up", self._loose(state.hand, "hand")),
            self._row(),
        ]
        is_above = state.row and not self.is_open  # so that it stays put while the row grows
        places.insert(0 if is_above else len(places), _headed("stock_heading", self._stock()))
        places.append(_headed("waste", self._loose(state.waste, "waste", SHADE)))
        return column(places, 0.3, 0.5 if self.is_centred else 0)

    def _tile(self, halves: Tile | Turned, fill: str = WHITE, is_upright: bool = False) -> Figure:
        lying = Lying((0.5, 0.5), (0.5, 1.5) if is_upright else (1.5, 0.5), halves)
        tile, (width, height) = Tile.of(*halves), lying.bounds[2:]
        parts = (*lying.parts(fill, tile in self.marked), lying.area(Target(tile=tile)))
        if not self.tags:
            return Figure(width, height, parts)
        tag = Label.centred(width / 2, height + 0.25, self.tags.get(tile, ""), 0.5, True, ACCENT)
        return Figure(width, height + 0.55, (*parts, tag))

    def _loose(self, tiles: Sequence[Tile | Turned], name: str, fill: str = WHITE) -> Figure:
        across = 3 if len(tiles) in (5, 6) and self.width < 13 else len(tiles)
        drawn = (self._tile(tile, fill) for tile in tiles)
        return flow(drawn, min(self.width, 2.2 * across), 0.2).in_pile(name)

    def _cells(self) -> Figure:
        """The first empty cell is a target."""
        held = self.position.state.cells
        spaces = (_space(not at) for at in range(self.position.rules.cells - len(held)))
        return flow([*map(self._tile, held), *spaces], self.width, 0.2).in_pile("cells")

    def _piles(self) -> Figure:
        """Each pile is a line that ends in its free tile, as in the text. The first empty one, if
        any, is a target. The width is that of a full pile, so nothing shifts during play."""
        rules, piles, drawn = self.position.rules, self.position.state.piles, []
        if not piles:
            return Figure()
        shared = set_size(rules.top) - rules.lines - rules.reserve - rules.hand
        depth = max(rules.depth or ceil(shared / len(piles)), *map(len, piles))
        is_upright = depth > _MOST_END_TO_END
        for at, pile in enumerate(piles):
            tiles = [self._tile(t, WHITE if t == pile[-1] else SHADE, is_upright) for t in pile]
            figure = row(tiles, _GAP) if pile else _space(at == piles.index(()))
            drawn.append(figure.in_pile(pile_name(at)))
        width = depth * ((1 if is_upright else 2) + _GAP) - _GAP
        return column(drawn, 0.25)._replace(width=max(width, 2))

    def _row(self) -> Figure:
        """The row wraps as words do, with an arrowhead wherever it goes on below."""
        rules, tiles = self.position.rules, self.position.state.row
        is_upright = stands_upright(rules)
        step = (1 if is_upright else 2) + _GAP
        across = int((self.width - 0.3) / step)
        lines = []
        for at in range(0, len(tiles), across):
            line = [self._tile(each, WHITE, is_upright) for each in tiles[at : at + across]]
            more = [_arrowhead(1 if is_upright else 0.5)] if at + across < len(tiles) else []
            lines.append(row([*line, *more], _GAP))
        figure = column(lines, 0.3).in_pile("row")
        is_steady = rules.row == ALL or (rules.row and not (self.is_open or self.is_centred))
        return figure._replace(width=across * step + 0.3) if is_steady else figure

    def _stock(self) -> Figure:
        stock = self.position.state.stock
        if self.is_open and not self.position.blind:
            return self._loose(stock, "stock")
        back = Box(0.04, 0.04, 1.92, 0.92, 0.16, SHADE, 0.045, BLACK, tile=True)
        count = Label.centred(1, 0.5, len(stock), 0.5, bold=True)
        return Figure(2, 1, (back, count, Area(0, 0, 2, 1, STOCK))) if stock else Figure()


def _headed(label: str, figure: Figure) -> Figure:
    if not figure.height:
        return figure
    return column([words(say(f"labels.{label}"), size=0.4, ink=GREY), figure], 0.08)


def _end(number: int) -> Figure:
    half = Box(0.04, 0.04, 0.92, 0.92, 0.16, WHITE, 0.045, BLACK, tile=True)
    return Figure(1, 1, (half, Face(0.5, 0.5, number), Area(0, 0, 1, 1, Target(end=number))))


def _space(is_target: bool) -> Figure:
    outline = Box(0.04, 0.04, 1.92, 0.92, 0.16, None, 0.02, PALE)
    return Figure(2, 1, (outline, Area(0, 0, 2, 1, Target())) if is_target else (outline,))


def _arrowhead(y: float) -> Figure:
    points = (0.06, y - 0.18), (0.24, y), (0.06, y + 0.18)
    return Figure(0.3, 2 * y, (Stroke(points, 0.06, GREY),))
