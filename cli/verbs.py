"""The shape of every puzzle's commands. A puzzle's module only lists its verbs and options."""

from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from types import ModuleType
from typing import Any, Generic, NamedTuple

import click

from dominolab.cli import options
from dominolab.cli.inputs import check_output
from dominolab.cli.output import Exit, Printer, complain
from dominolab.cli.reading import Entries, Reading
from dominolab.errors import DominoError, InputError, SearchLimit
from dominolab.puzzles.base import Entry, P
from dominolab.solvers import Setter, Solver, cluster

_INPUT_HELP = "INPUT is a file, - for standard input, or the text itself. It may hold several."
_WRITTEN, _READ = ("output", "checkpoint", "proof"), ("moves", "line", "placed")
_GENERATING = ("generate", "puzzle")
_PICTURED = ("show", "solve", "generate", "hint")


class Verb(NamedTuple):
    """What a verb is for every puzzle. `call` takes the solver's function, then its arguments."""

    reads_input: bool
    options: tuple[click.Option, ...]
    call: Callable[..., object]
    json: bool = True


def _ask(function: Callable[..., object], entry: Entry[P], **settings: Any) -> object:
    return function(entry.position(), **settings)


def _run(function: Callable[..., object], printer: Printer, **settings: Any) -> object:
    return function(**settings)


QUESTION = Verb(True, (options.TIMEOUT,), _ask)
VERBS = {
    "show": Verb(True, (), lambda _, entry: entry.position()),
    "verify": Verb(True, (), lambda _, entry: entry.verify()),
    "generate": Verb(False, (options.COUNT, options.SEED, *options.LONG_RUN), _run),
    "survey": Verb(False, options.LONG_RUN, _run),
    "odds": Verb(False, (options.TIMEOUT,), _run),
}


class Commands(click.Group, Generic[P]):
    """The verbs of one puzzle. The keywords are those of Reading, and each verb may change them.
    A verb that reads nothing passes the `rules` to its function."""

    def __init__(
        self,
        puzzle: type[P],
        solver: "Solver[Any] | Setter | ModuleType",
        help: str,
        **reading: Any,
    ) -> None:
        super().__init__(puzzle.name, help=help, subcommand_metavar="VERB [INPUT] [OPTIONS]")
        self.options_metavar = ""
        self._solver, self._reading = solver, Reading(puzzle, **reading)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def add(
        self,
        name: str,
        help: str,
        example: str,
        *extra: click.Parameter,
        call: Callable[..., object] | None = None,
        verb: Verb | None = None,
        picture: bool = False,
        **changes: Any,
    ) -> None:
        """Add a verb that runs the solver's function of that name, through `call` if given.
        `picture` gives -o to a verb that does not have it in every puzzle."""
        verb, reading = verb or VERBS.get(name, QUESTION), self._reading._replace(**changes)
        function = getattr(self._solver, "generate_many" if name == "generate" else name, None)
        answer = partial(call or verb.call, function)

        def run(printer: Printer, **settings: Any) -> None:
            _check_outputs(settings)
            with _workers(settings, name in _GENERATING), _pictures(printer, settings):
                if verb.reads_input:
                    entries = reading.entries(settings)
                    _answer_each(printer, entries, partial(answer, **settings))
                else:
                    _print(printer, answer(printer, **settings))

        params = reading.params() if verb.reads_input else []
        bare = {} if verb.reads_input else {options.TOP: options.top("6")}
        params += [*(bare.get(rule, rule) for rule in reading.rules), *extra, *verb.options]
        params += options.PICTURE * (picture or name in _PICTURED)
        text = f"{help}\n\n{_INPUT_HELP}" if verb.reads_input else help
        example = f"{self.name} {name} {example}"
        self.add_command(command(name, text, example, params, run, verb.json))
        self.epilog = self.epilog or self.commands[name].epilog


def command(
    name: str,
    help: str,
    example: str,
    params: list[click.Parameter],
    run: Callable[..., None],
    json: bool = True,
) -> click.Command:
    """Return a command that calls `run` with a Printer and the options that were given."""

    def callback(json: bool | None = None, ascii: bool | None = None, **given: Any) -> int:
        printer = Printer(bool(json), bool(ascii))
        try:
            run(printer, **{key: value for key, value in given.items() if _is_set(key, value)})
        except DominoError as error:
            printer.failure(error)
        except BrokenPipeError:  # click would exit with 1, which here means "no"
            raise click.exceptions.Exit(Exit.PIPE_CLOSED) from None
        return printer.code

    epilog, summary = f"\b\nExample:\n  dominolab {example}".rstrip(), help.partition("\n")[0]
    return click.Command(
        name, None, callback, params + [options.JSON] * json, help, epilog, summary
    )


def _is_set(name: str, value: object) -> bool:
    """Tell whether an option has a value to pass on. A flag has one only if it was typed: what
    click gives for the others differs between its versions."""
    if isinstance(value, bool):
        source = click.get_current_context().get_parameter_source(name)
        return source is not click.core.ParameterSource.DEFAULT
    return value not in (None, ())


def _check_outputs(settings: dict[str, Any]) -> None:
    """Each file to be written must be none of the others that the command names."""
    files = {key: settings[key] for key in (*_WRITTEN, *_READ) if key in settings}
    for key in filter(files.__contains__, _WRITTEN):
        others = [path for each, path in files.items() if each != key and isinstance(path, str)]
        check_output(files[key], [*settings.get("inputs", ()), *others])


@contextmanager
def _workers(settings: dict[str, Any], generating: bool) -> Iterator[None]:
    """Turn --scheduler, or the --jobs of a generator, into an executor in `settings`."""
    with ExitStack() as stack:
        if "scheduler" in settings:
            import logging

            logging.disable()  # Dask's logs would repeat our one line, with tracebacks
            stack.callback(logging.disable, logging.NOTSET)
            wait = min(10, max(0.5, settings.get("timeout", 10)))
            settings["jobs"] = stack.enter_context(cluster(settings.pop("scheduler"), wait=wait))
        elif generating and settings["count"] > 1:
            from dominolab.solvers.runs.chunks import count_jobs
            from dominolab.solvers.runs.workers import local_workers

            if (jobs := count_jobs(settings.get("jobs"))) > 1:
                settings["jobs"] = stack.enter_context(local_workers(jobs))
        yield


@contextmanager
def _pictures(printer: Printer, settings: dict[str, Any]) -> Iterator[None]:
    """Take -o and its options out of `settings`, and draw each result that gets printed."""
    path, paper = settings.pop("output", None), settings.pop("paper", None)
    numerals = settings.pop("numerals", False)
    if path is None:
        if paper or numerals:
            raise click.UsageError("--numerals and --paper are for a picture: add -o FILE.")
        yield
        return
    from dominolab.cli.album import Album

    album = Album(path, settings.get("count", 1))
    printer.on_result = album.add
    try:
        yield
    except SearchLimit as limit:  # what was found in the time is still drawn
        printer.failure(limit)
    album.write(numerals, paper or "a4")


def _answer_each(
    printer: Printer, entries: Entries, answer: Callable[[Entry[Any]], object]
) -> None:
    noted: tuple[str, ...] = ()  # on the entry before, which need not be said again
    for source, entry in entries:
        try:
            if isinstance(entry, InputError):
                raise entry
            for note in (note for note in entry.notes if note not in noted):
                complain(f"note: {source}: {note}" if source else f"note: {note}")
            noted = entry.notes or noted
            _print(printer, answer(entry))
        except DominoError as error:
            printer.failure(error, source, entry.place, in_batch=True)


def _print(printer: Printer, result: object) -> None:
    try:
        for each in result if isinstance(result, Iterator) else [result]:
            printer.result(each)
    finally:
        if isinstance(result, Generator):  # after Ctrl-C too, it stops its workers and saves
            result.close()
