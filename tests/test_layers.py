"""Each part of the package imports only from those before it."""

import ast
import re
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).parent.parent
LAYERS = ["core", "puzzles", "solvers", "engine", "pictures", "app", "web", "cli"]
# Both are inside functions: the one that Jupyter calls to draw a value, and `make_book`.
EXCEPTIONS = {
    ("puzzles/base.py", "dominolab.pictures.to_svg"),
    ("pictures/books/files.py", "dominolab.pictures.books.making.print_book"),
}


def imports(path):
    """Yield each name that the file imports, wherever in it."""
    text = path.read_text("utf-8")
    if path.suffix in (".pyx", ".pxi"):
        text = "\n".join(line for line in text.splitlines() if line.startswith("from dominolab"))
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def everything():
    for layer in LAYERS:
        for path in (ROOT / layer).rglob("*.p[yx]*"):
            if path.suffix != ".pyc":
                yield from ((layer, path.relative_to(ROOT).as_posix(), n) for n in imports(path))


def layer_of(name):
    package, part, *_ = [*name.split("."), ""]
    return LAYERS.index(part) if package == "dominolab" and part in LAYERS else 0


def test_imports_go_one_way():
    upward = {(file, n) for layer, file, n in everything() if layer_of(n) > LAYERS.index(layer)}
    assert upward == EXCEPTIONS


def test_only_the_command_line_uses_click_and_rich():
    users = {layer for layer, _, name in everything() if name.split(".")[0] in ("click", "rich")}
    assert users == {"cli"}


def test_no_layer_uses_the_underscore_members_of_another():
    defined, used = defaultdict(set), set()
    for layer in LAYERS:
        for path in (ROOT / layer).rglob("*.py"):
            for node in ast.walk(ast.parse(path.read_text("utf-8"))):
                if isinstance(node, ast.FunctionDef):
                    defined[node.name].add(layer)
                elif isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
                    defined[node.attr].add(layer)
                elif isinstance(node, ast.Attribute) and re.fullmatch("_[a-z].*", node.attr):
                    is_own = isinstance(node.value, ast.Name) and node.value.id in ("self", "cls")
                    used |= set() if is_own else {(node.attr, layer)}
    named_tuples = {"_make", "_replace", "_asdict"}
    foreign = {(n, layer) for n, layer in used if defined[n] and layer not in defined[n]}
    assert not {each for each in foreign if each[0] not in named_tuples}
