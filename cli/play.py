"""Playing a Solo game at the keyboard."""

import re
import sys
from collections.abc import Callable
from contextlib import suppress

from dominolab.cli.output import Printer
from dominolab.errors import IllegalSolution, InputError, quote
from dominolab.pictures.terminal import play as view
from dominolab.puzzles.moves import Move, read_moves
from dominolab.puzzles.patience import Patience
from dominolab.solvers.patience.playing import Answer

_THINKING_TIME = 5.0  # seconds for each position


def play(printer: Printer, start: Patience, solve: Callable[..., Answer]) -> None:
    """Take commands until the game is won, or the player or the input stops."""
    if sys.stdin and sys.stdin.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401 - gives input() its arrow keys

    opening = start.legal_moves() if start.name == "solo2" and not start.line else []
    history = [solve(start.after(opening), timeout=_THINKING_TIME)]
    printer.say(view.welcome(start) + "\n" + view.draw_turn(history))
    while history[-1].puzzle.tiles:
        try:
            typed = input("> ").strip().lower() if sys.stdin else "quit"
        except (EOFError, UnicodeDecodeError):
            typed = "quit"
        if typed in ("q", "quit", "exit"):
            printer.say(view.farewell(history))
            return
        try:
            printer.say(_obey(typed, history, solve))
        except (IllegalSolution, InputError) as fault:
            printer.say(view.draw_fault(fault))


def _obey(typed: str, history: list[Answer], solve: Callable[..., Answer]) -> str:
    if typed in ("h", "hint"):
        return view.draw_hint(history)
    if typed in ("?", "help"):
        return view.commands(history[0].puzzle)
    if typed in ("u", "undo", "r", "restart"):
        if not history[1:]:
            raise InputError("there is no move to take back")
        del history[1 if typed[0] == "r" else -1 :]
    elif typed:
        now = history[-1].puzzle
        history.append(solve(now.after([_move(typed, now)]), timeout=_THINKING_TIME))
    return view.draw_turn(history)


def _move(typed: str, now: Patience) -> Move:
    """Read a tile or its number on the screen, perhaps with `on N`, `left` or `right`."""
    tiles = view.choices(now)
    side = re.search(r"(?<![a-z])(l|left|r|right)$", typed)
    text = typed[: side.start() if side else 100].removeprefix("row").strip()
    if (picked := re.fullmatch(r"(\d\d?)( on .*)?", text)) and (
        len(picked[1]) == 1 or int(picked[1]) <= len(tiles)
    ):
        if not (tile := dict(enumerate(tiles, 1)).get(int(picked[1]))):
            raise InputError(f"there is no tile at {picked[1]}")
        text = f"{tile}{picked[2] or ''}"
    try:
        (move,) = read_moves(text)
    except ValueError:
        raise InputError(f"{quote(typed)} is no move or command; ? lists them") from None
    return move._replace(on=now.ends[side[0][0] == "r"]) if side and now.line else move
