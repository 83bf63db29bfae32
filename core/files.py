"""Writing files so that a failure loses nothing."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import TypeAlias

from dominolab.errors import InputError

FilePath: TypeAlias = str | os.PathLike[str]


def check_writable(path: FilePath) -> None:
    """Refuse, before a long job, a file that could not be written after it."""
    target, name = Path(os.path.realpath(path)), os.fspath(path)
    if target.is_dir():
        raise InputError(f"{name}: is a directory")
    if not target.parent.is_dir():
        raise InputError(f"{name}: no such file or directory")
    if not os.access(target if target.exists() else target.parent, os.W_OK):
        raise InputError(f"{name}: permission denied")


def write_atomically(path: FilePath, chunks: Iterable[bytes]) -> None:
    """Replace the file at `path` with `chunks`, or leave it exactly as it was."""
    if Path(path).exists() and not Path(path).is_file():  # a device or pipe can't be replaced
        with Path(path).open("wb") as file:
            file.writelines(chunks)
        return
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".dominolab-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            if target.exists():
                draft.chmod(target.stat().st_mode)
            file.writelines(chunks)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    finally:
        if draft.exists():
            draft.unlink()
