"""Entering a move by taps: its tiles, then any cells, then a button if a choice is left."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from dominolab.app.games.words.records import move_words
from dominolab.engine import Position
from dominolab.engine.kinds.concentration import Show
from dominolab.engine.kinds.fortress import Build, FortressPosition
from dominolab.engine.kinds.speed import SpeedPosition
from dominolab.engine.line.moves import Lay
from dominolab.engine.line.referee import LinePosition
from dominolab.engine.position import Move
from dominolab.notation import parse_tile
from dominolab.puzzles.tilings.board import Cell
from dominolab.tiles import Tile

_MAX_BUTTONS = 24  # to work out the points for


@dataclass(frozen=True)
class Button:
    """A whole move, with the points that it would score."""

    label: str
    move: str
    points: int = 0


@dataclass(frozen=True)
class Square:
    """A cell of a grid to build on. `level` is 0 where it is bare."""

    name: str
    number: int | None
    level: int
    is_open: bool


@dataclass(frozen=True)
class Pad:
    """What can be tapped after the taps in `picked`. `tiles` lead on to a legal move; `others`
    have not been seen either, but are refused with the reason."""

    prompt: str
    picked: tuple[str, ...] = ()
    tiles: tuple[str, ...] = ()
    others: tuple[str, ...] = ()
    grid: tuple[tuple[Square, ...], ...] = ()
    buttons: tuple[Button, ...] = ()


def tap(position: Position, picked: Sequence[str] = ()) -> Pad | str:
    """Return the move that these taps mean, which may be illegal, or else what to tap next."""
    picked = tuple(picked)
    if isinstance(position, SpeedPosition):
        return _claim_pad(position, picked)
    ways = [(taps, move) for move in position.legal_moves() for taps in _taps(move)]
    ways = [(taps, move) for taps, move in ways if taps[: len(picked)] == picked]
    whole = list(dict.fromkeys(move for taps, move in ways if taps == picked))
    following = {taps[len(picked)] for taps, _ in ways if taps != picked}
    if picked and not ways:
        return " ".join(picked)
    if picked and len(whole) == 1 and not following:
        return str(whole[0])
    buttons = tuple(_button(position, move, bool(picked)) for move in whole[:_MAX_BUTTONS])
    if picked and not following:
        return Pad(f"Where does {picked[0]} go?", picked, buttons=buttons)
    if picked and isinstance(position, FortressPosition):
        half = parse_tile(picked[0])[len(picked) - 1]
        prompt = f"Tap the cell for the {half} of {picked[0]}."
        return Pad(prompt, picked, grid=_grid(position, following), buttons=buttons)
    tiles = tuple(name for name in map(str, position.tiles_of(position.rules)) if name in following)
    if picked:
        return Pad("Tap the other tile.", picked, tiles, buttons=buttons)
    held = filter(None, position.hands[position.player])
    others = tuple(str(t) for t in sorted({*position.unseen(), *held}) if str(t) not in following)
    goes_on = isinstance(position, LinePosition) and position.again
    prompt = (
        f"{position.names.of(position.player)} {'goes on, or passes' if goes_on else 'to play'}"
    )
    prompt += ": tap a tile." if tiles and not goes_on else "."
    return Pad(prompt, (), tiles, others, buttons=buttons)


def _taps(move: Move) -> list[tuple[str, ...]]:
    """Return each order of taps that makes a move. One without a tile is only a button."""
    if isinstance(move, Show):
        return [(str(move.first), str(move.second)), (str(move.second), str(move.first))]
    if isinstance(move, Build):  # the lower half's cell comes first
        (left, right), tile = move.turned, str(move.tile)
        first, second = _name(move.first), _name(move.second)
        orders = [(left <= right, (tile, first, second)), (right <= left, (tile, second, first))]
        return [taps for holds, taps in orders if holds]
    return [(str(move.tile),)] if move.tile else [()]


def _button(position: Position, move: Move, has_tile: bool) -> Button:
    after = position.play(move)
    label = move_words(move, position.names)
    label = label.removeprefix(f"{move.tile} ") if has_tile else label
    if isinstance(move, Lay) and move.out is not None:
        label = f"on {move.on}, leaving {move.out} open"
    points = after.scores[position.player] - position.scores[position.player]
    return Button(label[:1].upper() + label[1:], str(move), points)


def _name(cell: Cell) -> str:
    return "r{}c{}".format(*cell)


def _grid(position: FortressPosition, open_cells: set[str]) -> tuple[tuple[Square, ...], ...]:
    """Return the fortress from above, with room for a tile on each side."""
    surface = position.surface()
    rows, columns = (range(min(axis) - 2, max(axis) + 3) for axis in zip(*surface, strict=True))

    def square(cell: Cell) -> Square:
        level, number = surface.get(cell, (0, None))
        return Square(_name(cell), number, level, _name(cell) in open_cells)

    return tuple(tuple(square((r, c)) for c in columns) for r in rows)


def _claim_pad(position: SpeedPosition, picked: tuple[str, ...]) -> Pad:
    """Take the tiles of a line in order, and then the seat that laid it."""
    singles = (tile for tile in position.tiles_of(position.rules) if not tile.is_double)
    free = (name for name in map(str, singles) if name not in picked)
    pad = Pad("Tap the tiles of the line in order, then who laid it.", picked, tuple(free))
    if not picked:
        return pad
    first, last = parse_tile(picked[0]), parse_tile(picked[-1])
    start = _shared(first, last)
    line = " ".join([f"{start}-{first.other(start)}", *picked[1:]])
    seats = range(len(position.hands))
    return replace(
        pad, buttons=tuple(Button(position.names.of(s), f"seat {s} lays {line}") for s in seats)
    )


def _shared(first: Tile, last: Tile) -> int:
    """Return the number that a line with these end tiles starts and ends on."""
    return first.low if first.low in last else first.high
