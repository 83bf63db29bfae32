"""`dominolab book`"""

from collections.abc import Sequence
from typing import Any

import click

from dominolab.cli import options
from dominolab.cli.inputs import check_output, load
from dominolab.cli.output import Printer, progress_bar
from dominolab.cli.verbs import command
from dominolab.errors import InputError, plural
from dominolab.pictures.book.kinds import KINDS
from dominolab.pictures.book.making import Book, make_book
from dominolab.pictures.book.mix import USUAL_COUNT
from dominolab.pictures.book.own import read_puzzles
from dominolab.pictures.views import text_of


def _make(
    printer: Printer,
    file: str,
    own: str | None = None,
    kind: str | None = None,
    mix: Sequence[str] = (),
    **settings: Any,
) -> None:
    if kind and not own:
        raise click.UsageError("--kind is for the puzzles of --from; --mix chooses fresh ones.")
    source = load(own) if own else None
    for path in filter(None, [file, settings.get("answers")]):
        check_output(path, [own] if own else [])
    try:
        puzzles = read_puzzles(source.data, kind) if source else ()
    except InputError as error:
        printer.failure(error, source and source.name)
        return
    try:
        with progress_bar() as bar:
            book = make_book(file, mix=",".join(mix), puzzles=puzzles, on_progress=bar, **settings)
    except InputError as error:
        printer.failure(error, source.name if source and error.place else None)
    else:
        printer.result(book)


@text_of.register
def _draw(book: Book) -> str:
    size = f"{plural(len(book.puzzles), 'puzzle')} on {plural(book.pages, 'page')}"
    answers = f", with the solutions in {book.answers}" if book.answers else ""
    return f"Wrote {book.file}: {size}{answers}. Its seed is {book.seed}."


commands = command(
    "book",
    f"""Make a PDF of puzzles to print, easy ones first, with the rules and the solutions.

    A mix is a list of parts, such as '4 dominosa top=4 basic, 2 pips hard, squared'. Each has a
    kind ({", ".join(KINDS)}) and may have a number, a grade and a top.""",
    "book --seed 1 --mix '4 dominosa top=4, 2 pips easy' --title 'Year 5' -o puzzles.pdf",
    [
        options.file("-o --output file", "The PDF.", required=True),
        click.Option(["--mix"], multiple=True, metavar="MIX", help="[default: some of most kinds]"),
        options.number("--count", f"How many fresh puzzles in all.  [default: {USUAL_COUNT}]"),
        options.file("--from own", "Use your own puzzles."),
        options.choice("--kind", list(KINDS), "The kind of those.  [default: by their look]"),
        options.text("--title", "TEXT", "[default: Domino puzzles]"),
        options.file("--answers", "Put the solutions in this PDF, not at the back."),
        options.flag("--cut-outs", "Add a set of tiles to cut out."),
        options.NUMERALS,
        options.PAPER,
        options.SEED,
        options.JOBS,
        options.TIMEOUT,
    ],
    _make,
)
