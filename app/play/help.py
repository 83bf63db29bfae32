"""Help in play: checking, hints in stages, and the steps of a solution."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import TYPE_CHECKING, Any, cast

from dominolab.app.play.gestures import offers_of
from dominolab.app.play.scene import Key, cell_key, laid_key, scene_of, target_key
from dominolab.app.session import Session
from dominolab.app.tilings.marks import rubbing_out, say_wrong
from dominolab.app.views import text_of, view
from dominolab.drawing.terminal.pieces import one_in
from dominolab.errors import SearchLimit, plural
from dominolab.playing import Playable
from dominolab.puzzles.tilings.moves import Mark, Strike
from dominolab.search import Status

if TYPE_CHECKING:
    from dominolab.solvers.patiences.results import Hint


@dataclass(frozen=True)
class Stage:
    """Some `lines` to read, with the targets to look at and those that are `wrong`.

    To follow it, take `back` so many moves and make these `moves`; `action` says so in a few words.
    It is told beside the position after the `shown` moves, which may only be supposed. Of those,
    the pencil `marks` stay when the player goes on.
    """

    lines: tuple[str, ...]
    marked: tuple[Key, ...] = ()
    wrong: tuple[Key, ...] = ()
    moves: tuple[str, ...] = ()
    back: int = 0
    action: str = "Make this move"
    status: Status | None = None  # of a verdict: whether the game can be won
    offers_look_back: bool = False
    shown: tuple[str, ...] = ()
    marks: tuple[str, ...] = ()
    is_supposed: bool = False
    is_a_step: bool = False  # is its first line one of a chain of reasons, and not told again?


_LOST_BLIND = Stage(
    ("This game can't be won, however the stock lies.",),
    status=Status.IMPOSSIBLE,
    offers_look_back=True,
)


@view("gestures")
def stages_of(hint: object, position: Any) -> list[Stage]:
    """Cut a kind's own hint into stages, each of which tells more. By default the first of its
    `moves` is pointed at and then told, and a hint without any is told at once."""
    if not (moves := getattr(hint, "moves", ())):
        return [Stage((text_of(hint),))]
    move = str(moves[0])
    marked = targets_of(position, [move])
    return [
        Stage(("There is a good move at the mark.",), marked[:1]),
        Stage((f"Play {move}.",), marked, moves=(move,)),
    ]


@view("gestures")
def fault_of(position: object, session: Session[Any]) -> Stage:
    """Say what went wrong in a game that can't be won; by default, which move lost it."""
    if not (back := session.moves_to_undo()):
        return Stage(("This game can't be won.",))
    at = len(session.moves) - back
    tile = getattr(session.history[at].read_move(session.moves[at]), "tile", None)
    is_sure = session.outlook(back - 1) is Status.IMPOSSIBLE
    cause = f"Move {at + 1}, {session.moves[at]}, lost it." if is_sure else ""
    return Stage(
        (f"The game can no longer be won. {cause}".strip(),),
        wrong=(laid_key(tile),) if tile and is_sure else (),
        back=back,
        action=f"Take back {plural(back, 'move')}",
    )


@view("gestures")
def why_lost(position: object, session: Session[Any]) -> list[Stage]:
    """Return the stages of a hint in a game that can't be won; by default, just the check."""
    return [check(session)]


def open_why(keeping: int, legal: int, limit: str | None) -> str:
    """Say how many moves keep a win. After a `limit`, not all were judged."""
    least = "at least " if limit else ""
    return f"Of the {legal} possible moves, {least}{keeping} can still lead to a win."


def blind_why(chance: Fraction | None, samples: int, reason: str | None) -> str:
    """Say what is known of the chance after a blind hint's move."""
    if chance is None:
        return f"The chance of winning is not known: {reason}."
    if not chance:
        return "No win was found from here, though there may be one."
    about = "about " if samples else ""
    return f"With the stock unseen, the best move's chance is {about}{one_in(chance)}."


def targets_of(position: Playable[Any], moves: Iterable[str]) -> tuple[Key, ...]:
    """Return the targets that the gestures of some moves touch."""
    scene, wanted = scene_of(position, False), {(move,) for move in moves}
    shown = set(map(target_key, scene.targets()))
    offers = (each for each in offers_of(position, scene) if each.moves in wanted)
    steps = (step for each in offers for gesture in each.gestures for step in gesture)
    return tuple(dict.fromkeys(step for step in steps if step in shown))


def check(session: Session[Any]) -> Stage:
    """Say whether the game can still be won and, if not, what to take back."""
    if session.is_seen_to_be_lost():
        return _LOST_BLIND
    status = session.outlook()
    if status is Status.IMPOSSIBLE:
        return replace(fault_of(session.position, session), status=status)
    if status is Status.SOLVED:
        with suppress(SearchLimit):
            if marks := session.wrong_marks():
                return _rub_out(marks)
            return Stage(("So far, so good: it can be finished from here.",), status=status)
    return Stage(("There is no telling from here.",), status=Status.UNKNOWN)


def _rub_out(marks: list[Mark]) -> Stage:
    places = (mark.domino if isinstance(mark, Strike) else [mark.cell] for mark in marks)
    return Stage(
        (say_wrong(marks),),
        wrong=tuple(dict.fromkeys(cell_key(cell) for place in places for cell in place)),
        moves=tuple(str(rubbing_out(mark)) for mark in marks),
        action="Rub it out" if len(marks) == 1 else "Rub them out",
        status=Status.IMPOSSIBLE,
    )


def hint(session: Session[Any]) -> list[Stage]:
    """Return the stages of a hint. In a lost game they say what to take back."""
    if session.position.is_over:
        return [Stage(("There is nothing left to do.",))]
    if session.outlook() is Status.IMPOSSIBLE:
        return why_lost(session.position, session)
    found = session.hint()
    if session.has_hidden_stock and (blind := cast("Hint[Any]", found)).status is Status.IMPOSSIBLE:
        return [replace(_LOST_BLIND, lines=(f"This game can't be won: {blind.reason}.",))]
    return stages_of(found, session.position)


def look_back(session: Session[Any]) -> Stage:
    """Look at the stock of a lost game, and say which move lost it."""
    seen = session.with_stock_seen()
    if seen.moves_to_undo():
        return replace(fault_of(seen.position, seen), status=Status.IMPOSSIBLE)
    if seen.outlook(len(seen.moves)) is Status.IMPOSSIBLE:
        words = "No move lost it: with the stock as it lay, it could not be won from the start."
        _, *why = fault_of(seen.history[0], seen).lines
        return Stage((words, *why), status=Status.IMPOSSIBLE)
    words = "No move that would have saved it was found in the time."
    return Stage((words,), status=Status.IMPOSSIBLE)


def next_step(session: Session[Any]) -> Stage:
    """Return the next step of a solution, with its reasons, marked for the position after it."""
    *before, last = hint(session)
    reasons = (line for stage in before if stage.is_a_step for line in stage.lines[:1])
    last = replace(last, lines=(*reasons, *last.lines), shown=(), marks=())
    tile = getattr(session.position.read_move(last.moves[0]), "tile", None) if last.moves else None
    return replace(last, marked=(laid_key(tile),)) if tile else last
