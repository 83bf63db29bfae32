"""Click's options: those built from a verb's parameters, and the command line's own."""

import re
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

import click

from dominolab.app.kind import Task
from dominolab.app.options import GLOSSARY, Option, Parameter, Role, parameter
from dominolab.errors import quote

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

_FILES = (Role.TEXT, Role.SAVE, Role.CHECKPOINT)


def whole_number(value: object) -> int:
    """Read a whole number as people write large ones: 1000000, 1,000,000, 1_000_000 or 1e6."""
    spelling = r"(-?\d{1,30}|\d{1,3}(?:[,_]\d{3}){1,9})(?:(?:\.(\d{1,30}))?[eE](\d\d?))?"
    match = re.fullmatch(spelling, str(value).strip())
    if not match or len(match[2] or "") > int(match[3] or 0):
        raise click.BadParameter(f"{quote(value)} is not a whole number.")
    return int(match[1].replace(",", "_") + (match[2] or "").ljust(int(match[3] or 0), "0"))


def flag_for(each: Parameter, *names: str) -> click.Parameter:
    """Return the option or argument that gives a parameter. Its flags are `names`, or its own name
    with dashes. One that is not typed has no value, so that each default is stated once."""
    option, dashed = each.option, each.name.replace("_", "-")
    complete = partial(_complete, option.names) if option.role in _FILES else None
    if option.is_argument:
        metavar = option.metavar if each.is_required or each.type is list else f"[{option.metavar}]"
        nargs = -1 if each.type is list else 1
        return click.Argument(
            [each.name], each.is_required, nargs=nargs, metavar=metavar, shell_complete=complete
        )
    is_shown = each.default not in (None, (), "") and not isinstance(each.default, bool)
    usual = f"{each.default:g}" if isinstance(each.default, float) else str(each.default)
    usual = usual if is_shown else option.usual
    help = option.help
    if option.role is Role.TEXT and option.metavar != "FILE":
        help += " It may be a file."
    help = f"{help}  [default: {usual}]".strip() if usual else help
    flags = [*(names or [f"--{dashed}"]), each.name]
    if option.role is Role.LISTING:
        return click.Option(["--list", each.name], is_flag=True, default=None, help=help)
    if each.type is bool and option.role is not Role.SAVE:
        if option.usual:  # it is on by default
            flags[0] += f"/--no-{dashed}"
        return click.Option(flags, is_flag=True, default=None, help=help)
    if option.choices:
        return click.Option(flags, type=click.Choice(option.choices, False), help=help)
    return click.Option(
        flags,
        type={int: whole_number, float: float}.get(each.type, str),
        multiple=each.type is list,
        required=each.is_required,
        metavar=option.metavar,
        help=help,
        shell_complete=complete,
    )


def source_of(verb: object) -> str | None:
    """Return the argument of a generator that holds a puzzle to start from, if it has one."""
    words = verb.words if isinstance(verb, Task) and verb.is_generator else {}
    return next((name for name, option in words.items() if option.is_argument), None)


def own(name: str, kind: object, option: Option | None = None, *flags: str) -> click.Parameter:
    """Return an option that no verb declares, in its own words or those of the glossary."""
    return flag_for(parameter(name, kind, {name: option} if option else GLOSSARY), *flags)


def _complete(names: Sequence[str], _: object, __: object, typed: str) -> list["CompletionItem"]:
    from click.shell_completion import CompletionItem

    known = [CompletionItem(name) for name in names if name.startswith(typed)]
    return known or [CompletionItem(typed, type="file")]


JSON = own("json", bool, Option("Print one JSON object per line."))
INPUT = own("inputs", Sequence[str], Option("", "[INPUT]", role=Role.TEXT, is_argument=True))
DEFAULT = own(
    "default", bool, Option("Take the puzzle that the options make, and read no standard input.")
)
SCHEDULER = own(
    "scheduler",
    str,
    Option("Run on this Dask cluster, in place of this machine's cores.", "ADDRESS"),
)
ASCII = own("ascii", bool, Option("Print no box-drawing characters."))
PICTURE = (
    own(
        "output",
        str,
        Option("Also draw it, in an .svg, .png or .pdf file.", "FILE", role=Role.SAVE),
        "-o",
        "--output",
    ),
    own("numerals", bool),
    own("paper", str),
    ASCII,
)
