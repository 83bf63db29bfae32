"""Making a book, from the choice of puzzles to the file."""

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice

from dominolab.arguments import check_type, checked
from dominolab.errors import InputError, in_range
from dominolab.files import FilePath, check_writable, write_atomically
from dominolab.pictures import pdf
from dominolab.pictures.book.kinds import KINDS, Item
from dominolab.pictures.book.mix import MAX_PUZZLES, USUAL_MIX, fresh_items, read_mix
from dominolab.pictures.book.pages import Pages
from dominolab.pictures.figures.shapes import Figure
from dominolab.pictures.paper import paper_size
from dominolab.puzzles import Entry, Puzzle
from dominolab.search import Deadline
from dominolab.solvers.runs.sampling import seed_or_random

MAX_TITLE = 200


@dataclass(frozen=True)
class Book:
    """What was written, and the `seed` that makes it again. `puzzles` are in the book's order."""

    file: str
    answers: str | None
    pages: int
    seed: int
    puzzles: tuple[Puzzle, ...]


@checked
def make_book(
    path: FilePath,
    *,
    mix: str | None = None,
    count: int | None = None,
    puzzles: Iterable[Puzzle | Entry[Puzzle]] = (),
    title: str = "Domino puzzles",
    answers: FilePath | None = None,
    cut_outs: bool = False,
    numerals: bool = False,
    paper: str = "a4",
    seed: int | None = None,
    jobs: int | None = None,
    timeout: float | None = None,
    on_progress: Callable[[int, int], object] | None = None,
) -> Book:
    """Write a PDF of your own `puzzles`, of fresh ones, or both, the easy ones first.

    `mix` is text such as "4 dominosa top=4 basic, 2 pips"; its parts without a number share what
    is left of `count`. The solutions go at the back, or in the file `answers`. `on_progress` is
    called with the steps done and their total.
    """
    size, seed, deadline = paper_size(paper), seed_or_random(seed), Deadline(timeout)
    in_range("the length of the title", len(title.strip()), 1, MAX_TITLE)
    title, own = pdf.printable(title), list(islice(puzzles, MAX_PUZZLES + 1))
    _check_paths(path, answers)
    wanted = read_mix(mix or USUAL_MIX, count) if mix or count is not None or not own else None
    total = len(own) + (wanted.total() if wanted else 0)
    in_range("the number of puzzles", total, 1, MAX_PUZZLES)
    report, items = on_progress or (lambda done, total: None), []
    fresh = fresh_items(wanted, seed, jobs, deadline) if wanted else ()
    for item in chain(_own_items(own, deadline), fresh):
        items.append(item)
        report(len(items), 2 * total)
    items.sort(key=lambda item: item.order)

    pages = Pages(size)
    top = max((getattr(item.puzzle, "top", 6) for item in items), default=6)
    solutions = list(pages.solutions(items, f"{title}: solutions" if answers else "Solutions"))
    book = [*pages.front(title, items), *pages.puzzles(items)]
    book += [*(() if answers else solutions), *(pages.cut_outs(max(6, top)) if cut_outs else ())]

    def render(sheets: list[Figure]) -> bytes:
        def each_page() -> Iterator[tuple[Figure, tuple[float, float]]]:
            for done, page in enumerate(pages.numbered(sheets), 1):
                deadline.check()
                yield page, size
                if sheets is book:
                    report(total + total * done // len(book), 2 * total)

        return pdf.render(each_page(), title, numerals)

    files = {path: render(book)} | ({answers: render(solutions)} if answers else {})
    for name, data in files.items():
        write_atomically(name, [data])
    in_order = tuple(item.puzzle for item in items)
    return Book(os.fspath(path), os.fspath(answers) if answers else None, len(book), seed, in_order)


def _check_paths(path: FilePath, answers: FilePath | None) -> None:
    for name in (os.fspath(each) for each in (path, answers) if each is not None):
        if not name.lower().endswith(".pdf"):
            raise InputError(f"a book is a .pdf file, which {name!r} is not")
        check_writable(name)
    if answers and os.path.realpath(path) == os.path.realpath(answers):
        raise InputError("the answers need another file than the book")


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
        yield item._replace(grade=item.kind.grade_of(puzzle, deadline.left()))
