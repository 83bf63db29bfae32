"""Reading back the results that a checkpoint keeps."""

from dataclasses import replace
from typing import Any, TypeVar, get_type_hints

from dominolab.notation import parse_tile
from dominolab.puzzles.line_checks import read_line
from dominolab.records import Record
from dominolab.tiles import Line, Tile

T = TypeVar("T")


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
