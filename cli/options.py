"""The options that mean the same for every puzzle. One that is not given is not passed on, so
each default is stated once, by the Python function."""

import re
from collections.abc import Sequence
from typing import Any

import click

from dominolab.errors import quote


def whole_number(value: object) -> int:
    """Read a whole number as people write large ones: 1000000, 1,000,000, 1_000_000 or 1e6."""
    spelling = r"(-?\d{1,30}|\d{1,3}(?:[,_]\d{3}){1,9})(?:(?:\.(\d{1,30}))?[eE](\d\d?))?"
    match = re.fullmatch(spelling, str(value).strip())
    if not match or len(match[2] or "") > int(match[3] or 0):
        raise click.BadParameter(f"{quote(value)} is not a whole number.")
    return int(match[1].replace(",", "_") + (match[2] or "").ljust(int(match[3] or 0), "0"))


def number(name: str, help: str, metavar: str = "N", **settings: Any) -> click.Option:
    return click.Option([name], type=whole_number, metavar=metavar, help=help, **settings)


def flag(name: str, help: str) -> click.Option:
    return click.Option([name], is_flag=True, default=None, help=help)


def choice(name: str, values: Sequence[str], help: str) -> click.Option:
    return click.Option([name], type=click.Choice(values, case_sensitive=False), help=help)


def text(name: str, metavar: str, help: str) -> click.Option:
    return click.Option([name], metavar=metavar, help=help)


def file(names: str, help: str, metavar: str = "FILE", **settings: Any) -> click.Option:
    """An option that may name a file, which the shell will complete."""
    return click.Option(names.split(), metavar=metavar, help=help, shell_complete=files, **settings)


def files(_: object, __: object, typed: str) -> list[Any]:
    from click.shell_completion import CompletionItem

    return [CompletionItem(typed, type="file")]


def top(default: str) -> click.Option:
    return number("--top", f"The highest number in the set.  [default: {default}]")


JSON = flag("--json", "Print one JSON object per line.")
INPUT = click.Argument(["inputs"], nargs=-1, metavar="[INPUT]", shell_complete=files)
TOP = top("6, or as the input shows")
ROWS = number("--rows", "The number of rows.  [default: top // 2 + 1]")
LINE = file("--line", "Your line, as text or a file.", "TILES")
DEAL = number("--deal", "Use this numbered deal, from 0 to 2^64-1, in place of INPUT.")
SEED = number("--seed", "Repeat the same random choices.", "S")
COUNT = number("--count", "How many to make.", default=1, show_default=True)
JOBS = number("--jobs", "Cores to use; the results are the same.  [default: all]")
TIMEOUT = click.Option(
    ["--timeout"], type=float, metavar="SECONDS", help="Give up after this long, as unknown."
)
LONG_RUN = (
    JOBS,
    text("--scheduler", "ADDRESS", "Run on this Dask cluster, in place of this machine's cores."),
    file("--checkpoint", "Keep the progress here, so that the same command goes on."),
    TIMEOUT,
)
NUMERALS = flag("--numerals", "Draw numerals in place of pips.")
PAPER = choice("--paper", ("a4", "letter"), "The paper of a PDF.  [default: a4]")
PICTURE = (
    file("-o --output", "Also draw it, in an .svg or .pdf file."),
    NUMERALS,
    PAPER,
    flag("--ascii", "Print no box-drawing characters."),
)
