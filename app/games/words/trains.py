"""A table of trains: the centre, and below it a row for each train, with its name and any mark."""

from typing import NamedTuple

from dominolab.drawing.arranging import column, flow, row
from dominolab.drawing.shapes import (
    ACCENT,
    GREY,
    PALE,
    Area,
    Box,
    Dot,
    Figure,
    Part,
    Stroke,
    Target,
    Text,
)
from dominolab.drawing.terminal.pieces import draw_line
from dominolab.drawing.tiles import Lying, loose_tile
from dominolab.engine.line.moves import Train
from dominolab.engine.line.referee import LinePosition
from dominolab.engine.line.table import End
from dominolab.engine.position import Position
from dominolab.puzzles.tilings.board import Cell
from dominolab.tiles import Turned

_LABEL = 2.8  # the width of a train's name, in cells
_PER_ROW = 8  # tiles


class Track(NamedTuple):
    """A train as it lies. Its `cell` is what a picture's target calls it."""

    name: Train
    cell: Cell
    tiles: list[Turned]
    end: End
    is_marked: bool

    @property
    def note(self) -> str:
        """What lets others lay on it, if anything does."""
        return "public" if self.name.owner is None else "marked" if self.is_marked else ""


def tracks_of(position: LinePosition) -> list[Track]:
    laid = position.table.links
    return [
        Track(
            Train(at if at < position.rules.players else None),
            (at, 0),
            [turned for turned, on, _ in laid if on and on.train == at],
            end,
            at in position.marked,
        )
        for at, end in enumerate(position.table.ends)
    ]


def trains_caption(position: LinePosition) -> str:
    """Say where the next tile may go; nothing once the round is over."""
    if position.result:
        return ""
    ends = position.usable_ends()
    tracks = [track for track in tracks_of(position) if track.end in ends]
    if ends[0].urgent:
        return f"{ends[0].tile}, on {tracks[0].name}, must be covered"
    places = ", ".join(f"{track.end.number} on {track.name}" for track in tracks)
    return f"Open to seat {position.player}: {places}"


def trains_text(position: LinePosition) -> str:
    rows = [("centre", [position.table.links[0].turned])]
    rows += [(f"{track.name} {track.note}", track.tiles) for track in tracks_of(position)]
    width = max(len(label) for label, _ in rows) + 4
    lines = [
        f"  {label:<{width - 2}}" + (draw_line(tiles, " " * width).lstrip() or "-")
        for label, tiles in rows
    ]
    return "\n".join(filter(None, [*lines, trains_caption(position)]))


def draw_trains(position: LinePosition, last: int | None = None) -> Figure:
    """Draw the trains. With `last`, each shows only that many of its tiles, in one row."""
    tracks, open_ends = tracks_of(position), position.table.open_ends()
    length = last or min(_PER_ROW, max(4, *(len(track.tiles) for track in tracks)))
    rows = [row([_label("centre"), loose_tile(position.table.links[0].turned)], 0)]
    for track in tracks:
        body = row([_label(track.name, track), _tiles(track, length, last)], 0)
        width, end = _LABEL + 2 * length + (0.9 if last else 0), track.end
        target = (
            Target(track.cell, end.tile, end.number) if end in open_ends else Target(track.cell)
        )
        rule = Stroke(((0.02, 0.02), (width - 0.02, 0.02)), 0.02, PALE)
        whole = column([Figure(width, 0.04, (rule,)), body], 0.12)
        height = whole.height + 0.12
        rows.append(Figure(width, height, (*whole.parts, Area(0, 0, width, height, target))))
    return readable(column(rows, 0.04), position)


def readable(figure: Figure, position: Position) -> Figure:
    """Use numerals throughout in a game of trains with a large set, whose many small tiles are
    hard to match if some numbers are pips."""
    return figure.in_numerals() if position.rules.trains and position.rules.top > 9 else figure


def _label(name: object, track: Track | None = None) -> Figure:
    if not (track and track.note):
        return Figure(_LABEL, 1, (Text(0.2, 0.66, str(name), 0.46),))
    parts: list[Part] = [Text(0.2, 0.42, str(name), 0.46)]
    if track.is_marked:
        parts += [Dot(0.36, 0.78, 0.16, ACCENT), Text(0.62, 0.92, track.note, 0.4, 0, True, ACCENT)]
    else:
        parts.append(Text(0.2, 0.92, track.note, 0.4, ink=GREY))
    return Figure(_LABEL, 1, tuple(parts))


def _tiles(track: Track, length: int, last: int | None) -> Figure:
    """Draw a train's tiles, with a double that must be covered standing out, or its empty place."""
    shown = track.tiles[-last:] if last else track.tiles
    urgent = track.end.tile if track.end.urgent else None
    lying = (Lying((0.5, 0.5), (1.5, 0.5), turned) for turned in shown)
    figures = [Figure(2, 1, tuple(each.parts(marked=each.tile == urgent))) for each in lying]
    if not figures:
        slot = Box(0.04, 0.04, 1.92, 0.92, 0.16, None, 0.03, PALE)
        figures = [Figure(2, 1, (slot, Text.centred(0.5, 0.5, track.end.number, 0.5, ink=GREY)))]
    tiles = flow(figures, 2 * length, 0)
    if earlier := len(track.tiles) - len(shown):
        count = Figure(0.9, 1, (Text.centred(0.4, 0.5, f"+{earlier}", 0.4, ink=GREY),))
        return row([count, tiles], 0)
    return tiles
