"""Finding what INPUT means: a file, standard input, or the text itself."""

import os
import re
import sys
from collections.abc import Sequence
from io import BufferedReader
from typing import NamedTuple, cast

from dominolab.cli.output import complain
from dominolab.errors import InputError, quote
from dominolab.files import check_writable
from dominolab.notation import MAX_INPUT_BYTES

# It has a file extension, or has a letter and a slash but nothing else of a puzzle's text.
_PATH = (
    r"[^\n#{]*[^\s.]\.[A-Za-z]\w{0,5}"
    r"|(?=.*[A-Za-z])[\w.~:-]*[/\\][\w.~/\\-]*"
    r"|[A-Za-z ]+[/\\][A-Za-z /\\]+"
)

_WAIT = 1.0  # seconds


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
    """Is something being sent to standard input? A parent may leave it open and never write, so a
    command that has a default puzzle waits only briefly."""
    import select

    if not sys.stdin or sys.stdin.isatty():
        return False
    try:
        ready = select.select([sys.stdin], [], [], _WAIT)[0]
    except OSError:  # it is no file or pipe that can be waited for
        ready = [sys.stdin]
    if not ready:
        complain("note: nothing came on standard input, so the default is used; - waits for it")
    return bool(ready and cast("BufferedReader", sys.stdin.buffer).peek(1))


def load(argument: str) -> Source:
    """Read no more than it takes to see that the input is past the limit."""
    if argument == "-":
        return Source(None, sys.stdin.buffer.read(MAX_INPUT_BYTES + 1) if sys.stdin else b"")
    if not _is_path(argument):
        return Source(None, argument)
    name = argument if argument.isprintable() else quote(argument)
    try:
        with open(argument, "rb") as file:
            return Source(name, file.read(MAX_INPUT_BYTES + 1))
    except OSError as error:
        raise InputError(f"{name}: {(error.strerror or 'unreadable').lower()}") from None


def check_output(path: str, inputs: Sequence[str]) -> None:
    """Refuse a file that can't be written, or that the running command reads."""
    if path == "-":
        raise InputError("give the name of a file to write, not -")
    for given in inputs:
        if os.path.exists(given) and os.path.exists(path) and os.path.samefile(given, path):
            raise InputError(f"{path} is the input, and would be lost: write to another file")
    check_writable(path)


def _is_path(argument: str) -> bool:
    if argument != "/" and os.path.exists(argument):
        return True
    return len(argument) < 4096 and bool(re.fullmatch(_PATH, argument))
