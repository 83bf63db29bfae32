"""The verbs that both Solo games have in the same form."""

import sys
from collections.abc import Callable, Iterator
from functools import partial
from types import ModuleType
from typing import TYPE_CHECKING, Any

import click

from dominolab.cli import options
from dominolab.cli.inputs import load
from dominolab.cli.output import Printer, complain, progress_bar
from dominolab.cli.verbs import Commands, Verb
from dominolab.errors import InputError
from dominolab.puzzles.base import Entry
from dominolab.puzzles.patience import Patience
from dominolab.search import Status
from dominolab.solvers.patience.playing import Answer

if TYPE_CHECKING:
    from dominolab.puzzles.proof import Proof

MOVES = options.file("--moves", "The moves played, as text ('3-6, 6-1 on 6') or a file.", "MOVES")


def add_solve(commands: Commands[Any], prove: Callable[..., "Proof"], example: str) -> None:
    def call(
        solve: Callable[..., Answer], entry: Entry[Any], proof: str | None = None, **limit: Any
    ) -> Iterator[Answer]:
        answer = solve(entry.position(), **limit)
        yield answer
        if proof is None:
            return
        written = click.get_current_context().meta
        if answer.status is not Status.IMPOSSIBLE:
            complain(f"no proof was written, as the answer is '{answer.status}'")
        elif "proof" in written:
            raise InputError(f"{proof} holds one proof, of the first lost deal")
        else:
            prove(answer.puzzle, **limit).save(proof)
            written["proof"] = proof

    commands.add(
        "solve",
        "Find a win, or the longest line if there is none.",
        example,
        options.file("--proof", "If the deal is lost, write a proof for verify to check."),
        call=call,
    )


def add_verify(commands: Commands[Any], example: str) -> None:
    commands.add(
        "verify",
        "Check a list of moves or a proof, and name the first fault.\n\n"
        "It takes what solve --json prints, a file from solve --proof, or a deal with its moves.",
        example,
    )


def add_survey(commands: Commands[Any]) -> None:
    def call(survey: Callable[..., object], printer: Printer, **settings: Any) -> object:
        listing = settings.pop("list", False)
        with progress_bar(wanted=not (listing and sys.stdout.isatty())) as bar:
            on_progress = bar and partial(bar, total=settings["count"])
            on_win = partial(printer.number, "deal") if listing else None
            return survey(**settings, on_progress=on_progress, on_win=on_win)

    commands.add(
        "survey",
        "Count the winnable deals in a range of deal numbers.",
        "--first 1 --count 1000000",
        options.number("--first", "The first deal number.", "A", default=1, show_default=True),
        options.number("--count", "How many deals.", default=1_000_000, show_default=True),
        options.flag("--list", "Print each winnable deal number before the totals."),
        call=call,
    )


def add_play(
    commands: Commands[Any], game: type[Patience], solver: ModuleType, *choices: click.Option
) -> None:
    """`choices` are the options that choose among the winnable deals."""

    def call(
        _: object, printer: Printer, inputs: tuple[str, ...] = (), **rules: Any
    ) -> Iterator[object]:
        from dominolab.cli.play import play

        number = rules.pop("deal", None)
        chosen = [option for option in (options.SEED, *choices) if option.name in rules]
        if (number is not None) + bool(inputs) + bool(chosen) > 1:
            raise click.UsageError("Give INPUT, or --deal, or the options of a fresh deal.")
        if inputs:
            start = game.parse(load(" ".join(inputs)).data, **rules)
        else:
            start = (
                solver.generate(**rules).puzzle if number is None else game.deal(number, **rules)
            )
        play(printer, start, solver.solve)
        return iter(())

    commands.add(
        "play",
        "Play at the keyboard, with undo and hints.\n\n"
        "Without INPUT or --deal, the deal is a fresh one that can be won.",
        "--seed 1",
        options.INPUT,
        options.DEAL,
        options.SEED,
        *choices,
        verb=Verb(False, (), call, json=False),
    )
