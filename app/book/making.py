"""Making a book, from the choice of puzzles to the bytes of its PDF."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from dominolab.app.book.items import IN_BOOK, KINDS, Item
from dominolab.app.book.mix import MAX_PUZZLES, USUAL_MIX, fresh_items, read_mix
from dominolab.arguments import check_type
from dominolab.errors import InputError, in_range
from dominolab.pictures import pdf
from dominolab.pictures.figures.shapes import Figure
from dominolab.pictures.pages import Pages
from dominolab.pictures.paper import paper_size
from dominolab.puzzles.base import Entry, Puzzle
from dominolab.search import Deadline
from dominolab.solvers.runs.sampling import seed_or_random

MAX_TITLE = 200


class Printed(NamedTuple):
    """A book's PDF, and that of its `answers` if they are apart. `puzzles` are in its order."""

    pdf: bytes
    answers: bytes | None
    pages: int
    seed: int
    puzzles: tuple[Puzzle, ...]


def print_book(
    *,
    mix: str | None = None,
    count: int | None = None,
    puzzles: Iterable[Puzzle | Entry[Puzzle]] = (),
    title: str = "Domino puzzles",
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
    wanted = read_mix(mix or USUAL_MIX, count) if mix or count is not None or not own else None
    total = len(own) + (wanted.total() if wanted else 0)
    in_range("the number of puzzles", total, 1, MAX_PUZZLES)
    report, items = on_progress or (lambda done, total: None), []
    fresh = fresh_items(wanted, seed, jobs, deadline) if wanted else ()
    for item in chain(_own_items(own, deadline), fresh):
        items.append(item)
        report(len(items), 2 * total)
    items.sort(key=lambda item: item.order)

    pages, problems = Pages(size), [item.to_problem() for item in items]
    names = {item.puzzle.name for item in items}
    rules = {kind.title: kind.rules for name, kind in KINDS.items() if name in names}
    heading = f"{title}: solutions" if answers_apart else "Solutions"
    solutions = list(pages.solutions(problems, heading))
    book = [*pages.front(title, rules), *pages.puzzles(problems)]
    book += [] if answers_apart else solutions
    book += pages.cut_outs(max(6, *(item.top for item in items))) if cut_outs else []

    def render(sheets: list[Figure]) -> bytes:
        def each_page() -> Iterator[tuple[Figure, tuple[float, float]]]:
            for done, page in enumerate(pages.numbered(sheets), 1):
                deadline.check()
                yield page, size
                if sheets is book:
                    report(total + total * done // len(book), 2 * total)

        return pdf.render(each_page(), title, numerals)

    answers = render(solutions) if answers_apart else None
    return Printed(render(book), answers, len(book), seed, tuple(item.puzzle for item in items))


def _own_items(given: Iterable[Puzzle | Entry[Puzzle]], deadline: Deadline) -> Iterator[Item]:
    for each in given:
        check_type("each of the puzzles", each, Puzzle, Entry)
        puzzle, place = (each.position(), each.place) if isinstance(each, Entry) else (each, None)
        if puzzle.name not in KINDS:
            raise InputError(f"a book has no {puzzle.name} puzzles", place)
        try:
            item = Item.solved(puzzle, None, deadline.left())
        except InputError as error:
            raise InputError(error.cause, place) from None
        yield item._replace(grade=IN_BOOK[puzzle.name].grade_of(puzzle, deadline.left()))
