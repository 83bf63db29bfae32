"""What differs between systems, as far as it can be tried on this one. See also .ci/smoke.py."""

import errno
import re
import subprocess
import sys
from pathlib import Path

import filelock
import pytest
from test_layers import LAYERS

from dominolab import files

ROOT = Path(__file__).parents[1]
KERNELS = [
    path
    for part in LAYERS
    for path in (ROOT / part).rglob("*")
    if path.suffix in (".pyx", ".pxi", ".h") and path.name != "compiler.h"
]


def test_only_one_header_has_spellings_of_a_compiler():
    """Nor may a kernel use `long`, which has 32 bits on Windows."""
    spelling = r"__(builtin|attribute|int128|x86)|_Pragma|pragma GCC|(?<!long )\blong\b(?! long)"
    assert len(KERNELS) > 30
    for path in KERNELS:
        code = re.sub(r'(?s)/\*.*?\*/|""".*?"""|# [^\n]*', "", path.read_text("utf-8"))
        assert not re.search(spelling, code), path


def test_the_deepest_searches_fit_a_small_stack(cli):
    """A thread may have only 1 MB. Running out would end the process, so it is another one."""
    script = """
import sys, threading
from concurrent.futures import ThreadPoolExecutor
from dominolab.cli.root import run
threading.stack_size(2**20)
print(*ThreadPoolExecutor(1).map(run, map(str.split, sys.argv[1:])), file=sys.stderr)
"""
    Path("deal").write_text(cli("game deal mexican-train --deal 1").out, "utf-8")
    commands = [
        "dominosa generate --top 40 --difficulty any --seed 1 --jobs 1",
        "pips generate --tiles 28 --difficulty easy --seed 1 --jobs 1",
        "solo1 survey --count 64 --jobs 1",
        "solo1 solve --top 12 --deal 1 --timeout 0.2",
        "game solve deal --timeout 0.2",
    ]
    done = subprocess.run([sys.executable, "-c", script, *commands], capture_output=True, text=True)
    assert done.returncode == 0
    assert re.fullmatch(r"0 0 0 [013] [03]", done.stderr.splitlines()[-1]), done.stderr


def test_no_module_begins_by_importing_what_windows_lacks():
    unix = r"(?m)^(import|from) (fcntl|resource|termios|readline|pwd|select)\b"
    modules = [path for part in LAYERS for path in (ROOT / part).rglob("*.py")]
    assert len(modules) > 100
    assert not [path for path in modules if re.search(unix, path.read_text("utf-8"))]


@pytest.mark.parametrize(("refusals", "content"), [(2, b"new"), (3, b"old")])
def test_a_file_that_is_briefly_open_is_replaced(tmp_path, monkeypatch, refusals, content):
    replace, left = Path.replace, iter(range(refusals))

    def as_on_windows(draft, target):
        if next(left, None) is not None:
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    monkeypatch.setattr(files, "_RETRIES", 2)
    (target := tmp_path / "book.pdf").write_bytes(b"old")
    if content == b"old":
        with pytest.raises(PermissionError, match=r"book\.pdf"):
            files.write_atomically(target, [b"new"])
    else:
        files.write_atomically(target, [b"new"])
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [content]


def test_a_checkpoint_works_where_there_are_no_locks(cli, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr(filelock.FileLock, "acquire", refuse)
    assert cli("solo1 survey --count 10 --checkpoint run").code == 0
    assert [path.name for path in Path().iterdir()] == ["run"]
