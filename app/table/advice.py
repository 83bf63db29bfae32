"""Help in play: checking, hints in stages, and the steps of a solution."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import singledispatch
from typing import Any

from dominolab.app.session import Session
from dominolab.app.table.gestures import offers_of
from dominolab.app.table.scene import Key, key_of, laid_key, scene_of
from dominolab.errors import plural
from dominolab.pictures.views import text_of
from dominolab.playing import Playable
from dominolab.search import Status


@dataclass(frozen=True)
class Stage:
    """Some `lines` to read, with the targets to look at and those that are `wrong`.

    To follow it, take `back` so many moves and make these `moves`; `action` says so in a few words.
    """

    lines: tuple[str, ...]
    marked: tuple[Key, ...] = ()
    wrong: tuple[Key, ...] = ()
    moves: tuple[str, ...] = ()
    back: int = 0
    action: str = "Make this move"
    status: Status | None = None  # of a verdict: whether the game can be won


@singledispatch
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


@singledispatch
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


def targets_of(position: Playable[Any], moves: Iterable[str]) -> tuple[Key, ...]:
    """Return the targets that the gestures of some moves touch."""
    scene, wanted = scene_of(position, False), {(move,) for move in moves}
    shown = set(map(key_of, scene.targets()))
    offers = (each for each in offers_of(position, scene) if each.moves in wanted)
    steps = (step for each in offers for gesture in each.gestures for step in gesture)
    return tuple(dict.fromkeys(step for step in steps if step in shown))


def check(session: Session[Any]) -> Stage:
    """Say whether the game can still be won and, if not, what to take back."""
    status = session.outlook()
    if status is Status.IMPOSSIBLE:
        return replace(fault_of(session.position, session), status=status)
    if status is Status.SOLVED:
        return Stage(("So far, so good: it can be finished from here.",), status=status)
    return Stage(("There is no telling from here.",), status=status)


def hint(session: Session[Any]) -> list[Stage]:
    """Return the stages of a hint. In a lost game there is one, which says what to take back."""
    if session.position.is_over:
        return [Stage(("There is nothing left to do.",))]
    if session.outlook() is Status.IMPOSSIBLE:
        return [check(session)]
    return stages_of(session.hint(), session.position)


def next_step(session: Session[Any]) -> Stage:
    """Return the next step of a solution, with its reasons, marked for the position after it."""
    last = hint(session)[-1]
    tile = getattr(session.position.read_move(last.moves[0]), "tile", None) if last.moves else None
    return replace(last, marked=(laid_key(tile),)) if tile else last
