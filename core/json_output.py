"""Results as JSON: what `--json` prints, and what a checkpoint keeps."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import fields, is_dataclass
from functools import cache, lru_cache
from operator import methodcaller
from typing import Any, TypeAlias

from dominolab.tiles import Tile, Turned

Record: TypeAlias = Mapping[str, Any]  # JSON whose values are used without a check of their types


class Written:
    """A value whose JSON is its text, as a puzzle's is."""


_PLAIN = frozenset([type(None), bool, int, float, str])


def to_json(value: Any) -> Any:
    """A result's fields are its JSON keys. Tiles, puzzles and fractions become their text."""
    kind: type = type(value)
    return value if kind in _PLAIN else _writer(kind)(value)


@cache
def _writer(kind: Any) -> Callable[[Any], Any]:
    """Return the function that turns values of one type into JSON."""
    if issubclass(kind, str | int | float):
        return lambda value: value
    if issubclass(kind, Tile | Turned):
        return lru_cache(maxsize=10_000)(str)
    if hasattr(kind, "to_record"):
        return methodcaller("to_record")
    if issubclass(kind, Written):
        return str
    if hasattr(kind, "__index__"):  # numpy's integers
        return int
    if is_dataclass(kind):
        keys = [field.name for field in fields(kind) if field.metadata.get("json", True)]
        return lambda value: {key: to_json(getattr(value, key)) for key in keys}
    if hasattr(kind, "_fields"):
        return lambda value: dict(zip(kind._fields, map(to_json, value), strict=True))
    if issubclass(kind, Mapping):
        return lambda value: {str(key): to_json(item) for key, item in value.items()}
    if hasattr(kind, "denominator"):
        return lambda value: f"{value.numerator}/{value.denominator}"
    return _write_items


def _write_items(value: Iterable[Any]) -> list[Any]:
    items = list(value)
    kinds: set[type] = set(map(type, items))
    if kinds <= _PLAIN:
        return items
    return list(map(_writer(kinds.pop()) if len(kinds) == 1 else to_json, items))
