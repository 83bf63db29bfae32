"""Playing a match against the computer at the keyboard."""

import os
import sys
from collections.abc import Iterator
from textwrap import fill

from dominolab.app.games import commentary
from dominolab.app.games.opponent.contest import NEXT, Contest
from dominolab.app.games.words.tables import laid_text
from dominolab.app.session import Session
from dominolab.cli.inputs import check_output
from dominolab.cli.output import Printer
from dominolab.cli.play import ask, cause_of, rules_of
from dominolab.drawing.terminal.pieces import WIDTH, wrap
from dominolab.errors import IllegalSolution, InputError, sentence
from dominolab.files import write_atomically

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


class Sitting:
    """The dialogue with the person."""

    def __init__(self, printer: Printer, session: Session[Contest]) -> None:
        self._say, self._session = printer.say, session
        self._saved: dict[str, int] = {}  # the files of this sitting, each with its time of writing

    @property
    def _contest(self) -> Contest:
        return self._session.position

    def run(self) -> None:
        """Take moves and commands until the person or the input stops."""
        contest = self._contest
        self._say(
            f"You are seat {contest.seat}, and {contest.opponent} plays the rest, with seed "
            f"{contest.seed}.\nTo change that: --opponent beginner, club or expert, --seat N; "
            "with\n--opponent none you type every seat's moves.\n"
            "h gives a hint, u undoes, ? lists the other commands and q quits."
        )
        self._go_on(None)
        while (typed := ask()).lower() not in ("q", "quit", "exit"):
            if not typed and self._contest.is_over:
                return
            try:
                self._obey(typed)
            except (IllegalSolution, InputError) as fault:
                self._say(sentence(commentary.to_you(self._contest, cause_of(fault))))
        if not self._contest.is_over:
            self._say(
                f"You stop at {commentary.by_side(self._contest, self._contest.score.totals)}."
            )

    def _obey(self, typed: str) -> None:
        session, contest = self._session, self._contest
        word, _, rest = typed.partition(" ")
        match word.lower(), rest.strip():
            case "?" | "help", "":
                self._say(f"{_HELP}\n{rules_of(session)}")
            case "rules", "":
                self._say(rules_of(session))
            case "h" | "hint", "":
                self._say(contest.hint().words)
            case "u" | "undo", "":
                self._undo()
            case "redo", "":
                session.redo()
                self._redo_replies()
                self._go_on(len(self._contest.history))
            case "r" | "restart", "":
                session.restart()
                self._redo_replies()
                self._go_on(None)
            case "review", "":
                self._say("\n".join(_review(contest)))
            case "record", "" if not contest.now.result:
                raise InputError("the record shows every hand, so it comes after the round")
            case "record", "":
                self._say(str(contest.record))
            case "save", path:
                self._save(path)
            case _:
                self._move(typed.lower())

    def _redo_replies(self) -> None:
        while not (self._contest.is_asking or self._contest.now.result):
            self._session.redo()

    def _move(self, typed: str) -> None:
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
        self._session.play(typed)
        self._go_on(told)

    def _undo(self) -> None:
        session = self._session
        stops = [at for at, each in enumerate(session.history[:-1]) if each.is_stop]
        if not stops:
            raise InputError("there is no choice to take back")
        while len(session.moves) > stops[-1]:
            session.undo()
        self._go_on(len(self._contest.history))

    def _save(self, path: str) -> None:
        if not path:
            raise InputError("name a file, as in 'save match.txt'")
        try:
            check_output(path, [])
            if not self._may_write(path):
                self._say("Nothing was saved.")
                return
            write_atomically(path, [f"{self._contest.record}\n".encode()])
            self._saved[os.path.realpath(path)] = os.stat(path).st_mtime_ns
        except OSError as error:
            raise InputError(f"{path} can't be written: {error.strerror}") from None
        self._say(f"The match is in {path}, with every hand.")

    def _may_write(self, path: str) -> bool:
        """Ask before replacing a file, unless it is as this sitting last saved it."""
        if not os.path.isfile(path):
            return True
        if self._saved.get(os.path.realpath(path)) == os.stat(path).st_mtime_ns:
            return True
        if not sys.stdin.isatty():
            raise InputError(f"there is already a file {path}: save under another name")
        self._say(f"There is already a file {path}. Replace it? Type yes or no.")
        return ask().lower() in ("y", "yes")

    def _go_on(self, told: int | None) -> None:
        """Make the moves that need no asking, tell those after the first `told`, and ask.
        With None, the round is told from its heading on."""
        while reply := self._contest.reply:
            self._session.play(reply)
        contest = self._contest
        lines = (
            [f"{commentary.title(contest)}. {commentary.heading(contest)}"] if told is None else []
        )
        lines += [_filled(turn.words) for turn in commentary.turns(contest, told or 0)]
        self._say("\n".join(["", *lines, *_table(contest), *_prompt(contest)]))


def _filled(text: str, indent: str = "  ") -> str:
    return fill(text, WIDTH, subsequent_indent=indent, break_on_hyphens=False)


def _table(contest: Contest) -> Iterator[str]:
    seen = contest.seen
    yield f"Table:\n{commentary.to_you(contest, laid_text(seen))}"
    if any(contest.score.totals) and not contest.is_over:
        yield _filled(f"Score: {commentary.by_side(contest, contest.score.totals)}.")
    yield from map(_filled, commentary.hands(contest))


def _prompt(contest: Contest) -> Iterator[str]:
    moves = contest.legal_moves()
    if contest.now.result:
        yield from map(_filled, commentary.outcome(contest))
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


def _review(contest: Contest) -> Iterator[str]:
    found = contest.review()
    yield _filled(found.summary, "")
    width = max((len(each.played) for each in found.choices), default=0)
    for each in found.choices:
        yield _filled(f"{each.move:>3}. {each.played:<{width}}  {each.words}", " " * (width + 7))
    if found.notes:
        yield _filled(" ".join(found.notes), "")
