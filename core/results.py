"""Results as JSON: what `--json` prints, and what a checkpoint keeps."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from typing import Any, TypeAlias

from dominolab.tiles import Tile, Turned

Record: TypeAlias = Mapping[str, Any]  # JSON whose values are used without a check of their types


class Written:
    """A value whose JSON is its text, as a puzzle's is."""


_LEFT_OUT = [("row", None)]  # a move in a game without rows


def to_json(value: Any) -> Any:
    """A result's fields are its JSON keys. Tiles, puzzles and fractions become their text."""
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Tile | Turned | Written):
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
