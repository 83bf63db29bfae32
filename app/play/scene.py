"""What a player sees of a position: a few pictures, with a name for each part of them."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from math import ceil
from typing import Literal, NamedTuple, TypeAlias

from dominolab.app.views import table_figure_of, view
from dominolab.drawing.composition import flow
from dominolab.drawing.shapes import Area, Figure, Frame, Target
from dominolab.drawing.tiles import Lying, loose_tile
from dominolab.puzzles.tilings.board import Cell, cell_name
from dominolab.tiles import Tile

Key: TypeAlias = str  # what gestures and hints call a target; targets that are alike share one

NARROW, WIDE = 8.75, 15.5  # the width of a tray in cells, on a phone and elsewhere
_TILE = 2.25  # the width that a tile takes in a tray


class Panel(NamedTuple):
    """One picture. A `board` or a `tray` is drawn large enough to tap; a `line` may be smaller,
    and a `list` is only looked at. One with an `owner` is for that player's eyes alone."""

    title: str
    figure: Figure
    role: Literal["board", "tray", "line", "list"] = "board"
    owner: str | None = None

    def areas(self) -> Iterator[Area]:
        if self.role != "list":
            yield from (a for a in self.figure.areas(Frame(0, 0, 1)) if a.target != Target())


@dataclass(frozen=True)
class Goal:
    """A rule in words. Whether it `is_met` is None while it may go either way."""

    text: str
    is_met: bool | None


@dataclass(frozen=True)
class Breach:
    """A rule that the position breaks, in words, with the `keys` of the targets that break it."""

    text: str
    keys: tuple[Key, ...]


@dataclass(frozen=True)
class Scene:
    """The `panels` of a position, under a `caption`, with words on `how` to move.

    `names` say more than the usual name of a target does. A player may light up all the targets
    that have one of the `numbers`. With `has_secrets`, the puzzle's text shows what the player
    should not see. `goals` are listed with the panels, and `breaches` are marked on them.
    """

    panels: list[Panel]
    caption: str = ""
    how: str = "Tap a tile, or choose a move below."
    check: str = "Can I still win?"
    names: Mapping[Key, str] = field(default_factory=dict)
    numbers: Mapping[Key, int] = field(default_factory=dict)
    has_secrets: bool = False
    goals: Sequence[Goal] = ()
    breaches: Sequence[Breach] = ()

    def targets(self) -> list[Target]:
        return [area.target for panel in self.panels for area in panel.areas()]

    def name_of(self, target: Target) -> str:
        """Return what a screen reader says for a target."""
        key = target_key(target)
        return self.names.get(key) or (f"{key}, {target.pile}" if target.pile else key)


@view("gestures")
def scene_of(position: object, is_narrow: bool) -> Scene:
    """Return the scene of a position, for a phone if `is_narrow`; by default, its one figure."""
    return Scene([Panel("The table", table_figure_of(position))])


def target_key(target: Target) -> Key:
    cell, tile, end, pile = target
    if cell:
        return cell_key(cell)
    if not tile:
        return f"tile face down in {pile}" if end is None else f"open {end}"
    if end is None:
        return tile_key(tile) if pile else laid_key(tile)
    return half_key(tile, end) if pile else f"open {end} of {tile}"


def cell_key(cell: Cell) -> Key:
    return cell_name(cell)


def tile_key(tile: Tile) -> Key:
    return f"tile {tile}"


def laid_key(tile: Tile) -> Key:
    return f"laid tile {tile}"


def half_key(tile: Tile, number: int) -> Key:
    return f"the {number} of tile {tile}"


def tray_width(count: int, is_narrow: bool) -> float:
    """Return the width of a tray for so many tiles. A phone gets four to six of them to a row, so
    as to need only three rows."""
    return min(max(NARROW, ceil(count / 3) * _TILE), 6 * _TILE) if is_narrow else WIDE


def tray_of(tiles: Collection[Tile | None], pile: str, is_narrow: bool) -> Figure:
    """Draw loose tiles, each of them a target."""
    width = tray_width(min(len(tiles), 15), is_narrow)
    return flow(map(loose_tile, tiles), width).in_pile(pile)


def tray_of_halves(tiles: Collection[Tile], pile: str, is_narrow: bool, out_of: int = 0) -> Figure:
    """Draw loose tiles with a target on each half, for where it matters which way they lie. The
    rows are as long as when the tray was full, with `out_of` tiles."""
    width = tray_width(out_of or len(tiles), is_narrow)
    return flow(map(tile_of_halves, tiles), width).in_pile(pile)


def tile_of_halves(tile: Tile) -> Figure:
    halves = (Area(x, 0, 1, 1, Target(tile=tile, end=half)) for x, half in enumerate(tile))
    return Figure(2, 1, (*Lying((0.5, 0.5), (1.5, 0.5), tile).parts(), *halves))
