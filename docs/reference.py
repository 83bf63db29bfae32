"""Write the reference of the Python interface from the docstrings: python docs/reference.py"""

import dataclasses
import inspect
import re
import typing
from collections.abc import Iterator
from enum import Enum
from importlib import import_module
from pathlib import Path
from types import FunctionType, ModuleType, NoneType, UnionType

PAGE = Path(__file__).with_suffix(".md")
MODULES = ["", ".puzzles", ".puzzles.patiences", ".solvers", ".engine", ".pictures"]
ALIASES = {
    "tuple[tuple[int, int], tuple[int, int]]": "Domino",
    "tuple[tuple[int | None, ...], ...]": "Grid",
}
OPENING = """# Python reference

Every public name, by module. [The Python interface](python.md) is the introduction. A name that
several modules have is described once. On a board, a cell is `(row, column)` from 0, a `Domino` is
its two cells, and a `Grid` is rows of numbers with `None` for a hole.
`python docs/reference.py` writes this page from the code.
"""


def public(module: ModuleType) -> Iterator[tuple[str, object]]:
    for name in module.__all__:
        has_it = hasattr(module, name)
        yield name, getattr(module, name) if has_it else import_module(f"{module.__name__}.{name}")


def modules() -> Iterator[tuple[str, ModuleType]]:
    for module in (import_module(f"dominolab{name}") for name in MODULES):
        yield module.__name__, module
        for name, value in public(module):
            if isinstance(value, ModuleType):
                yield f"{module.__name__}.{name}", value


def type_name(hint: object) -> str:
    """Return an annotation as it would be typed, without the names of modules."""
    origin, parts = typing.get_origin(hint), typing.get_args(hint)
    if origin in (UnionType, typing.Union):
        return " | ".join(map(type_name, parts))
    if origin is typing.Literal:
        return " | ".join(map(repr, parts))
    if origin or isinstance(hint, list):
        inner = ", ".join(map(type_name, parts if origin else hint))
        name = f"{type_name(origin) if origin else ''}[{inner}]"
        return ALIASES.get(name, name)
    if hint in (None, NoneType, ...):
        return "..." if hint is ... else "None"
    name = getattr(hint, "__forward_arg__", None) or getattr(hint, "__name__", None) or str(hint)
    return name.replace("'", "")


def signature(name: str, function: object) -> str:
    found, parts = inspect.signature(function), []
    for each in found.parameters.values():
        if each.kind is each.KEYWORD_ONLY and not any(part[0] == "*" for part in parts):
            parts.append("*")
        stars = {each.VAR_POSITIONAL: "*", each.VAR_KEYWORD: "**"}.get(each.kind, "")
        hint = "" if each.annotation is each.empty or stars else f": {type_name(each.annotation)}"
        default = "" if each.default is each.empty else f" = {each.default!r}"
        if each.name != "self":
            parts.append(f"{stars}{each.name}{hint}{default}")
    result = found.return_annotation
    return f"{name}({', '.join(parts)})" + (
        "" if result is found.empty else f" -> {type_name(result)}"
    )


def words(value: object) -> str:
    """Return a docstring on one line, without its examples."""
    text = " ".join(re.split(r"(?m)^\s*>>>", inspect.getdoc(value) or "")[0].split())
    assert text and not re.match(r"\w+\(", text), f"{value} has no docstring"
    return text


def members(name: str, kind: type, seen: dict[object, str]) -> Iterator[str]:
    if issubclass(kind, Enum):
        yield "  - values: " + ", ".join(f"`{each.name}`" for each in kind)
        return
    fields = dict.fromkeys(getattr(kind, "_fields", ()))
    if dataclasses.is_dataclass(kind):
        fields = {each.name: each.type for each in dataclasses.fields(kind)}
    if listed := [
        f"`{field}: {type_name(hint or kind.__annotations__[field])}`"
        for field, hint in fields.items()
        if field[0] != "_"
    ]:
        yield f"  - fields: {', '.join(listed)}"
    shared: dict[str, list[str]] = {}
    for member in sorted(each for each in dir(kind) if each[0] != "_"):
        raw = inspect.getattr_static(kind, member)
        if not isinstance(raw, FunctionType | classmethod | staticmethod | property):
            continue
        if raw in seen:
            shared.setdefault(seen[raw], []).append(f"`{member}`")
            continue
        seen[raw], value = name, getattr(kind, member)
        head = member if isinstance(raw, property) else signature(member, value)
        yield f"  - `{head}`: {words(value)}"
    for owner, names in shared.items():
        yield f"  - as in `{owner}`: {', '.join(names)}"


def entries(module: ModuleType, seen: dict[object, str]) -> Iterator[str]:
    short, others = module.__name__.rpartition(".")[2], []
    for name, value in public(module):
        if isinstance(value, ModuleType):
            continue
        if not isinstance(value, type | FunctionType):
            others.append(f"`{name}`")
        elif value in seen:
            yield f"- **`{name}`** is `{seen[value]}`."
        elif isinstance(value, type):
            seen[value] = f"{short}.{name}"
            yield f"- **`{name}`**: {words(value)}"
            yield from members(seen[value], value, seen)
        else:
            seen[value] = f"{short}.{name}"
            yield f"- **`{name}`**`{signature('', value)}`: {words(value)}"
    if others:
        yield f"- Constants and type aliases: {', '.join(others)}."


def page() -> str:
    found, seen = dict(modules()), dict[object, str]()
    parts = [OPENING, " · ".join(f"[{name}](#{name.replace('.', '')})" for name in found), ""]
    for name, module in found.items():
        parts += [f"## {name}", "", *entries(module, seen), ""]
    return "\n".join(parts)


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8", newline="\n")
