"""Making a book or a worksheet, from the choice of puzzles to the bytes of its PDF."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from dominolab.app.book.choosing import choose, forms_of
from dominolab.app.book.items import Item, rules_of
from dominolab.app.book.mix import (
    MAX_PUZZLES,
    USUAL_COUNT,
    USUAL_MIX,
    WORKSHEET_COUNTS,
    WORKSHEET_MIX,
    Part,
    read_mix,
)
from dominolab.errors import in_range
from dominolab.pictures import pdf
from dominolab.pictures.figures.shapes import Figure
from dominolab.pictures.pages import Pages
from dominolab.pictures.paper import paper_size
from dominolab.pictures.worksheets import PageFull, Worksheet
from dominolab.puzzles.base import Entry, Puzzle
from dominolab.search import Deadline
from dominolab.solvers.runs.sampling import seed_or_random

MAX_TITLE = 200
USUAL_TITLE = "Domino puzzles"


class Document(NamedTuple):
    """A PDF, and the figure that each of its pages has inside the margins."""

    pdf: bytes
    pages: Sequence[Figure]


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
    title: str = USUAL_TITLE,
    worksheet: bool = False,
    answers_apart: bool = False,
    cut_outs: bool = False,
    numerals: bool = False,
    paper: str = "a4",
    seed: int | None = None,
    jobs: int | None = None,
    timeout: float | None = None,
    on_progress: Callable[[int, int], object] | None = None,
) -> Printed:
    """Return the book that `pictures.make_book` writes, which describes the arguments."""
    size, seed, deadline = paper_size(paper), seed_or_random(seed), Deadline(timeout)
    in_range("the length of the title", len(title.strip()), 1, MAX_TITLE)
    title, own = pdf.printable(title), list(islice(puzzles, MAX_PUZZLES + 1))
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

        pages = Pages(size)
        book, solutions = _lay_out(items, title, size, worksheet, answers_apart)
        book += [] if answers_apart else solutions
        book += pages.cut_outs(max(6, *(item.top for item in items))) if cut_outs else []

        def render(sheets: list[Figure]) -> Document:
            shown = sheets if worksheet else list(pages.numbered(sheets))

            def each_page() -> Iterator[tuple[Figure, tuple[float, float]]]:
                for done, page in enumerate(shown, 1):
                    deadline.check()
                    yield page, size
                    if sheets is book:
                        report(total + total * done // len(book), 2 * total)

            return Document(pdf.render(each_page(), title, numerals), shown)

        answers = render(solutions) if answers_apart else None
        return Printed(render(book), answers, seed, tuple(item.puzzle for item in items), notes)

    if own and not mix and count is None:
        return attempt(Counter())
    if not worksheet:
        return attempt(read_mix(mix or USUAL_MIX, count, USUAL_COUNT))
    # Where the number of puzzles is left open, a worksheet has fewer until they fit.
    *larger, smallest = (read_mix(mix or WORKSHEET_MIX, count, each) for each in WORKSHEET_COUNTS)
    for wanted in (each for each in larger if each != smallest):
        with suppress(PageFull):
            return attempt(wanted)
    return attempt(smallest)


def _lay_out(
    items: Sequence[Item], title: str, size: tuple[float, float], worksheet: bool, apart: bool
) -> tuple[list[Figure], list[Figure]]:
    """Return the pages of the puzzles, and those of the solutions."""
    problems, rules = [item.to_problem() for item in items], rules_of(items)
    if worksheet:
        sheet = Worksheet(size)
        return [sheet.puzzles(title, rules, problems)], [sheet.key(f"{title}: key", problems)]
    pages, heading = Pages(size), f"{title}: solutions" if apart else "Solutions"
    book = [*pages.front(title, rules), *pages.puzzles(problems)]
    return book, list(pages.solutions(problems, heading))
