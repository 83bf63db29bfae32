"""Playing any puzzle or game at the keyboard."""

import os
import sys
from contextlib import suppress

from dominolab.app.dialogue import dialogue_for
from dominolab.app.session import S, Session
from dominolab.cli.console import LINE
from dominolab.cli.inputs import check_output
from dominolab.cli.output import Printer
from dominolab.errors import InputError, Refusal, sentence
from dominolab.files import write_atomically


def play(printer: Printer, session: Session[S], how: str, in_stages: bool = False) -> None:
    """Take moves and commands until the game is over, or the player or the input stops."""
    dialogue, files = dialogue_for(session.position)(session, how, in_stages), _Files(printer)
    printer.say(dialogue.opening())
    while not dialogue.is_finished:
        typed = _ask()
        if dialogue.is_leaving(typed.lower()):
            if farewell := dialogue.farewell():
                printer.say(farewell)
            return
        word, _, path = typed.partition(" ")
        try:
            if word.lower() == "save" and (text := dialogue.to_save()):
                printer.say(files.save(path.strip(), text))
            else:
                printer.say(dialogue.answer(typed.lower()))
        except Refusal as fault:
            printer.say(sentence(fault.reason))


def _ask() -> str:
    """Return the next line that is typed, or 'quit' if none can be read."""
    if sys.stdin and sys.stdin.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401 - gives input() its arrow keys
    with LINE:
        try:
            return input("> ").strip() if sys.stdin else "quit"
        except (EOFError, UnicodeDecodeError):
            return "quit"
        finally:
            LINE.restart()


class _Files:
    """The files that are saved in one sitting."""

    def __init__(self, printer: Printer) -> None:
        self._printer = printer
        self._written: dict[str, int] = {}  # each with its time of writing

    def save(self, path: str, text: str) -> str:
        """Write a file, and return what to say about it."""
        if not path:
            raise InputError("name a file, as in 'save match.txt'")
        try:
            check_output(path, [])
            if not self._may_write(path):
                return "Nothing was saved."
            write_atomically(path, [f"{text}\n".encode()])
            self._written[os.path.realpath(path)] = os.stat(path).st_mtime_ns
        except OSError as error:
            raise InputError(f"{path} can't be written: {error.strerror}") from None
        return f"The match is in {path}, with every hand."

    def _may_write(self, path: str) -> bool:
        """Ask before replacing a file, unless it is as this sitting last saved it."""
        if not os.path.isfile(path):
            return True
        if self._written.get(os.path.realpath(path)) == os.stat(path).st_mtime_ns:
            return True
        if not sys.stdin.isatty():
            raise InputError(f"there is already a file {path}: save under another name")
        self._printer.say(f"There is already a file {path}. Replace it? Type yes or no.")
        return _ask().lower() in ("y", "yes")
