"""Checking the types of a public function's arguments against its annotations."""

from collections.abc import Callable
from functools import wraps
from numbers import Integral, Real
from os import PathLike
from types import NoneType, UnionType
from typing import ParamSpec, TypeVar, get_args, get_origin

from dominolab.errors import InputError, listing, quote

P = ParamSpec("P")
R = TypeVar("R")

_WIDER: dict[type, type] = {int: Integral, float: Real}
_WORDS: dict[object, str] = {
    int: "a whole number",
    float: "a number",
    bool: "True or False",
    str: "text",
    NoneType: "None",
    PathLike: "a path",
}


def checked(function: Callable[P, R]) -> Callable[P, R]:
    """Make `function` raise InputError for an argument that is not of its annotated type.

    The function itself must check the items of a collection, and any argument whose annotation
    is in quotes.

    >>> @checked
    ... def double(number: int) -> int:
    ...     return 2 * number
    >>> double("4")
    Traceback (most recent call last):
    dominolab.errors.InputError: number must be a whole number, not '4'
    """
    kinds = {name: _classes(kind) for name, kind in function.__annotations__.items()}
    kinds.pop("return", None)

    @wraps(function)
    def call(*args: P.args, **kwargs: P.kwargs) -> R:
        for name, value in (*zip(kinds, args, strict=False), *kwargs.items()):
            if type(value) not in (classes := kinds.get(name, (object,))):
                check_type(name, value, *classes)
        return function(*args, **kwargs)

    return call


def check_type(name: str, value: object, *classes: type) -> None:
    """Raise InputError unless `value` is of one of these classes. numpy's scalars will do."""
    if not any(_fits(value, kind) for kind in classes):
        wanted = listing(map(_describe, classes), word="or")
        readers = [each.__name__ for each in classes if hasattr(each, "parse")]
        advice = f"; {readers[0]}.parse reads a text" if readers and isinstance(value, str) else ""
        raise InputError(f"{name} must be {wanted}, not {quote(value)}{advice}")


def _classes(annotation: object) -> tuple[type, ...]:
    if isinstance(annotation, UnionType):
        return tuple(kind for part in get_args(annotation) for kind in _classes(part))
    origin = get_origin(annotation) or annotation
    return (origin if isinstance(origin, type) else object,)


def _fits(value: object, kind: type) -> bool:
    if kind is bool:  # None counts as False; numpy's bool is known by its text, to save an import
        return str(value) in ("True", "False", "1", "0", "None") and not isinstance(value, str)
    return isinstance(value, _WIDER.get(kind, kind))


def _describe(kind: type) -> str:
    article = "an" if kind.__name__[0] in "AEIOU" else "a"
    return _WORDS.get(kind, f"{article} {kind.__name__}")
