"""What is said at the keyboard in a match against the computer."""

from collections.abc import Callable, Iterator

from dominolab.app.dialogue import Dialogue, dialogue_for
from dominolab.app.games import commentary
from dominolab.app.games.opponent.contest import NEXT, Contest
from dominolab.app.games.words.tables import laid_text
from dominolab.drawing.terminal.pieces import hanging, wrap
from dominolab.errors import InputError

_HELP = """\
Type a move, or its number in the list. Enter makes your only move, or deals
the next round. A draw or a pass that is forced is made for you.
  h, hint     suggests a move, from only what you can see
  u, undo     goes back to your last choice; redo and restart work too
  review      judges your choices, after a round
  record      prints the match, after a round; save FILE writes it at any time
  rules       states the rules in force
  q, quit     stops"""
_MOST_NUMBERED = 9  # moves, since two digits are a tile
_MOST_LISTED = 30


class ContestDialogue(Dialogue[Contest]):
    """It makes the computer's moves too, and goes on after the end, for a review or the record."""

    @property
    def _contest(self) -> Contest:
        return self.session.position

    @property
    def is_finished(self) -> bool:
        return False

    def is_leaving(self, typed: str) -> bool:
        return super().is_leaving(typed) or (not typed and self._contest.is_over)

    def opening(self) -> str:
        contest = self._contest
        return (
            f"You are seat {contest.seat}, and {contest.opponent} plays the rest, with seed "
            f"{contest.seed}.\nTo change that: --opponent beginner, club or expert, --seat N; "
            "with\n--opponent none you type every seat's moves.\n"
            "h gives a hint, u undoes, ? lists the other commands and q quits.\n"
            f"{self._go_on(None)}"
        )

    def farewell(self) -> str | None:
        if self._contest.is_over:
            return None
        return f"You stop at {commentary.by_side(self._contest, self._contest.totals)}."

    def to_save(self) -> str:
        return str(self._contest.game)

    def commands(self) -> dict[str, Callable[[], str]]:
        own = {"rules": self.rules, "review": self._review, "record": self._record}
        commands = super().commands() | own
        del commands["check"]  # there is no win to be sure of
        return commands

    def move(self, typed: str) -> str:
        contest = self._contest
        moves = contest.legal_moves()
        told = None if contest.now.result else len(contest.history)
        if contest.now.result:
            typed = NEXT if typed in ("", "n", "next") else typed
        elif not typed and len(moves) > 1:
            raise InputError("you have a choice: type a move, or h for a hint")
        elif not typed:
            typed = moves[0]
        elif len(moves) <= _MOST_NUMBERED:
            typed = {str(at): move for at, move in enumerate(moves, 1)}.get(typed, typed)
        self.session.play(typed)
        return self._go_on(told)

    def undo(self) -> str:
        stops = [at for at, each in enumerate(self.session.history[:-1]) if each.is_stop]
        if not stops:
            raise InputError("there is no choice to take back")
        while len(self.session.moves) > stops[-1]:
            self.session.undo()
        return self._go_on(len(self._contest.history))

    def redo(self) -> str:
        self.session.redo()
        self._redo_replies()
        return self._go_on(len(self._contest.history))

    def restart(self) -> str:
        self.session.restart()
        self._redo_replies()
        return self._go_on(None)

    def help(self) -> str:
        return f"{_HELP}\n{self.rules()}"

    def _review(self) -> str:
        return str(self._contest.review())

    def _record(self) -> str:
        if not self._contest.now.result:
            raise InputError("the record shows every hand, so it comes after the round")
        return self.to_save()

    def _redo_replies(self) -> None:
        while not (self._contest.is_asking or self._contest.now.result):
            self.session.redo()

    def _go_on(self, told: int | None) -> str:
        """Make the moves that need no asking, tell those after the first `told`, and ask.
        With None, the round is told from its heading on."""
        while reply := self._contest.reply:
            self.session.play(reply)
        contest = self._contest
        heading = f"{commentary.title(contest)}. {commentary.heading(contest)}"
        lines = [heading] if told is None else []
        lines += [hanging(turn.words) for turn in commentary.turns(contest, told or 0)]
        return "\n".join(["", *lines, *_table(contest), *_prompt(contest)])


@dialogue_for.register
def _dialogue(contest: Contest) -> type[ContestDialogue]:
    return ContestDialogue


def _table(contest: Contest) -> Iterator[str]:
    yield f"Table:\n{laid_text(contest.seen)}"
    if any(contest.totals) and not contest.is_over:
        yield hanging(f"Score: {commentary.by_side(contest, contest.totals)}.")
    yield from map(hanging, commentary.hands(contest))


def _prompt(contest: Contest) -> Iterator[str]:
    moves = list(map(contest.names.told, contest.legal_moves()))
    if contest.now.result:
        yield from map(hanging, commentary.outcome(contest))
        enter = "ends" if contest.is_over else "deals the next round"
        review = "review, " if contest.has_review else ""
        yield f"Enter {enter}; or type {review}record or save FILE."
    elif len(moves) == 1:
        yield f"Your only move is {moves[0]}: press Enter."
    elif len(moves) <= _MOST_NUMBERED:
        yield "Your move:\n" + wrap(f"{at}) {move}   " for at, move in enumerate(moves, 1))
    elif len(moves) <= _MOST_LISTED:
        yield "Your move:\n" + wrap(f"{move}, " for move in moves).removesuffix(",")
    else:
        yield f"You have {len(moves):,} moves, such as '{moves[0]}' and '{moves[-1]}'."
