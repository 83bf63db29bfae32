"""Writing files so that a failure loses nothing."""

import os
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeAlias

from dominolab.errors import InputError

FilePath: TypeAlias = str | os.PathLike[str]

_RETRIES = 20 if sys.platform == "win32" else 0


@contextmanager
def reported_as(path: FilePath) -> Iterator[None]:
    """Give an OSError the name of the user's file, not that of a hidden one beside it."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None


def check_writable(path: FilePath) -> None:
    """Refuse, before a long job, a file that could not be written after it."""
    target, name = Path(os.path.realpath(path)), os.fspath(path)
    if not name:
        raise InputError("the name of the file is empty")
    if target.is_dir():
        raise InputError(f"{name}: is a directory")
    if not (target.parent.is_dir() and os.path.isdir(os.path.dirname(name) or ".")):
        raise InputError(f"{name}: no such file or directory")
    needed = [target] if target.exists() else []
    if target.is_file() or not target.exists():  # the draft goes in its folder
        needed.append(target.parent)
    if not all(os.access(each, os.W_OK) for each in needed):
        raise InputError(f"{name}: permission denied")


def write_atomically(path: FilePath, chunks: Iterable[bytes], draft: Path | None = None) -> None:
    """Replace the file at `path` with `chunks`, or leave it exactly as it was. They go to a `draft`
    beside it first, which by default has a random name."""
    if Path(path).exists() and not Path(path).is_file():  # a device or pipe can't be replaced
        with Path(path).open("wb") as file:
            file.writelines(chunks)
        return
    target = Path(os.path.realpath(path))
    draft = draft or target.with_name(f".dominolab-{os.urandom(6).hex()}.tmp")
    try:
        with reported_as(path):
            with draft.open("xb") as file:
                if target.exists():
                    draft.chmod(target.stat().st_mode)
                file.writelines(chunks)
                file.flush()
                os.fsync(file.fileno())
            _replace(draft, target)
    finally:
        if draft.exists():
            draft.unlink()


def _replace(draft: Path, target: Path) -> None:
    """Rename the draft. Windows refuses while any program has either file open, as a virus scanner
    does for a moment, so there it is tried for a second."""
    for _ in range(_RETRIES):
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(0.05)
    draft.replace(target)
