"""Laying out a worksheet and its key, each on one page."""

from collections.abc import Sequence

from dominolab.app.phrases import say
from dominolab.drawing.composition import column
from dominolab.drawing.pdf import Page
from dominolab.drawing.shapes import GREY, PALE, Figure, Inset, Part, Stroke
from dominolab.errors import InputError, plural
from dominolab.pictures.layout.cards import Deck, PrintCard, key_card, puzzle_card
from dominolab.pictures.layout.design import Design, NumberedPuzzle, Section
from dominolab.pictures.layout.pages import Pages

MOST_ON_A_PAGE = 60


class PageFull(InputError):
    """The puzzles would be too small on one page."""


def worksheets(
    design: Design, sections: Sequence[Section], keys_apart: bool, cut_out_top: int | None
) -> tuple[list[Page], list[Page]]:
    """Return what `book.bind` does of a book, or raise PageFull. There is one sheet and one key,
    unless the design has fewer puzzles `per_page` than there are."""
    problems = sorted((each for part in sections for each in part.problems), key=lambda p: p.number)
    count, sheets, keys = design.per_page or len(problems), [], []
    for start in range(0, len(problems), count):
        some = problems[start : start + count]
        kinds = [each for each in sections if each.title in {problem.kind for problem in some}]
        sheet = _Sheet(design, kinds, some)
        sheets.append(sheet.puzzles())
        keys.append(sheet.key())
    tiles = [] if cut_out_top is None else Pages(design, *_size(design)).cut_outs(cut_out_top)
    last = [_on_a_sheet(design, page) for page in tiles]
    return ([*sheets, *last], keys) if keys_apart else ([*sheets, *keys, *last], [])


def _on_a_sheet(design: Design, body: Figure) -> Page:
    return Page(Figure(*design.size, (Inset(body, design.margin, design.margin),)))


def _size(design: Design) -> tuple[float, float]:
    """Return the width and height within the margins."""
    return design.size[0] - 2 * design.margin, design.size[1] - 2 * design.margin


class _Sheet:
    def __init__(
        self, design: Design, sections: Sequence[Section], problems: Sequence[NumberedPuzzle]
    ) -> None:
        self._design, self._sections, self._problems = design, sections, problems
        self._width, self._height = _size(design)
        self._type = design.type.times(0.88)

    def puzzles(self) -> Page:
        (title, subtitle, author, _), count = self._design.about, len(self._problems)
        byline = self._type._replace(ink=GREY).block(
            " · ".join(filter(None, [subtitle, author])), self._width
        )
        rules = self._paragraphs([each.rules for each in self._sections])
        head = column([self._title(title), byline, self._name_and_date(), rules], 7)
        cards = [puzzle_card(each, len(self._sections) > 1, False) for each in self._problems]
        deck = self._deck(head, cards, self._design.tightest)
        if count > MOST_ON_A_PAGE or not (body := deck.page(0, count)):
            most = deck.most_on_a_page(0, MOST_ON_A_PAGE)
            room = f"only the first {most} would" if most else "choose smaller ones"
            raise PageFull(f"a worksheet can't hold {plural(count, 'such puzzle')}; {room}")
        return self._page(head, body)

    def key(self) -> Page:
        title = self._title(say("worksheet.key", title=self._design.about.title))
        head = column([title, self._paragraphs([each.answers for each in self._sections])], 7)
        cards = list(map(key_card, self._problems))
        if not (body := self._deck(head, cards, 0.4).page(0, len(cards))):
            raise PageFull("the key to these puzzles does not fit on one page")
        return self._page(head, body)

    def _deck(self, head: Figure, cards: Sequence[PrintCard], least: float) -> Deck:
        size = self._width, self._height - head.height - self._type.size
        return Deck(cards, self._type, size, least, 3.2)

    def _page(self, head: Figure, body: Figure) -> Page:
        return _on_a_sheet(self._design, column([head, body], self._type.size))

    def _title(self, title: str) -> Figure:
        large = self._type.heading(2.1).within(self._width, title)
        return large._replace(size=max(large.size, 1.2 * self._type.size)).block(title, self._width)

    def _paragraphs(self, texts: Sequence[str]) -> Figure:
        """Set a text for each kind, after the kind's name if there are several."""
        if len(texts) == 1:
            return self._type.block(texts[0], self._width)
        type = self._type.times(0.9)
        pairs = zip(self._sections, texts, strict=True)
        named = (say("worksheet.rules", kind=s.title, rules=text) for s, text in pairs if text)
        return column((type.block(text, self._width) for text in named), 4)

    def _name_and_date(self) -> Figure:
        parts: list[Part] = []
        type, y = self._type._replace(ink=GREY), 1.6 * self._type.size
        for key, start, end in (("worksheet.name", 0, 0.6), ("worksheet.date", 0.64, 1)):
            left, right, name = start * self._width, end * self._width, say(key)
            label = type.within(0.6 * (right - left), name)
            rule = Stroke(((left + label.width(name) + 4, y + 2), (right, y + 2)), 0.7, PALE)
            parts += [label.at(left, y, name), rule]
        return Figure(self._width, y + 6, tuple(parts))
