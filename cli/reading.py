"""Turning a command's INPUT, --deal and rule options into the puzzles to answer."""

import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, TypeAlias

import click

from dominolab.cli import options
from dominolab.cli.inputs import is_piped, load, opened, split_inputs
from dominolab.errors import InputError
from dominolab.puzzles.base import Entry, Readable
from dominolab.records import is_json
from dominolab.streams import Text

Entries: TypeAlias = Iterator[tuple[str | None, Entry[Any] | InputError]]  # with their files


class Reading(NamedTuple):
    """How a verb gets its puzzles.

    `rules` are the options that say which variant is meant, and go to the puzzle's reader.
    `attempt` is an option that holds the user's own moves, to go in each entry's record.
    `default` makes a puzzle from the rules alone, if it can, when there is no INPUT.
    `prepare` turns the rules into the reader's keywords, where they are not the same.
    """

    puzzle: type[Readable]
    rules: Sequence[click.Option] = ()
    attempt: click.Option | None = None
    default: Callable[..., Readable | None] | None = None
    prepare: Callable[..., dict[str, Any]] = dict

    def params(self) -> list[click.Parameter]:
        deal = [options.DEAL] * hasattr(self.puzzle, "deal")
        return [options.INPUT, *deal, *filter(None, [self.attempt])]

    def entries(self, settings: dict[str, Any]) -> Entries:
        """Take what concerns the input out of `settings`, and yield its entries."""
        inputs, number = settings.pop("inputs", ()), settings.pop("deal", None)
        rules = {o.name: settings.pop(o.name) for o in self.rules if o.name and o.name in settings}
        rules = self.prepare(**rules)
        entries = self._read(inputs, rules) if number is None else self._deal(number, inputs, rules)
        if not self.attempt or (key := str(self.attempt.name)) not in settings:
            return entries
        record = {key: load(settings.pop(key)).data}

        def with_attempt(entry: Entry[Any] | InputError) -> Entry[Any] | InputError:
            if isinstance(entry, Entry) and key in entry.progress:
                return InputError(f"the input has its own {key}, so leave out --{key}", entry.place)
            return replace(entry, record=record) if isinstance(entry, Entry) else entry

        return ((name, with_attempt(entry)) for name, entry in entries)

    def _deal(self, number: int, inputs: Sequence[str], rules: dict[str, Any]) -> Entries:
        """Beside a deal number, INPUT is an attempt at that deal, or JSON about it."""
        puzzle = getattr(self.puzzle, "deal")(number, **rules)  # noqa: B009 - not all have it
        source = load(" ".join(inputs)) if inputs else None
        if not source:
            yield None, Entry(puzzle, {}, None)
        elif is_json(Text(source.data)):
            for entry in self.puzzle.read(source.data, **rules):
                if isinstance(entry, Entry) and entry.puzzle != puzzle:
                    raise InputError(f"the input is about another deal than {number}")
                yield source.name, entry
        elif self.attempt and click.get_current_context().info_name in ("verify", "hint"):
            yield source.name, Entry(puzzle, {str(self.attempt.name): source.data}, None)
        else:
            raise click.UsageError("Give a puzzle as INPUT or --deal, not both.")

    def _read(self, inputs: Sequence[str], rules: dict[str, Any]) -> Entries:
        deals = hasattr(self.puzzle, "deal")
        default = self.default(**rules) if self.default and not inputs else None
        if default and not is_piped():
            yield None, Entry(default, {}, None)
            return
        if not inputs and (not sys.stdin or sys.stdin.isatty()):
            raise click.UsageError("Give INPUT" + (" or --deal N." if deals else "."))
        for argument in split_inputs(inputs):
            try:
                with opened(argument) as (name, data):
                    if deals and data == argument and argument.isdecimal():
                        raise InputError("to use a numbered deal, write --deal before its number")
                    yield from ((name, each) for each in self.puzzle.read(data, **rules))
            except InputError as error:
                yield None, error
