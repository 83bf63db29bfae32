"""The options of verbs: their types come from signatures, and their words from a glossary."""

import inspect
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from types import NoneType, UnionType
from typing import Union, get_args, get_origin

from dominolab.arguments import check_type
from dominolab.errors import in_choices


class Role(Enum):
    """What a front end must do to give an option."""

    VALUE = auto()  # nothing but pass it on
    TEXT = auto()  # pass text, which may come from a file
    SAVE = auto()  # pass True, and keep the bytes that come back as a Saved
    CHECKPOINT = auto()  # pass the path of a file
    JOBS = auto()  # pass a number of cores, or an executor
    PROGRESS = auto()  # pass a function of the amount done
    LISTING = auto()  # pass a function of each deal number found


class FileText(str):
    """Text that was read from a file, whose `name` goes in front of an error in it."""

    name = ""


@dataclass(eq=False, repr=False)
class Option:
    """The words for an option, and what its signature can't say."""

    help: str
    metavar: str = "N"
    choices: Sequence[str] = ()
    usual: str = ""  # its default in words, where the signature has None
    default: object = None  # a value to pass when it is not given
    role: Role = Role.VALUE
    names: Sequence[str] = ()  # usual values, though others are allowed
    is_argument: bool = False  # is it given by position on a command line?
    streams: bool = False  # may it give any number of results for one puzzle?


@dataclass(eq=False, repr=False)
class Parameter:
    """An option of one verb. `type` is bool, int, float, str, or list for several texts."""

    name: str
    type: type
    default: object
    is_required: bool
    option: Option

    def check(self, value: object) -> None:
        """Raise InputError unless `value` will do."""
        if self.option.role is Role.TEXT:
            check_type(self.name, value, str, bytes)
        elif self.type is list:
            check_type(self.name, value, list, tuple)
            for item in value if isinstance(value, list | tuple) else ():
                check_type(f"each {self.name}", item, str)
        elif self.option.role in (Role.VALUE, Role.SAVE):
            check_type(self.name, value, self.type)
        if self.option.choices:
            in_choices(self.name, value, self.option.choices)


GLOSSARY = {
    "top": Option("The highest number in the set.", usual="6, or as the input shows"),
    "rows": Option("The number of rows.", usual="top // 2 + 1"),
    "deal": Option("Use this numbered deal, from 0 to 2^64-1."),
    "line": Option("Your line, as text.", "TILES", role=Role.TEXT),
    "moves": Option(
        "The moves played, as tiles ('3-6, 6-1 on 6') or row numbers.",
        "MOVES",
        role=Role.TEXT,
    ),
    "placed": Option("Tiles in place, as text ('3-6 at r1c1-r1c2').", "TILES", role=Role.TEXT),
    "count": Option("How many to make.", default=1),
    "seed": Option("Repeat the same random choices.", "S"),
    "timeout": Option("Stop after this long, with what was found or as unknown.", "SECONDS"),
    "jobs": Option("Cores to use; the results are the same.", usual="all", role=Role.JOBS),
    "checkpoint": Option(
        "Keep the progress here, so that the same command goes on.", "FILE", role=Role.CHECKPOINT
    ),
    "numerals": Option("Draw numerals in place of pips."),
    "paper": Option(
        "The paper of a PDF: a4, a5, letter, or a size such as 6x9in or 15x23cm.",
        "SIZE",
        usual="a4",
    ),
    "on_progress": Option("", role=Role.PROGRESS),
}


def parameter(name: str, annotation: object, words: Mapping[str, Option]) -> Parameter:
    """Return an optional parameter of this name and type."""
    option = words[name]
    return Parameter(name, _plain_type(annotation), option.default, False, option)


def parameters_of(
    function: Callable[..., object], words: Mapping[str, Option], skip: int = 0
) -> Iterator[Parameter]:
    """Yield a function's named parameters, after the first `skip`."""
    for each in list(inspect.signature(function).parameters.values())[skip:]:
        if each.kind not in (each.VAR_KEYWORD, each.VAR_POSITIONAL):
            found = parameter(each.name, each.annotation, words)
            has_own = each.default is not each.empty
            default = each.default if has_own and found.default is None else found.default
            yield replace(found, default=default, is_required=not has_own and default is None)


def _plain_type(annotation: object) -> type:
    is_union = get_origin(annotation) in (Union, UnionType)
    kinds = [
        kind
        for kind in (get_args(annotation) if is_union else [annotation])
        if kind is not NoneType
    ]
    if str not in kinds and any(get_origin(kind) is Sequence for kind in kinds):
        return list
    return next((kind for kind in (bool, int, float) if kind in kinds), str)
