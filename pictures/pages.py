"""Laying out the pages of a book. Lengths here are in points."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from dominolab.pictures.figures.arranging import column, row, text_width, words
from dominolab.pictures.figures.lines import line_figure
from dominolab.pictures.figures.shapes import GREY, Figure, Inset, Text
from dominolab.pictures.figures.tiles import loose_tile
from dominolab.pictures.paper import MARGIN
from dominolab.tiles import full_set

_GUTTER = 18
_FOOT = 8  # kept clear above the page number
_CUT_OUT = 60  # half a tile to cut out, about that of a real one


class Problem(NamedTuple):
    """One puzzle of a book. `cell` is the size in points that a cell of its figure needs."""

    title: str
    id: str
    figure: Figure
    solution: Figure
    cell: float


class Card(NamedTuple):
    """A figure that is `span` columns wide."""

    figure: Figure
    span: int


class Pages:
    def __init__(self, size: tuple[float, float]) -> None:
        self._width, self._height = size[0] - 2 * MARGIN, size[1] - 2 * MARGIN - _FOOT

    def front(self, title: str, rules: Mapping[str, str]) -> Iterator[Figure]:
        """The title over a line of tiles, and the rules of each kind that the book has."""
        size = max(18, min(36, 2 * self._width / text_width(title, 1.15)))
        line = line_figure([(0, 1), (1, 1), (1, 2), (2, 3), (3, 4), (4, 4), (4, 5), (5, 6)])
        heading = [
            words(title, self._width, size, bold=True),
            line.scaled(self._width / line.width),
        ]
        sections = [
            column([words(name, size=15, bold=True), words(text, 1.1 * self._width, 12)], 2)
            for name, text in rules.items()
        ]
        return self._fill([column(heading, 18), *sections], 16)

    def puzzles(self, items: Sequence[Problem]) -> Iterator[Figure]:
        cards = (
            self._card(f"{at}. {item.title}", item.figure, item.cell, 2, f"ID: {item.id}")
            for at, item in enumerate(items, 1)
        )
        return self._fill(self._shelves(cards, 2), 16)

    def solutions(self, items: Sequence[Problem], heading: str) -> Iterator[Figure]:
        cards = (
            self._card(f"{at}. {item.title}", item.solution, 12, 3)
            for at, item in enumerate(items, 1)
        )
        first, *others = self._shelves(cards, 3)
        return self._fill([column([words(heading, self._width, 20, True), first], 10), *others], 14)

    def cut_outs(self, top: int) -> Iterator[Figure]:
        tiles, across = list(map(loose_tile, full_set(top))), int(self._width // (2 * _CUT_OUT))
        strips = (row(tiles[at : at + across], 0) for at in range(0, len(tiles), across))
        heading = words("Tiles to cut out", size=20, bold=True)._replace(height=36)
        return self._fill([heading, *(strip.scaled(_CUT_OUT) for strip in strips)], 0)

    def numbered(self, pages: Iterable[Figure]) -> Iterator[Figure]:
        for number, page in enumerate(pages, 1):
            foot = Text(self._width / 2, self._height + _FOOT + 12, str(number), 9, 0.5, ink=GREY)
            yield Figure(parts=(Inset(page), foot))

    def _card(self, name: str, figure: Figure, cell: float, columns: int, id: str = "") -> Card:
        """Take the fewest columns in which the cells are large enough."""
        widths = {span: self._pitch(columns) * span - _GUTTER for span in range(1, columns + 1)}
        span = next((each for each in widths if widths[each] >= cell * figure.width), columns)
        one_line = widths[span] / text_width(id or " ", 1.001)
        note = words(id, widths[span], min(7, one_line) if one_line >= 5.5 else 6.5, ink=GREY)
        heading = words(name, widths[span], 12 if id else 9.5, bold=True)
        room = self._height - heading.height - note.height - 80
        scale = min(1.4 * cell, widths[span] / figure.width, room / figure.height)
        return Card(column([heading, figure.scaled(scale), note], 5), span)

    def _pitch(self, columns: int) -> float:
        return (self._width + _GUTTER) / columns

    def _shelves(self, cards: Iterable[Card], columns: int) -> Iterator[Figure]:
        shelf, used = Figure(self._width), 0
        for figure, span in cards:
            if used + span > columns:
                yield shelf
                shelf, used = Figure(self._width), 0
            parts = (*shelf.parts, Inset(figure, used * self._pitch(columns)))
            shelf, used = Figure(self._width, max(shelf.height, figure.height), parts), used + span
        yield shelf

    def _fill(self, blocks: Iterable[Figure], gap: float) -> Iterator[Figure]:
        page: list[Figure] = []
        for block in blocks:
            if page and column([*page, block], gap).height > self._height:
                yield column(page, gap)
                page = []
            page.append(block)
        yield column(page, gap)
