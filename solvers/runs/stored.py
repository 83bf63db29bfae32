"""Reading back the results that a checkpoint keeps."""

from collections.abc import Callable
from typing import Protocol, TypeVar, get_args, get_origin, get_type_hints, runtime_checkable

from dominolab.json_input import Record
from dominolab.notation import parse_tile
from dominolab.puzzles.lines.checks import read_line
from dominolab.tiles import Line, Tile

T = TypeVar("T")


@runtime_checkable
class _Parser(Protocol):
    """A class, such as a puzzle's, whose values are stored as their text."""

    def parse(self, text: str) -> object: ...


def from_json(kind: type[T], record: Record) -> T:
    """Undo `to_json` for a generator's result, by the types of its fields. A generic result names
    its puzzle's class, as `Generated[Chain]` does."""
    from fractions import Fraction

    readers: dict[object, Callable[[str], object]] = {
        Tile: parse_tile,
        Line: lambda line: tuple(read_line(line)),
        Fraction: Fraction,
    }
    values: dict[str, object] = {}
    fields = get_type_hints(get_origin(kind) or kind, localns={"Fraction": Fraction})
    for name, declared in fields.items():
        hint = get_args(kind)[0] if isinstance(declared, TypeVar) else declared
        if name not in record and hasattr(kind, name):
            continue  # a field with a default, which an earlier release did not store
        read = readers.get(hint) or (hint.parse if isinstance(hint, _Parser) else None)
        values[name] = read(record[name]) if read else record[name]
    return (get_origin(kind) or kind)(**values)
