"""The views of a puzzle, a result or a game's position: as text or a figure, and in play or not.

A face is the package of a family, such as `app.tilings`, or of a kind, such as `app.tilings.pips`.
Its modules `words`, `figures`, `gestures` and `objections` register the views of its types. Each is
imported when it is first needed, from the faces named in the path of a type's module: for a type
from `puzzles.tilings.pips`, those two.
"""

from collections.abc import Callable, Sequence
from dataclasses import is_dataclass
from functools import cache, partial, singledispatch
from importlib import import_module
from importlib.util import find_spec
from types import UnionType
from typing import (
    TYPE_CHECKING,
    Any,
    Concatenate,
    Generic,
    NamedTuple,
    ParamSpec,
    Protocol,
    TypeVar,
    Union,
    get_origin,
    get_type_hints,
    runtime_checkable,
)

from dominolab.app.catalogue import FACES
from dominolab.drawing.terminal.style import paint_verdict
from dominolab.errors import InputError
from dominolab.puzzles.base import Verdict
from dominolab.search import Status

if TYPE_CHECKING:
    from dominolab.drawing.shapes import Figure

P = ParamSpec("P")
R = TypeVar("R")

PARTS = ("words", "figures", "gestures", "objections")  # of a face; each may use those before it


@runtime_checkable
class _AboutPuzzle(Protocol):
    @property
    def puzzle(self) -> object: ...


class Plate(NamedTuple):
    """A picture for print, in some `forms` of which a page takes the one that suits it, and a
    `note` to set under it. Its words come from `phrases.say`."""

    forms: Sequence["Figure"]
    note: str = ""


class Viewer(Generic[P, R]):
    """A function that runs what is registered for the type of its first argument, in this `part`
    of a face."""

    def __init__(self, part: str, default: Callable[Concatenate[Any, P], R]) -> None:
        self._part, self.default, self._dispatch = part, default, singledispatch(default)
        self.__doc__ = default.__doc__

    def register(self, function: Callable[..., R]) -> Callable[..., R]:
        """Use `function` for the type, or the union of types, that its first parameter has."""
        kind = next(iter(get_type_hints(function).values()))
        is_union = get_origin(kind) in (Union, UnionType)
        self._dispatch.register(kind if is_union else get_origin(kind) or kind, function)
        return function

    def __call__(self, value: object, /, *args: P.args, **kwargs: P.kwargs) -> R:
        puzzle = vars(value).get("puzzle") if is_dataclass(value) else None
        kinds: tuple[type, type] = type(value), type(puzzle)
        for kind in kinds:
            _import_faces(kind, self._part)
        return self._dispatch(value, *args, **kwargs)


def view(part: str) -> Callable[[Callable[Concatenate[Any, P], R]], Viewer[P, R]]:
    """Make a function the default of a Viewer."""
    return partial(Viewer, part)


@cache
def _import_faces(kind: type, part: str) -> None:
    names = (name for base in reversed(kind.__mro__) for name in base.__module__.split("."))
    for face in dict.fromkeys(FACES[name] for name in names if name in FACES):
        import_face(face, part)


def import_face(face: str, last: str = PARTS[-1]) -> None:
    """Import the modules that a face has, up to the `last` that is needed."""
    for part in PARTS[: PARTS.index(last) + 1]:
        if find_spec(module := f"{face}.{part}"):
            import_module(module)


@view("words")
def text_of(value: object) -> str:
    """Return what the terminal shows of a value; by default, its `str`."""
    return str(value)


@view("words")
def details_of(value: object) -> str:
    """Return the words to set under a value's picture: what neither it nor its caption shows. By
    default that is all of its text."""
    return text_of(value)


@view("figures")
def figure_of(value: object) -> "Figure":
    """Return the picture of a value. A result with none of its own shows its `puzzle`."""
    if isinstance(value, _AboutPuzzle):
        return figure_of(value.puzzle)
    raise InputError(f"there is no picture of a {type(value).__name__}")


@view("figures")
def plate_of(puzzle: object) -> Plate:
    """Return a puzzle as a book prints it; by default, its picture."""
    return Plate([figure_of(puzzle)])


@view("figures")
def key_of(answer: object) -> Plate:
    """Return a solution, with what its puzzle showed, to be printed small; by default, its
    picture."""
    return Plate([figure_of(answer)])


@view("words")
def table_of(position: object) -> str:
    """Return what a player at the keyboard sees of a position; by default, its text."""
    return text_of(position)


@view("figures")
def table_figure_of(position: object) -> "Figure":
    """Return the picture that a player sees of a position; by default, its usual figure."""
    return figure_of(position)


@view("figures")
def board_figure_of(position: object) -> "Figure":
    """Return the board alone, without a ruler or the tiles to lay; by default, the whole table."""
    return table_figure_of(position)


@text_of.register
def verdict_text(verdict: Verdict) -> str:
    heading, status = {
        True: ("Valid", Status.SOLVED),
        False: ("Not valid", Status.IMPOSSIBLE),
        None: ("Unknown", Status.UNKNOWN),
    }[verdict.valid]
    return f"{paint_verdict(heading, status)}: {verdict.reason}."
