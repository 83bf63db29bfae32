"""The views of a puzzle, a result or a game's position: as text or a figure, and in play or not.

Each module of `families/` registers the views of its own types, and is imported when one of them
is first shown. It is found by name: a type from `puzzles.solo1` or `solvers.patience.solo1` belongs
to `families.solo1`, and every type of the engine to `families.game`.
"""

from collections.abc import Callable, Sequence
from dataclasses import is_dataclass
from functools import cache, singledispatch
from importlib import import_module
from importlib.util import find_spec
from typing import Generic, NamedTuple, Protocol, TypeVar, runtime_checkable

from dominolab.errors import InputError
from dominolab.pictures.figures.shapes import Figure
from dominolab.puzzles.base import Verdict

R = TypeVar("R")
V = TypeVar("V")

_FAMILIES = "dominolab.pictures.families"


@runtime_checkable
class _AboutPuzzle(Protocol):
    @property
    def puzzle(self) -> object: ...


class Plate(NamedTuple):
    """A picture for print, in some `forms` of which a page takes the one that suits it, and a
    `note` to set under it. Its words come from `phrases.say`."""

    forms: Sequence[Figure]
    note: str = ""


class View(Generic[R]):
    """A function of one value, which runs what is registered for the type of that value."""

    def __init__(self, default: Callable[[object], R]) -> None:
        self._dispatch = singledispatch(default)
        self.__doc__ = default.__doc__

    def register(self, function: Callable[[V], R]) -> Callable[[V], R]:
        """Use `function` for the type, or the union of types, that its parameter has."""
        self._dispatch.register(function)
        return function

    def __call__(self, value: object) -> R:
        puzzle = vars(value).get("puzzle") if is_dataclass(value) else None
        kinds: tuple[type, type] = type(value), type(puzzle)
        for kind in kinds:
            _import_families(kind)
        return self._dispatch(value)


@cache
def _import_families(kind: type) -> None:
    for base in kind.__mro__:
        _import_family(base.__module__)


@cache
def _import_family(module: str) -> None:
    """Import the family that shows the types of a module, if there is one."""
    match module.split("."):
        case ["dominolab", "engine", *_]:
            import_module(f"{_FAMILIES}.game")
        case ["dominolab", "puzzles" | "solvers", *names]:
            candidates = (f"{_FAMILIES}.{name}" for name in reversed(names))
            if family := next(filter(find_spec, candidates), None):
                import_module(family)


@View
def text_of(value: object) -> str:
    """Return what the terminal shows of a value; by default, its `str`."""
    return str(value)


@View
def figure_of(value: object) -> Figure:
    """Return the picture of a value. A result with none of its own shows its `puzzle`."""
    if isinstance(value, _AboutPuzzle):
        return figure_of(value.puzzle)
    raise InputError(f"there is no picture of a {type(value).__name__}")


@View
def plate_of(puzzle: object) -> Plate:
    """Return a puzzle as a book prints it; by default, its picture."""
    return Plate([figure_of(puzzle)])


@View
def key_of(answer: object) -> Plate:
    """Return a solution, with what its puzzle showed, to be printed small; by default, its
    picture."""
    return Plate([figure_of(answer)])


@View
def table_of(position: object) -> str:
    """Return what a player at the keyboard sees of a position; by default, its text."""
    return text_of(position)


@View
def table_figure_of(position: object) -> Figure:
    """Return the picture that a player sees of a position; by default, its usual figure."""
    return figure_of(position)


@View
def board_figure_of(position: object) -> Figure:
    """Return the board alone, without a ruler or the tiles to lay; by default, the whole table."""
    return table_figure_of(position)


@text_of.register
def verdict_text(verdict: Verdict) -> str:
    heading = {True: "Valid", False: "Not valid", None: "Unknown"}[verdict.valid]
    return f"{heading}: {verdict.reason}."
