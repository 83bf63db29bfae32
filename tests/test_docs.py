"""Run the examples in the docstrings, the README and the manual."""

import ast
import doctest
import io
import json
import os
import pkgutil
import re
import runpy
import shlex
import shutil
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from importlib import import_module
from pathlib import Path

import pytest

import dominolab
from dominolab.cli.root import run

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MODULES = [
    module.name
    for module in pkgutil.walk_packages(dominolab.__path__, "dominolab.")
    if "._" not in module.name
]
PLAIN_COMMAND = r"""dominolab( +([\w./:,=-]+|'[^']*'|"[^"$`\\!]*"))+"""
# The words that go with each exit code but 0, in the order in which a batch ranks the codes.
EXIT_WORDS = {
    2: r"^dominolab: (?!note:|unknown:|impossible:)",
    3: r"^Unknown|^dominolab: unknown:|is undecided|ran out|\"status\": \"unknown",
    1: r"^Impossible|^Not valid|^dominolab: impossible:|^(?!Valid).*can't be won"
    r"|can't all be laid|\"status\": \"impossible|\"valid\": false",
}


def exit_code_for(output):
    return next((code for code, words in EXIT_WORDS.items() if re.search(words, output, re.M)), 0)


def blocks(page, language):
    return "".join(re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text("utf-8")))


def run_in_shell(command):
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    done = subprocess.run(command, shell=True, encoding="utf-8", check=False, **pipes)
    return done.returncode, done.stdout


def run_here(command):
    output = io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True)
    with redirect_stdout(output), redirect_stderr(output):
        code = run(shlex.split(command)[1:])
    return code, output.buffer.getvalue().decode()


@pytest.fixture
def workspace(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("PYTHONUTF8", "1")


def test_docstrings():
    results = [doctest.testmod(import_module(name)) for name in MODULES]
    assert sum(result.attempted for result in results) > 10
    assert not any(result.failed for result in results)


def test_every_public_name_exists():
    for name in ["dominolab", *MODULES]:
        module = import_module(name)
        exec(f"from {name} import *", {})
        assert all(hasattr(module, public) for public in getattr(module, "__all__", []))


@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "pycon")], ids=lambda p: p.name)
def test_python_examples(page, workspace):
    test = doctest.DocTestParser().get_doctest(blocks(page, "pycon"), {}, page.name, None, 0)
    assert not doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test).failed


@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "console")], ids=lambda p: p.name)
def test_shell_examples(page, workspace, monkeypatch):
    """A page's first command gets a real shell, as does any that is more than plain words."""
    monkeypatch.setattr(sys, "stdin", None)
    for at, example in enumerate(re.split(r"(?m)^\$ ", blocks(page, "console"))[1:]):
        command, _, expected = example.partition("\n")
        run_it = run_here if at and re.fullmatch(PLAIN_COMMAND, command) else run_in_shell
        code, output = run_it(command)
        pattern = ".*".join(map(re.escape, expected.split("...")))
        assert re.fullmatch(pattern, output, re.DOTALL), f"$ {command}\n{output}"
        assert code == exit_code_for(output), f"$ {command}\n{output}"


def test_the_reference_is_that_of_the_code():
    """If this fails, run `python docs/reference.py`."""
    written = runpy.run_path(str(ROOT / "docs/reference.py"))["page"]()
    assert written == (ROOT / "docs/reference.md").read_text("utf-8")


def test_the_notebook_runs_and_shows_what_it_has_stored(workspace, capsys):
    cells, names = json.loads((ROOT / "examples/tour.ipynb").read_text("utf-8"))["cells"], {}
    for cell in (cell for cell in cells if cell["cell_type"] == "code"):
        *statements, last = ast.parse("".join(cell["source"])).body
        exec(compile(ast.Module(statements, []), "tour", "exec"), names)
        run_last = eval if isinstance(last, ast.Expr) else exec
        value = run_last(ast.unparse(last), names)
        printed = "".join(line for each in cell["outputs"] for line in each.get("text", ()))
        assert capsys.readouterr().out == printed
        if value is not None:  # each value that it shows is a picture
            assert "image/svg+xml" in cell["outputs"][-1]["data"]
            assert "<svg" in value._repr_svg_()


def test_links_lead_somewhere():
    for page in PAGES:
        for link in re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / link).exists(), f"{page.name}: {link}"
