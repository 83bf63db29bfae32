"""Checking the type of a value that comes from outside."""

from numbers import Integral, Real
from os import PathLike
from types import NoneType

from dominolab.errors import InputError, listing, quote

_WIDER: dict[type, type] = {int: Integral, float: Real}
_WORDS: dict[object, str] = {
    int: "a whole number",
    float: "a number",
    bool: "True or False",
    str: "text",
    NoneType: "None",
    PathLike: "a path",
}


def check_type(name: str, value: object, *classes: type) -> None:
    """Raise InputError unless `value` is of one of these classes. numpy's scalars will do."""
    if not any(_fits(value, kind) for kind in classes):
        wanted = listing(map(_describe, classes), word="or")
        readers = [each.__name__ for each in classes if hasattr(each, "parse")]
        advice = f"; {readers[0]}.parse reads a text" if readers and isinstance(value, str) else ""
        raise InputError(f"{name} must be {wanted}, not {quote(value)}{advice}")


def _fits(value: object, kind: type) -> bool:
    if kind is bool:  # None counts as False; numpy's bool is known by its text, to save an import
        return str(value) in ("True", "False", "1", "0", "None") and not isinstance(value, str)
    return isinstance(value, _WIDER.get(kind, kind))


def _describe(kind: type) -> str:
    article = "an" if kind.__name__[0] in "AEIOU" else "a"
    return _WORDS.get(kind, f"{article} {kind.__name__}")
