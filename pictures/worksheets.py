"""Laying out a worksheet and its key, each on one page. Lengths here are in points."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from dominolab.errors import InputError, plural
from dominolab.pictures.figures.arranging import column, text_width, words
from dominolab.pictures.figures.shapes import GREY, PALE, Figure, Inset, Stroke, Text
from dominolab.pictures.pages import Problem
from dominolab.pictures.paper import MARGIN

_MOST = 60  # puzzles on a page
_GAP = 22
_LABEL = 15  # the height of a puzzle's label
# How much larger than in a book a figure may be, largest first. Below _READABLE it is too small.
_ZOOMS = [2.4 * 0.97**step for step in range(90)]
_READABLE = 0.62


class PageFull(InputError):
    """The puzzles would be too small on one page."""


class _Piece(NamedTuple):
    """A figure under its label."""

    label: Figure
    figure: Figure

    def width(self, zoom: float) -> float:
        return max(self.label.width, self.figure.width * zoom)


class _Row(NamedTuple):
    pieces: Sequence[_Piece]
    zoom: float

    @property
    def width(self) -> float:
        return sum(piece.width(self.zoom) + _GAP for piece in self.pieces) - _GAP

    @property
    def height(self) -> float:
        return _LABEL + self.zoom * max(piece.figure.height for piece in self.pieces)


class Worksheet:
    def __init__(self, size: tuple[float, float]) -> None:
        self._width, self._height = size[0] - 2 * MARGIN, size[1] - 2 * MARGIN

    def puzzles(self, title: str, rules: Mapping[str, str], items: Sequence[Problem]) -> Figure:
        """Return the page to hand out, or raise PageFull."""
        named = [f"{name}. {text}" if len(rules) > 1 else text for name, text in rules.items()]
        size = 11 if len(rules) == 1 else 9.5
        paragraphs = column((words(text, 1.1 * self._width, size) for text in named), 4)
        head = column([self._title(title), self._name_and_date(), paragraphs], 10)
        pieces = _pieces(items, [item.figure for item in items])

        def fit(count: int) -> list[_Row]:
            return self._arrange(pieces[:count], self._height - head.height, _READABLE)

        if not (rows := fit(len(items)) if len(items) <= _MOST else []):
            fewer = range(1, min(len(items), _MOST + 1))
            most = bisect_left(fewer, True, key=lambda count: not fit(count))
            room = f"only the first {most} would" if most else "choose smaller ones"
            raise PageFull(f"a worksheet can't hold {plural(len(items), 'such puzzle')}; {room}")
        return self._page(head, rows)

    def key(self, title: str, items: Sequence[Problem]) -> Figure:
        head, pieces = self._title(title), _pieces(items, [item.solution for item in items])
        if not (rows := self._arrange(pieces, self._height - head.height, 0)):
            raise PageFull("the key to these puzzles does not fit on one page")
        return self._page(head, rows)

    def _title(self, title: str) -> Figure:
        size = max(13, min(24, self._width / text_width(title, 1.001)))
        return words(title, self._width, size, bold=True)

    def _name_and_date(self) -> Figure:
        parts: list[Text | Stroke] = []
        for name, start, end in (("Name", 0, 0.64), ("Date", 0.68, 1)):
            left, right = start * self._width, end * self._width
            rule = Stroke(((left + text_width(name, 11) + 4, 19), (right, 19)), 0.7, PALE)
            parts += [Text(left, 17, name, 11, ink=GREY), rule]
        return Figure(self._width, 22, tuple(parts))

    def _arrange(self, pieces: Sequence[_Piece], height: float, least: float) -> list[_Row]:
        """Return the rows in which the smallest figure is largest, or none if its zoom would be
        under `least`."""
        zooms = [zoom for zoom in _ZOOMS if zoom >= least]
        found = (self._zoomed(split, height, zooms) for split in self._splits(pieces, zooms))
        return max(filter(None, found), key=lambda rows: min(row.zoom for row in rows), default=[])

    def _splits(
        self, pieces: Sequence[_Piece], zooms: Sequence[float]
    ) -> Iterator[list[Sequence[_Piece]]]:
        """Yield ways to break the pieces into rows: evenly, then as full as each zoom allows."""
        count = len(pieces)
        ways = [tuple(-(-at * count // rows) for at in range(rows)) for rows in range(1, count + 1)]
        for zoom in zooms:
            starts = [0]
            for at in range(1, count):
                if _Row(pieces[starts[-1] : at + 1], zoom).width > self._width:
                    starts.append(at)
            ways.append(tuple(starts))
        for way in dict.fromkeys(ways):
            yield [pieces[start:end] for start, end in pairwise((*way, count))]

    def _zoomed(
        self, split: Sequence[Sequence[_Piece]], height: float, zooms: Sequence[float]
    ) -> list[_Row]:
        """Return the rows as large as the page allows, or none if they don't fit."""
        widest = []
        for pieces in split:
            rows = (_Row(pieces, zoom) for zoom in zooms)
            if not (row := next((row for row in rows if row.width <= self._width), None)):
                return []
            widest.append(row)
        alike = 1.25 * min(row.zoom for row in widest)  # so that no row dwarfs another
        for zoom in zooms:
            shrunk = [row._replace(zoom=min(row.zoom, zoom, alike)) for row in widest]
            if sum(row.height + _GAP for row in shrunk) <= height:
                return shrunk
        return []

    def _page(self, head: Figure, rows: Sequence[_Row]) -> Figure:
        """Put the rows under the head, and share out the room that is left."""
        spare = (self._height - head.height - sum(row.height for row in rows)) / len(rows)
        parts, y = [Inset(head)], head.height + min(spare, max(_GAP, spare / 2), 40)
        for row in rows:
            slack = (self._width - row.width) / len(row.pieces)
            x = slack / 2
            for piece in row.pieces:
                parts += [Inset(piece.label, x, y), Inset(piece.figure, x, y + _LABEL, row.zoom)]
                x += piece.width(row.zoom) + _GAP + slack
            y += row.height + spare
        return Figure(self._width, self._height, tuple(parts))


def _pieces(items: Sequence[Problem], figures: Sequence[Figure]) -> list[_Piece]:
    """Number the figures, and name them too unless they are all of one kind and grade."""
    differ = len({item.title for item in items}) > 1
    return [
        _Piece(
            words(f"{at}. {item.title}" if differ else f"{at}.", size=9.5, bold=True),
            figure.scaled(item.cell),
        )
        for at, (item, figure) in enumerate(zip(items, figures, strict=True), 1)
    ]
