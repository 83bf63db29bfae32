"""Making a book or a worksheet, from the choice of puzzles to the bytes of its PDF."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from dominolab.app.phrases import our_phrases, say, worded_by
from dominolab.drawing import pdf
from dominolab.drawing.fonts import Fonts
from dominolab.drawing.paper import paper_size
from dominolab.drawing.press import Press
from dominolab.drawing.shapes import Figure
from dominolab.errors import in_range
from dominolab.pictures.books.choosing import choose, forms_of
from dominolab.pictures.books.items import Item
from dominolab.pictures.books.mix import (
    MAX_PUZZLES,
    USUAL_COUNT,
    USUAL_MIX,
    WORKSHEET_COUNTS,
    WORKSHEET_MIX,
    Part,
    read_mix,
)
from dominolab.pictures.books.sections import by_kind, sections_of
from dominolab.pictures.books.texts import Texts
from dominolab.pictures.printing.binding import bind
from dominolab.pictures.printing.design import Design
from dominolab.pictures.printing.worksheets import MOST_ON_A_PAGE, PageFull, worksheets
from dominolab.puzzles.base import Entry, Puzzle
from dominolab.sampling import seed_or_random
from dominolab.search import Deadline

MAX_TITLE = 200
USUAL_TITLE = our_phrases()["book.title"]


class Document(NamedTuple):
    """A PDF, and the figures of its pages, which went through `press`."""

    pdf: bytes
    pages: Sequence[Figure]
    press: Press


class Printed(NamedTuple):
    """A book, and its `answers` if they are apart. `puzzles` are in its order."""

    book: Document
    answers: Document | None
    seed: int
    puzzles: tuple[Puzzle, ...]
    notes: tuple[str, ...]


def print_book(
    *,
    mix: str | None = None,
    count: int | None = None,
    puzzles: Iterable[Puzzle | Entry[Puzzle]] = (),
    avoid: Iterable[Puzzle | Entry[Puzzle]] = (),
    from_one: bool = False,
    title: str | None = None,
    subtitle: str = "",
    author: str = "",
    worksheet: bool = False,
    answers_apart: bool = False,
    cut_outs: bool = False,
    numerals: bool = False,
    paper: str = "a4",
    grey: bool = False,
    per_page: int | None = None,
    large_print: bool = False,
    ids: bool = True,
    texts: bytes | None = None,
    font: bytes | None = None,
    bold_font: bytes | None = None,
    seed: int | None = None,
    jobs: int | None = None,
    timeout: float | None = None,
    on_progress: Callable[[int, int], object] | None = None,
) -> Printed:
    """Return the book that `pictures.make_book` writes, which describes the arguments."""
    size, seed, deadline = paper_size(paper), seed_or_random(seed), Deadline(timeout)
    if per_page is not None:
        per_page = in_range("the number of puzzles on a page", per_page, 1, MOST_ON_A_PAGE)
    press = Press(Fonts(font, bold_font), grey, numerals)
    words = Texts(texts, press.fonts)
    with worded_by(words.look_up):
        about = _about(title, subtitle, author, press.fonts)
    design = Design(about, size, press, per_page, large_print, ids)
    own = list(islice(puzzles, MAX_PUZZLES + 1))
    report = on_progress or (lambda done, total: None)
    avoided = forms_of(avoid, deadline)

    def attempt(wanted: Counter[Part]) -> Printed:
        total = len(own) + wanted.total()
        in_range("the number of puzzles", total, 1, MAX_PUZZLES)
        items, notes = choose(
            own,
            wanted,
            avoided,
            from_one=from_one,
            seed=seed,
            jobs=jobs,
            deadline=deadline,
            on_progress=lambda done: report(done, 2 * total),
        )
        items = items if worksheet else by_kind(items)
        with worded_by(words.look_up):
            book, solutions, warnings = _lay_out(items, design, worksheet, answers_apart, cut_outs)

        def render(pages: Sequence[pdf.Page]) -> Document:
            def each_page() -> Iterator[pdf.Page]:
                for done, page in enumerate(pages, 1):
                    deadline.check()
                    yield page
                    if pages is book:
                        report(total + total * done // len(book), 2 * total)

            figures = [page.figure for page in pages]
            return Document(pdf.render(each_page(), press, about), figures, press)

        answers = render(solutions) if answers_apart else None
        printed = tuple(item.puzzle for item in items)
        return Printed(render(book), answers, seed, printed, (*notes, *warnings, *words.notes))

    if own and not mix and count is None:
        return attempt(Counter())
    if not worksheet:
        return attempt(read_mix(mix or USUAL_MIX, count, USUAL_COUNT))
    # Where the number of puzzles is left open, a worksheet has fewer until they fit.
    counts = [per_page] if per_page else WORKSHEET_COUNTS
    *larger, smallest = (
        # A user's mix keeps one of each part, and ours may lose some.
        read_mix(mix, count, each)
        if mix
        else read_mix(WORKSHEET_MIX, each if count is None else count)
        for each in counts
    )
    for wanted in (each for each in larger if each != smallest):
        with suppress(PageFull):
            return attempt(wanted)
    return attempt(smallest)


def _about(title: str | None, subtitle: str, author: str, fonts: Fonts) -> pdf.About:
    def checked(name: str, text: str, least: int = 0) -> str:
        text = fonts.printable(text, name)
        in_range(f"the length of {name}", len(text), least, MAX_TITLE)
        return text

    return pdf.About(
        checked("the title", say("book.title") if title is None else title, 1),
        checked("the subtitle", subtitle),
        checked("the author", author),
        say("book.language"),
    )


def _lay_out(
    items: Sequence[Item], design: Design, worksheet: bool, answers_apart: bool, cut_outs: bool
) -> tuple[list[pdf.Page], list[pdf.Page], list[str]]:
    """Return the pages, those of the solutions if they are apart, and any warnings."""
    sections, notes = sections_of(items, with_examples=not worksheet)
    top = max(6, *(item.top for item in items)) if cut_outs else None
    return *(worksheets if worksheet else bind)(design, sections, answers_apart, top), notes
