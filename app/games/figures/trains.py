"""A table of trains: the centre, and below it a row for each train, with its name and any mark."""

from dominolab.app.games.words.trains import Track, tracks_of
from dominolab.drawing.composition import column, flow, row
from dominolab.drawing.shapes import (
    ACCENT,
    GREY,
    PALE,
    Area,
    Box,
    Dot,
    Figure,
    Label,
    Part,
    Stroke,
    Target,
)
from dominolab.drawing.tiles import Lying, loose_tile
from dominolab.engine.line.referee import LinePosition
from dominolab.engine.position import Position
from dominolab.errors import capital

_LABEL = 2.8  # the width of a train's name, in cells
_PER_ROW = 8  # tiles


def draw_trains(position: LinePosition, last: int | None = None, across: int = 1) -> Figure:
    """Draw the trains, so many side by side. With `last`, each shows only that many of its tiles,
    in one row."""
    tracks, open_ends = tracks_of(position), position.table.open_ends()
    length = last or min(_PER_ROW, max(4, *(len(track.tiles) for track in tracks)))
    centre = "Centre" if position.names.are_personal else "centre"
    hub, rows = row([_label(centre), loose_tile(position.table.links[0].turned)], 0), []
    for track in tracks:
        body = row([_label(_name_of(track, position), track), _tiles(track, length, last)], 0)
        width, end = _LABEL + 2 * length + (0.9 if last else 0), track.end
        target = (
            Target(track.cell, end.tile, end.number) if end in open_ends else Target(track.cell)
        )
        rule = Stroke(((0.02, 0.02), (width - 0.02, 0.02)), 0.02, PALE)
        whole = column([Figure(width, 0.04, (rule,)), body], 0.12)
        height = whole.height + 0.12
        rows.append(Figure(width, height, (*whole.parts, Area(0, 0, width, height, target))))
    abreast = (row(rows[at : at + across], 0.1) for at in range(0, len(rows), across))
    return readable(column([hub, *abreast], 0.04), position)


def readable(figure: Figure, position: Position) -> Figure:
    """Use numerals throughout in a game of trains with a large set, whose many small tiles are
    hard to match if some numbers are pips."""
    return figure.in_numerals() if position.rules.trains and position.rules.top > 9 else figure


def _name_of(track: Track, position: Position) -> str:
    owner, names = track.name.owner, position.names
    if not names.are_personal:
        return str(track.name)
    return "Everyone" if owner is None else capital(names.label(owner))


def _label(name: str, track: Track | None = None) -> Figure:
    if not (track and track.note):
        return Figure(_LABEL, 1, (Label(0.2, 0.66, name, 0.46),))
    parts: list[Part] = [Label(0.2, 0.42, name, 0.46)]
    if track.is_marked:
        parts += [
            Dot(0.36, 0.78, 0.16, ACCENT),
            Label(0.62, 0.92, track.note, 0.4, 0, True, ACCENT),
        ]
    else:
        parts.append(Label(0.2, 0.92, track.note, 0.4, ink=GREY))
    return Figure(_LABEL, 1, tuple(parts))


def _tiles(track: Track, length: int, last: int | None) -> Figure:
    """Draw a train's tiles, with a double that must be covered standing out, or its empty place."""
    shown = track.tiles[-last:] if last else track.tiles
    urgent = track.end.tile if track.end.urgent else None
    lying = (Lying((0.5, 0.5), (1.5, 0.5), turned) for turned in shown)
    figures = [Figure(2, 1, tuple(each.parts(marked=each.tile == urgent))) for each in lying]
    if not figures:
        slot = Box(0.04, 0.04, 1.92, 0.92, 0.16, None, 0.03, PALE)
        figures = [Figure(2, 1, (slot, Label.centred(0.5, 0.5, track.end.number, 0.5, ink=GREY)))]
    tiles = flow(figures, 2 * length, 0)
    if earlier := len(track.tiles) - len(shown):
        count = Figure(0.9, 1, (Label.centred(0.4, 0.5, f"+{earlier}", 0.4, ink=GREY),))
        return row([count, tiles], 0)
    return tiles
