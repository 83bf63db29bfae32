"""The table of a game with a line, with its spinner, star or feet.

Around a spinner the four arms touch it, and each snakes within its own quarter of the page. A star
or a foot has more tiles than fit around a double, so they stand off from it, joined by rays.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import sqrt
from typing import NamedTuple

from dominolab.drawing.composition import column
from dominolab.drawing.lines import EAST, NORTH, SOUTH, WEST, line_tiles, moved, snake
from dominolab.drawing.shapes import GREY, Figure, Part, Point, Stroke
from dominolab.drawing.tiles import Lying, bounds_of, laid_out
from dominolab.engine.line.table import Link, Table
from dominolab.tiles import Tile, Turned

_RAY = 1.5  # how far the tiles of a star or a foot stand off
_GAP = 0.4


class _Tree:
    """The tiles as seen from any one of them."""

    def __init__(self, links: Sequence[Link]) -> None:
        self.turned = {link.turned.tile: link.turned for link in links}
        self.joins: dict[Tile, list[tuple[int, bool, Tile]]] = defaultdict(list)
        for turned, end, _ in links:  # the half joined, on a late side?, and to which tile
            if end:
                self.joins[turned.tile].append((turned.left, False, end.tile))
                self.joins[end.tile].append((end.number, end.late, turned.tile))

    def run(self, behind: Tile, tile: Tile) -> tuple[list[Turned], list[Tile]]:
        """Follow an arm to its end or its next fork. Return it, and the tiles on its last one."""
        line = []
        while True:
            half = next(half for half, _, other in self.joins[tile] if other == behind)
            line.append(Turned(half, tile.other(half)))
            ahead = [other for _, _, other in self.joins[tile] if other != behind]
            if len(ahead) != 1:
                return line, ahead
            behind, tile = tile, ahead[0]


class _Bough(NamedTuple):
    tiles: list[Lying]
    rays: list[tuple[Point, Point]]

    def moved(self, origin: complex, heading: complex = EAST) -> "_Bough":
        rays = moved((Lying(*ray) for ray in self.rays), origin, heading)
        return _Bough(moved(self.tiles, origin, heading), [ray[:2] for ray in rays])


def _with_ends(table: Table, tiles: Sequence[Lying], under: Iterable[Part] = ()) -> Figure:
    """Draw tiles of the table, with the open ends that are on them as targets."""
    drawn = {each.tile: each for each in tiles}
    ends = (drawn[end.tile].open_end(end.number) for end in table.open_ends() if end.tile in drawn)
    return laid_out(tiles, under, dict.fromkeys(ends))


def draw_staircase(table: Table, line: Sequence[Turned], length: int = 18) -> Figure:
    """Draw a line with each tile half over the one before, so that a column shows one number."""
    flights = (
        [Lying((x, x % 2), (x + 1, x % 2), turned) for x, turned in enumerate(flight)]
        for flight in (line[start : start + length] for start in range(0, len(line), length))
    )
    return column((_with_ends(table, flight) for flight in flights), 0.8)


def draw_table(table: Table, feet: bool) -> Figure:
    """Draw a table as a line, as a cross around its spinner, or as a tree."""
    tree, lead = _Tree(table.links), table.links[0].turned
    hubs = [
        tile
        for tile, joins in tree.joins.items()
        if len(joins) > 2 or (feet and tile != lead.tile and tile.is_double and len(joins) > 1)
    ]
    if not hubs:
        left, right = ([*_arms(tree, lead.tile, side), []][0] for side in (0, 1))
        line = [*(turned[::-1] for turned in reversed(left)), lead, *right]
        return _with_ends(table, line_tiles(line))
    if len(hubs) > 1 or len(tree.joins[hubs[0]]) > 4 or (feet and hubs[0] != lead.tile):
        tiles, rays = _lay_tree(tree, hubs[0])
        return _with_ends(table, tiles, [Stroke(ray, 0.06, GREY) for ray in rays])
    return _with_ends(table, _lay_cross(tree, hubs[0]))


def _sides(tree: _Tree, hub: Tile, side: int) -> list[Tile]:
    """Return the tiles on the hub's left (0) or right (1). A double's go to each side in turn."""
    joins = sorted(tree.joins[hub], key=lambda join: join[1])
    if hub.is_double:
        return [other for _, _, other in joins[side::2]]
    return [other for half, _, other in joins if half == tree.turned[hub][side]]


def _arms(tree: _Tree, hub: Tile, side: int) -> list[list[Turned]]:
    return [tree.run(hub, other)[0] for other in _sides(tree, hub, side)]


def _hub(tree: _Tree, hub: Tile) -> list[Lying]:
    """Lay the tile that a picture grows from, centred on 0."""
    return moved(snake([tree.turned[hub]]), -1 if hub.is_double else -1.5)


def _lay_cross(tree: _Tree, hub: Tile) -> list[Lying]:
    tiles = _hub(tree, hub)
    for side, (along, across) in enumerate([(WEST, NORTH), (EAST, SOUTH)]):
        starts = (0, across / 2) if hub.is_double else (along / 2, along / 2)
        for arm, start, heading in zip(
            _arms(tree, hub, side), starts, (along, across), strict=False
        ):
            tiles += moved(snake(arm, max(7, 3 + 2 * sqrt(len(arm))), left=5), start, heading)
    return tiles


def _lay_tree(tree: _Tree, hub: Tile) -> _Bough:
    tiles, rays, lead = _hub(tree, hub), list[tuple[Point, Point]](), next(iter(tree.turned))
    sides = [_sides(tree, hub, side) for side in (0, 1)]
    if hub != lead:  # a foot: the way back to the lead is on one side, and the toes on the other
        others = [other for _, _, other in tree.joins[hub]]
        sides = [others[:1], others[1:]]
    for heading, others in zip((WEST, EAST), sides, strict=True):
        alone = len(others) == 1 and (hub == lead or heading == WEST)
        bough = _bough(tree, hub, others[0]) if alone else _fan(tree, hub, others)
        bough = bough.moved(0 if hub.is_double else heading / 2, heading)
        tiles, rays = tiles + bough.tiles, rays + bough.rays
    return _Bough(tiles, rays)


def _bough(tree: _Tree, behind: Tile, tile: Tile) -> _Bough:
    """Lay an arm, with all that forks from it, east of 0."""
    line, ahead = tree.run(behind, tile)
    if not ahead:
        return _Bough(snake(line, 12, left=5), [])
    tiles = snake(line)
    fan = _fan(tree, line[-1].tile, ahead).moved(tiles[-1].bounds[2] - 0.5)
    return _Bough(tiles + fan.tiles, fan.rays)


def _fan(tree: _Tree, hub: Tile, toes: list[Tile]) -> _Bough:
    """Stack the arms that leave a tile, each clear of the next, evenly above and below it."""
    boughs, levels, floor = [_bough(tree, hub, toe) for toe in toes], [], 0.0
    for bough in boughs:
        _, top, _, bottom = bounds_of(bough.tiles)
        levels.append(floor - top)
        floor += bottom - top + _GAP
    fan = _Bough([], [])
    for bough, level in zip(boughs, levels, strict=True):
        y = level - (levels[0] + levels[-1]) / 2
        tiles, rays = bough.moved(complex(_RAY, y))
        fan.tiles.extend(tiles)
        fan.rays.extend([*rays, ((0.45, 0), (_RAY + 0.55, y))])
    return fan
