"""Playing any puzzle or game at the keyboard."""

import re
import sys
from collections.abc import Callable
from contextlib import suppress
from textwrap import fill
from typing import cast

from dominolab.app.session import S, Session
from dominolab.app.tilings.marks import rubbing_out, say_wrong
from dominolab.app.views import table_of, text_of
from dominolab.cli.output import Printer
from dominolab.cli.waiting import LINE
from dominolab.drawing.terminal.pieces import WIDTH
from dominolab.drawing.terminal.style import paint_verdict
from dominolab.errors import IllegalSolution, InputError, SearchLimit, plural, sentence
from dominolab.search import HasStatus, Status

_COMMANDS = (
    "u undoes a move, redo makes it again, h gives a hint, c checks, r restarts and q quits."
)
_LOOK_BACK = "Type b to look at the stock and go back to the move that lost."


def play(printer: Printer, session: Session[S], how: str, in_stages: bool = False) -> None:
    """Take moves and commands until the game is over, or the player or the input stops.
    With `in_stages`, a hint that has stages tells more each time that it is asked for."""
    printer.say(f"{how}\n{_COMMANDS}\n{_turn(session)}")
    help = f"{how}\n{_COMMANDS}\n{rules_of(session)}".rstrip()
    hinted, stage = session.position, 0
    while not session.position.is_over:
        typed = ask().lower()
        if typed in ("q", "quit", "exit"):
            printer.say(f"You made {plural(len(session.moves), 'move')}.")
            return
        try:
            if typed in ("h", "hint"):
                hinted, stage = session.position, stage + 1 if hinted is session.position else 1
                printer.say(_hint(session, stage if in_stages else session.stages))
            else:
                printer.say(help if typed in ("?", "help") else _obey(typed, session))
        except (IllegalSolution, InputError) as fault:
            printer.say(sentence(cause_of(fault)))


def ask() -> str:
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


def cause_of(fault: IllegalSolution | InputError) -> str:
    cause = fault.cause if isinstance(fault, InputError) else str(fault)
    return re.sub(r"^move \d+: ", "", cause)


def rules_of(session: Session[S]) -> str:
    """List the rules in force, if the session has any of its own."""
    items = (f"- {rule}" for rule in session.rules)
    return "\n".join(
        fill(each, WIDTH, subsequent_indent="  ", break_on_hyphens=False) for each in items
    )


def _hint(session: Session[S], stage: int) -> str:
    text = text_of(hint := session.hint(stage))
    if session.has_hidden_stock and cast("HasStatus", hint).status is Status.IMPOSSIBLE:
        return f"{text}\n{_LOOK_BACK}"
    if stage >= session.stages:
        return text
    return f"{text}\nThat is hint {stage} of {session.stages}: h tells more."


def _obey(typed: str, session: Session[S]) -> str:
    if typed in ("c", "check"):
        return _outlook(session)
    if typed in ("b", "back") and session.has_hidden_stock:
        return _go_back(session)
    commands: dict[str, Callable[[], None]] = {
        **dict.fromkeys(("u", "undo"), session.undo),
        **dict.fromkeys(("r", "restart"), session.restart),
        "redo": session.redo,
    }
    if typed in commands:
        commands[typed]()
    elif typed:
        session.play(typed)
    return _turn(session)


def _go_back(session: Session[S]) -> str:
    from dominolab.app.play.help import look_back

    found = look_back(session)
    if not found.back:
        return " ".join(found.lines)
    for _ in range(found.back):
        session.undo()
    undone = f"With {plural(found.back, 'move')} taken back, it can be won from here."
    return "\n".join([*found.lines, undone, _turn(session)])


def _turn(session: Session[S]) -> str:
    lines = ["", table_of(session.position)]
    if session.position.is_over:
        lines.append(session.ending)
    elif _is_told_lost(session):
        lines.append(_outlook(session))
    return "\n".join(lines).rstrip()


def _is_told_lost(session: Session[S]) -> bool:
    if session.has_hidden_stock:
        return not session.position.legal_moves()
    return session.warns and session.outlook() is Status.IMPOSSIBLE


def _outlook(session: Session[S]) -> str:
    if session.is_seen_to_be_lost():
        why = "However the stock lies," if session.position.legal_moves() else "No move is left, so"
        return f"{why} the game is lost.\n{_LOOK_BACK}"
    if not (session.can_judge or session.position.legal_moves()):
        return "No move is left, so the game is lost."
    if session.outlook() is not Status.IMPOSSIBLE:
        with suppress(SearchLimit):
            if marks := session.wrong_marks():
                return f"{say_wrong(marks)} Type '{rubbing_out(marks[0])}'."
            if session.outlook() is Status.SOLVED:
                return paint_verdict("The game can be won from here.", Status.SOLVED)
        return "There is no telling from here."
    stuck = "" if session.position.legal_moves() else "No move is left. "
    if back := session.moves_to_undo():
        lost = paint_verdict("The game can no longer be won", Status.IMPOSSIBLE)
        return f"{stuck}{lost}; undo {plural(back, 'move')} to save it."
    return stuck + paint_verdict("This game can't be won.", Status.IMPOSSIBLE)
