"""The shape of every puzzle's commands. A puzzle's module only lists its verbs and options."""

import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any, Generic, NamedTuple, TypeAlias

import click

from dominolab.cli import options
from dominolab.cli.inputs import load, split_inputs
from dominolab.cli.output import Drawings, Exit, Printer
from dominolab.errors import DominoError, InputError, Place
from dominolab.notation import decode
from dominolab.puzzles.base import Entry, P
from dominolab.records import is_json
from dominolab.solvers.protocol import Solver

Entries: TypeAlias = Iterator[tuple[str | None, Entry[P] | InputError]]  # with their files

_INPUT_HELP = "INPUT is a file, - for standard input, or the text itself. It may hold many puzzles."


class Verb(NamedTuple):
    """What a verb is for every puzzle. `call` takes the solver's function, then its arguments."""

    reads_input: bool
    options: tuple[click.Option, ...]
    call: Callable[..., object]


def _ask(function: Callable[..., object], entry: Entry[P], **settings: Any) -> object:
    return function(entry.position(), **settings)


def _run(function: Callable[..., object], printer: Printer, **settings: Any) -> object:
    return function(**settings)


QUESTION = Verb(True, (options.TIMEOUT,), _ask)
VERBS = {
    "show": Verb(True, (), lambda _, entry: entry.position()),
    "verify": Verb(True, (), lambda _, entry: entry.verify()),
    "generate": Verb(False, (options.COUNT, options.SEED, options.JOBS, options.TIMEOUT), _run),
    "survey": Verb(False, (options.JOBS, options.TIMEOUT), _run),
    "odds": Verb(False, (options.TIMEOUT,), _run),
}


class Commands(click.Group, Generic[P]):
    """The verbs of one puzzle.

    `rules` are the options that say which variant is meant; every verb takes them, and they go
    to the puzzle's reader, or to a function that reads nothing. `attempt` is an option that
    holds the user's own moves, to go in each entry's record.
    """

    def __init__(
        self,
        puzzle: type[P],
        solver: Solver[P],
        drawings: Drawings,
        help: str,
        rules: Sequence[click.Option] = (),
        attempt: click.Option | None = None,
    ) -> None:
        super().__init__(puzzle.name, help=help, subcommand_metavar="VERB [INPUT] [OPTIONS]")
        self.options_metavar = ""
        self._puzzle, self._solver, self._drawings = puzzle, solver, drawings
        self._rules, self._attempt = rules, attempt

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def add(
        self,
        name: str,
        help: str,
        example: str,
        *extra: click.Option,
        call: Callable[..., object] | None = None,
        rules: Sequence[click.Option] | None = None,
    ) -> None:
        """Add a verb that runs the solver's function of that name, through `call` if given."""
        verb = VERBS.get(name, QUESTION)
        function = getattr(self._solver, "generate_many" if name == "generate" else name, None)
        rules = self._rules if rules is None else rules
        params: list[click.Parameter] = [*rules, *extra, *verb.options, options.JSON]
        if verb.reads_input:
            params[:0] = [click.Argument(["inputs"], nargs=-1, metavar="[INPUT]")]
            params[1:1] = [options.DEAL] * hasattr(self._puzzle, "deal")
            params[-1:-1] = [self._attempt] if self._attempt else []

        def answer(subject: object, **settings: Any) -> object:
            return (call or verb.call)(function, subject, **settings)

        def callback(json: bool | None, **given: Any) -> int:
            printer = Printer(self._drawings, bool(json))
            settings = {key: value for key, value in given.items() if value is not None}
            try:
                if verb.reads_input:
                    self._answer_each(printer, answer, settings)
                else:
                    _print(printer, answer(printer, **settings))
            except DominoError as error:
                printer.failure(error)
            except BrokenPipeError:  # click would exit with 1, which here means "no"
                raise click.exceptions.Exit(Exit.PIPE_CLOSED) from None
            return printer.code

        epilog = f"\b\nExample:\n  dominolab {self.name} {name} {example}".rstrip()
        self.epilog = self.epilog or epilog
        text = f"{help}\n\n{_INPUT_HELP}" if verb.reads_input else help
        summary = help.partition("\n")[0]
        self.add_command(click.Command(name, None, callback, params, text, epilog, summary))

    def _answer_each(
        self, printer: Printer, answer: Callable[..., object], settings: dict[str, Any]
    ) -> None:
        inputs, number = settings.pop("inputs"), settings.pop("deal", None)
        rules = {o.name: settings.pop(o.name) for o in self._rules if o.name and o.name in settings}
        key = self._attempt.name if self._attempt else None
        attempt = settings.pop(key, None) if key else None
        entries = (
            self._entries(inputs, rules) if number is None else self._dealt(number, inputs, rules)
        )
        progress = {key: load(attempt).data} if key and attempt is not None else {}
        for source, entry in entries:
            place = None if isinstance(entry, InputError) or number is not None else entry.place
            try:
                if isinstance(entry, InputError):
                    raise entry
                if progress and key in entry.progress:
                    raise InputError(f"the input has {key} of its own, so leave out --{key}")
                _print(printer, answer(replace(entry, record=progress or entry.record), **settings))
            except DominoError as error:
                printer.failure(error, source, place, in_batch=True)

    def _dealt(self, number: int, inputs: Sequence[str], rules: dict[str, Any]) -> Entries[P]:
        """Beside a deal number, INPUT is an attempt at that deal, or JSON about it."""
        puzzle = getattr(self._puzzle, "deal")(number, **rules)  # noqa: B009 - not all have it
        source = load(" ".join(inputs)) if inputs else None
        if not source:
            yield None, Entry(puzzle, {}, Place(1))
        elif is_json(decode(source.data)):
            for entry in self._puzzle.read(source.data, **rules):
                if isinstance(entry, Entry) and entry.puzzle != puzzle:
                    raise InputError(f"the input is about another deal than {number}")
                yield source.name, entry
        elif self._attempt and click.get_current_context().info_name in ("verify", "hint"):
            yield source.name, Entry(puzzle, {str(self._attempt.name): source.data}, Place(1))
        else:
            raise click.UsageError("Give a puzzle as INPUT or --deal, not both.")

    def _entries(self, inputs: Sequence[str], rules: dict[str, Any]) -> Entries[P]:
        deal = hasattr(self._puzzle, "deal")
        if not inputs and (default := getattr(self._puzzle, "default", None)):
            yield None, Entry(default(**rules), {}, Place(1))
            return
        if not inputs and (not sys.stdin or sys.stdin.isatty()):
            raise click.UsageError("Give INPUT" + (" or --deal N." if deal else "."))
        for argument in split_inputs(inputs):
            try:
                source = load(argument)
                if deal and source.data == argument and argument.isdecimal():
                    raise InputError("to use a numbered deal, write --deal before its number")
            except InputError as error:
                yield None, error
            else:
                yield from (
                    (source.name, entry) for entry in self._puzzle.read(source.data, **rules)
                )


def _print(printer: Printer, result: object) -> None:
    for each in result if isinstance(result, Iterator) else [result]:
        printer.result(each)
