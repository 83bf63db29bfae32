"""What is said to a player at the keyboard, for each line that they type. It reads and prints
nothing."""

from collections.abc import Callable
from contextlib import suppress
from functools import singledispatch
from typing import Any, Generic, cast

from dominolab.app.session import S, Session
from dominolab.app.tilings.marks import rubbing_out, say_wrong
from dominolab.app.views import table_of, text_of
from dominolab.drawing.terminal.pieces import hanging
from dominolab.drawing.terminal.style import paint_verdict
from dominolab.errors import SearchLimit, plural
from dominolab.search import HasStatus, Status

_COMMANDS = (
    "u undoes a move, redo makes it again, h gives a hint, c checks, r restarts and q quits."
)
_LOOK_BACK = "Type b to look at the stock and go back to the move that lost."
_SHORT = {"?": "help", "h": "hint", "c": "check", "u": "undo", "r": "restart", "b": "back"}


class Dialogue(Generic[S]):
    """The words of a session. `how` says how to type a move. With `in_stages`, a hint that has
    stages tells more each time that it is asked for."""

    def __init__(self, session: Session[S], how: str, in_stages: bool = False) -> None:
        self.session, self._how, self._in_stages = session, how, in_stages

    @property
    def is_finished(self) -> bool:
        """Whether there is nothing left to ask."""
        return self.session.position.is_over

    def is_leaving(self, typed: str) -> bool:
        return typed in ("q", "quit", "exit")

    def opening(self) -> str:
        variant = f"{self.session.title}\n{self.rules()}\n" if self.session.title else ""
        promise = f"{self.session.promise}\n" if self.session.promise else ""
        return f"{variant}{promise}{self._how}\n{_COMMANDS}\n{self.table()}"

    def farewell(self) -> str | None:
        """Return what to say to a player who leaves, if anything."""
        return f"You made {plural(len(self.session.moves), 'move')}."

    def to_save(self) -> str | None:
        """Return the text that `save FILE` writes, or None if there is no such command."""
        return None

    def answer(self, typed: str) -> str:
        """Obey a command or make a move, from lower-case text. A Refusal changes nothing."""
        command = self.commands().get(_SHORT.get(typed, typed))
        return command() if command else self.move(typed)

    def commands(self) -> dict[str, Callable[[], str]]:
        commands = {
            "help": self.help,
            "hint": self.hint,
            "check": self._outlook,
            "undo": self.undo,
            "redo": self.redo,
            "restart": self.restart,
        }
        return commands | ({"back": self._go_back} if self.session.has_hidden_stock else {})

    def move(self, typed: str) -> str:
        if typed:
            self.session.play(typed)
        return self.table()

    def undo(self) -> str:
        self.session.undo()
        return self.table()

    def redo(self) -> str:
        self.session.redo()
        return self.table()

    def restart(self) -> str:
        self.session.restart()
        return self.table()

    def help(self) -> str:
        return f"{self._how}\n{_COMMANDS}\n{self.rules()}".rstrip()

    def rules(self) -> str:
        """List the rules in force, if the session has any of its own."""
        return "\n".join(hanging(f"- {rule}") for rule in self.session.rules)

    def hint(self) -> str:
        text = text_of(hint := self.session.hint())
        is_lost = (
            self.session.has_hidden_stock and cast("HasStatus", hint).status is Status.IMPOSSIBLE
        )
        return f"{text}\n{_LOOK_BACK}" if is_lost else text

    def table(self) -> str:
        """Show the position, and say so if the game is over or lost."""
        lines = ["", table_of(self.session.position)]
        if self.session.position.is_over:
            lines.append(self.session.ending)
        elif self._is_told_lost():
            lines.append(self._outlook())
        return "\n".join(lines).rstrip()

    def _is_told_lost(self) -> bool:
        if self.session.has_hidden_stock:
            return not self.session.position.legal_moves()
        return self.session.warns and self.session.outlook() is Status.IMPOSSIBLE

    def _go_back(self) -> str:
        from dominolab.app.play.help import look_back

        found = look_back(self.session)
        if not found.back:
            return " ".join(found.lines)
        for _ in range(found.back):
            self.session.undo()
        undone = f"With {plural(found.back, 'move')} taken back, it can be won from here."
        return "\n".join([*found.lines, undone, self.table()])

    def _outlook(self) -> str:
        session, can_move = self.session, bool(self.session.position.legal_moves())
        if session.is_seen_to_be_lost():
            why = "However the stock lies," if can_move else "No move is left, so"
            return f"{why} the game is lost.\n{_LOOK_BACK}"
        if not (session.can_judge or can_move):
            return "No move is left, so the game is lost."
        if session.outlook() is not Status.IMPOSSIBLE:
            with suppress(SearchLimit):
                if marks := session.wrong_marks():
                    return f"{say_wrong(marks)} Type '{rubbing_out(marks[0])}'."
                if session.outlook() is Status.SOLVED:
                    return paint_verdict("The game can be won from here.", Status.SOLVED)
            return "There is no telling from here."
        stuck = "" if can_move else "No move is left. "
        if back := session.moves_to_undo():
            lost = paint_verdict("The game can no longer be won", Status.IMPOSSIBLE)
            return f"{stuck}{lost}; undo {plural(back, 'move')} to save it."
        return stuck + paint_verdict("This game can't be won.", Status.IMPOSSIBLE)


@singledispatch
def dialogue_for(position: object) -> type[Dialogue[Any]]:
    """Return the dialogue that suits a position. A face may register its own."""
    return Dialogue
