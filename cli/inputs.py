"""Finding what INPUT means: a file, standard input, or the text itself."""

import os
import re
import stat
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import lru_cache
from io import BufferedReader, BytesIO, UnsupportedOperation
from typing import BinaryIO, NamedTuple, TextIO, cast

from dominolab.app.options import FileText
from dominolab.cli.console import complain
from dominolab.errors import InputError, quote
from dominolab.notation import MAX_INPUT_BYTES, check_size, decode
from dominolab.streams import Data

# It has a file extension, or has a letter and a slash but nothing else of a puzzle's text.
_PATH = (
    r"[^\n#{]*[^\s.]\.[A-Za-z]\w{0,5}"
    r"|(?=.*[A-Za-z])[\w.~:-]*[/\\][\w.~/\\-]*"
    r"|[A-Za-z ]+[/\\][A-Za-z /\\]+"
)

_SLOW = 1.0  # seconds of waiting for a pipe, after which the user is told
_FOR_THE_DEFAULT = "add --default for the default puzzle"


class Source(NamedTuple):
    """Some input, with the name of its file if it has one."""

    name: str | None
    data: str | bytes


def split_inputs(words: Sequence[str]) -> Sequence[str]:
    """Several arguments are several files, or else one text that was typed without quotes."""
    if any(_is_path(word) for word in words):
        return words
    return [" ".join(words)] if words else ["-"]


def is_piped() -> bool:
    """Tell whether standard input is a pipe or a file, and not a terminal or the null device."""
    if not sys.stdin or sys.stdin.isatty():
        return False
    try:
        return not stat.S_ISCHR(os.fstat(sys.stdin.fileno()).st_mode)
    except UnsupportedOperation:  # it is in memory
        return True


def wait_for_pipe() -> None:
    """Wait for the first byte of standard input, in a command that has a default puzzle. If none
    comes, the program that was to send it may have failed, so the default is no answer."""
    from threading import Timer

    note = Timer(_SLOW, complain, [f"note: waiting for standard input; {_FOR_THE_DEFAULT}"])
    note.start()
    try:
        first = cast("BufferedReader", _standard_input()).peek(1)
    except OSError as error:
        raise InputError(f"standard input: {error.strerror}; {_FOR_THE_DEFAULT}") from None
    finally:
        note.cancel()
    if not first:
        raise InputError(f"standard input is empty; {_FOR_THE_DEFAULT}")


@contextmanager
def opened(argument: str) -> Iterator[tuple[str | None, Data]]:
    """Yield the name of the input's file, if it has one, and its text or the file to read it from.
    A file's size is known, so one past the limit is refused unread."""
    if argument != "-" and not _is_path(argument):
        yield None, argument
        return
    name = None if argument == "-" else argument if argument.isprintable() else quote(argument)
    with ExitStack() as files:
        try:
            file = files.enter_context(open(argument, "rb")) if name else _standard_input()
            with suppress(UnsupportedOperation):  # it is in memory
                check_size(
                    os.fstat(file.fileno()).st_size,
                    "; a longer batch can come through a pipe, as from cat",
                )
        except (OSError, InputError) as error:
            cause = (
                (error.strerror or "unreadable").lower() if isinstance(error, OSError) else error
            )
            raise InputError(f"{name or 'standard input'}: {cause}") from None
        yield name, file


def load(argument: str) -> Source:
    """Read all of an input, but no more than it takes to see that it is past the limit."""
    with opened(argument) as (name, data):
        return Source(
            name, data if isinstance(data, str | bytes) else data.read(MAX_INPUT_BYTES + 1)
        )


def load_text(argument: str, names: Sequence[str]) -> str:
    """Return the value of an option that is one of `names`, a file, or the text itself."""
    name, data = (None, argument) if argument in names else load(argument)
    return data if isinstance(data, str) else file_text(name, data)


def file_text(name: str | None, data: bytes) -> FileText:
    """Return the text of an option's file, or of standard input if it has no name."""
    try:
        text = FileText(decode(data))
    except InputError as error:
        raise InputError(f"{name or 'standard input'}: {error}") from None
    text.name = name or "standard input"
    if not text.strip():
        raise InputError(f"{text.name} is empty")
    return text


def _standard_input() -> BinaryIO:
    return _reopened(sys.stdin) if sys.stdin else BytesIO()


@lru_cache(maxsize=1)
def _reopened(stream: TextIO) -> BinaryIO:
    """Return a reader of our own. A batch is read by a thread that may still be waiting at exit,
    when Python needs the lock of `sys.stdin`."""
    try:
        return open(stream.fileno(), "rb", closefd=False)
    except UnsupportedOperation:  # it is in memory
        return stream.buffer


def check_output(path: str, others: Sequence[str]) -> None:
    """Refuse a file that can't be written, or that the command also has for something else."""
    from dominolab.files import check_writable  # most commands write nothing, and need no pathlib

    if path == "-":
        raise InputError("give the name of a file to write, not -")
    for other in filter(_is_path, others):
        exist = os.path.exists(other) and os.path.exists(path)
        if (
            os.path.samefile(other, path)
            if exist
            else os.path.abspath(other) == os.path.abspath(path)
        ):
            raise InputError(f"{path} is named twice, and would be lost: write to another file")
    with suppress(OSError):  # there is no such file yet, or no file behind standard input
        is_input = sys.stdin and os.path.samestat(os.stat(path), os.fstat(sys.stdin.fileno()))
        if is_input and os.path.isfile(path):
            raise InputError(f"{path} is standard input, and would be lost: write to another file")
    check_writable(path)


def _is_path(argument: str) -> bool:
    if argument != "/" and os.path.exists(argument):
        return True
    return len(argument) < 4096 and bool(re.fullmatch(_PATH, argument))
