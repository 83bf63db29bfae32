"""Writing a puzzle book to a file. The book itself is made in `app.book`."""

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from dominolab.arguments import checked
from dominolab.errors import InputError, plural
from dominolab.files import FilePath, check_writable, write_atomically
from dominolab.pictures.views import text_of
from dominolab.puzzles.base import Entry, Puzzle


@dataclass(frozen=True)
class Book:
    """What was written, and the `seed` that makes it again. `puzzles` are in the book's order, and
    `kinds` has the kind of each. `notes` are warnings about them. `version` is that of the JSON."""

    file: str
    answers: str | None
    pages: int
    seed: int
    puzzles: tuple[Puzzle, ...]
    kinds: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    version: int = 1


@checked
def make_book(
    path: FilePath,
    *,
    mix: str | None = None,
    count: int | None = None,
    puzzles: Iterable[Puzzle | Entry[Puzzle]] = (),
    avoid: Iterable[Puzzle | Entry[Puzzle]] = (),
    from_one: bool = False,
    title: str = "Domino puzzles",
    worksheet: bool = False,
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

    No fresh puzzle is a copy of another, or of one in `avoid`, such as the `puzzles` of an earlier
    Book. Impossible is raised if too few exist, and SearchLimit if too few are found. With
    `from_one`, Dominosa's numbers start at 1.

    A `worksheet` is one page with a line for a name and a date, and has its key on a second.
    """
    from dominolab.app.book.making import print_book

    _check_paths(path, answers)
    book, key, seed, printed, notes = print_book(
        mix=mix,
        count=count,
        puzzles=puzzles,
        avoid=avoid,
        from_one=from_one,
        title=title,
        worksheet=worksheet,
        answers_apart=answers is not None,
        cut_outs=cut_outs,
        numerals=numerals,
        paper=paper,
        seed=seed,
        jobs=jobs,
        timeout=timeout,
        on_progress=on_progress,
    )
    write_atomically(path, [book.pdf])
    if answers and key:
        write_atomically(answers, [key.pdf])
    apart = os.fspath(answers) if answers else None
    kinds = tuple(puzzle.name for puzzle in printed)
    return Book(os.fspath(path), apart, len(book.pages), seed, printed, kinds, notes)


@text_of.register
def book_text(book: Book) -> str:
    size = f"{plural(len(book.puzzles), 'puzzle')} on {plural(book.pages, 'page')}"
    answers = f", with the solutions in {book.answers}" if book.answers else ""
    return f"Wrote {book.file}: {size}{answers}. Its seed is {book.seed}."


def _check_paths(path: FilePath, answers: FilePath | None) -> None:
    for name in (os.fspath(each) for each in (path, answers) if each is not None):
        if not name.lower().endswith(".pdf"):
            raise InputError(f"a book is a .pdf file, which {name!r} is not")
        check_writable(name)
    if answers and os.path.realpath(path) == os.path.realpath(answers):
        raise InputError("the answers need another file than the book")
