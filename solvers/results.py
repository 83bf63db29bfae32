"""Results as JSON: what `--json` prints, and what a checkpoint keeps."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar, get_type_hints

from dominolab.notation import parse_tile
from dominolab.puzzles.base import Puzzle
from dominolab.puzzles.line_checks import read_line
from dominolab.records import Record
from dominolab.tiles import Line, Tile, Turned

T = TypeVar("T")

_LEFT_OUT = [("row", None)]  # a move in a game without rows


def to_json(value: Any) -> Any:
    """A result's fields are its JSON keys. Tiles, puzzles and fractions become their text."""
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Tile | Turned | Puzzle):
        return str(value)
    if hasattr(value, "to_record"):
        return value.to_record()
    if hasattr(value, "__index__"):  # numpy's integers
        return int(value)
    if is_dataclass(value):
        keys = [field.name for field in fields(value) if field.metadata.get("json", True)]
        return {key: to_json(getattr(value, key)) for key in keys}
    if hasattr(value, "_asdict"):
        pairs = value._asdict().items()
        return {key: to_json(item) for key, item in pairs if (key, item) not in _LEFT_OUT}
    if isinstance(value, Mapping):
        return {str(key): to_json(item) for key, item in value.items()}
    if hasattr(value, "denominator"):
        return f"{value.numerator}/{value.denominator}"
    return [to_json(item) for item in value]


def from_json(kind: type[T], record: Record) -> T:
    """Undo `to_json` for a generator's result, by the types of its fields."""
    from fractions import Fraction

    readers: dict[Any, Any] = {
        Tile: parse_tile,
        Line: lambda line: tuple(read_line(line)),
        Fraction: Fraction,
    }
    values = {}
    for name, hint in get_type_hints(kind, localns={"Fraction": Fraction}).items():
        read = readers.get(hint) or getattr(hint, "parse", None)
        values[name] = read(record[name]) if read else record[name]
    if hasattr(values["puzzle"], "number"):  # the text of a deal does not hold its number
        values["puzzle"] = replace(values["puzzle"], number=values["deal"])
    return kind(**values)
