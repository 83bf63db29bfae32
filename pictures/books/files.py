"""Writing a puzzle book to a file."""

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from dominolab.app.views import text_of
from dominolab.errors import InputError, plural
from dominolab.files import FilePath, check_writable, write_atomically
from dominolab.pictures.books.making import print_book
from dominolab.puzzles.base import Entry, Puzzle

_MAX_FILE = 64 * 2**20  # bytes in a font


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


def make_book(
    path: FilePath,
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
    answers: FilePath | None = None,
    cut_outs: bool = False,
    numerals: bool = False,
    paper: str = "a4",
    grey: bool = False,
    per_page: int | None = None,
    large_print: bool = False,
    ids: bool = True,
    texts: FilePath | None = None,
    font: FilePath | None = None,
    bold_font: FilePath | None = None,
    seed: int | None = None,
    jobs: int | None = None,
    timeout: float | None = None,
    on_progress: Callable[[int, int], object] | None = None,
) -> Book:
    """Write a PDF of your own `puzzles`, of fresh ones, or both, with a section for each kind.

    `mix` is text such as "4 dominosa top=4 basic, 2 pips"; its parts without a number share what
    is left of `count`. The solutions go at the back, or in the file `answers`. `on_progress` is
    called with the steps done and their total.

    No fresh puzzle is a copy of another, or of one in `avoid`, such as the `puzzles` of an earlier
    Book. Impossible is raised if too few exist, and SearchLimit if too few are found. With
    `from_one`, Dominosa's numbers start at 1.

    A `worksheet` is one page with a line for a name and a date, and has its key on a second.

    `paper` is a name such as "a5", or a size such as "6x9in". `texts` is a file of TOML whose words
    replace ours, and `font` and `bold_font` are TrueType files.
    """
    _check_paths(path, answers)
    book, key, seed, printed, notes = print_book(
        mix=mix,
        count=count,
        puzzles=puzzles,
        avoid=avoid,
        from_one=from_one,
        title=title,
        subtitle=subtitle,
        author=author,
        worksheet=worksheet,
        answers_apart=answers is not None,
        cut_outs=cut_outs,
        numerals=numerals,
        paper=paper,
        grey=grey,
        per_page=per_page,
        large_print=large_print,
        ids=ids,
        texts=_read(texts),
        font=_read(font),
        bold_font=_read(bold_font),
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


def _read(path: FilePath | None) -> bytes | None:
    if path is None:
        return None
    try:
        with open(path, "rb") as file:
            data = file.read(_MAX_FILE + 1)
    except OSError as error:
        raise InputError(f"{os.fspath(path)}: {(error.strerror or 'unreadable').lower()}") from None
    if len(data) > _MAX_FILE:
        raise InputError(f"{os.fspath(path)}: is larger than {_MAX_FILE >> 20} MiB")
    return data


def _check_paths(path: FilePath, answers: FilePath | None) -> None:
    for name in (os.fspath(each) for each in (path, answers) if each is not None):
        if not name.lower().endswith(".pdf"):
            raise InputError(f"a book is a .pdf file, which {name!r} is not")
        check_writable(name)
    if answers and os.path.realpath(path) == os.path.realpath(answers):
        raise InputError("the answers need another file than the book")
