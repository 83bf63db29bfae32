"""The hints of every patience, at the table."""

from dataclasses import replace
from typing import Any

from dominolab.app.patiences.words import name_stuck
from dominolab.app.play.help import (
    Stage,
    blind_why,
    fault_of,
    open_why,
    stages_of,
    targets_of,
)
from dominolab.app.play.scene import scene_of, target_key, tile_key
from dominolab.app.session import THINKING_TIME, Session
from dominolab.app.views import view
from dominolab.errors import plural, sentence
from dominolab.puzzles.patiences.patience import AnyPatience
from dominolab.search import Status
from dominolab.solvers.patiences.results import Hint
from dominolab.solvers.patiences.verbs import hint as hint_at


@view("gestures")
def showing(position: AnyPatience, move: Any, why: str) -> list[Stage]:
    """Return the stages that lead up to a move."""
    return point_then_tell(position, move, why, f"Play {move}.")


def point_then_tell(position: AnyPatience, move: object, why: str, told: str) -> list[Stage]:
    why = why if len(position.legal_moves()) > 1 else "Only one move can be made."
    marked = targets_of(position, [str(move)])
    return [
        Stage((why, "Look at the mark."), marked[:1]),
        Stage((why, told), marked, moves=(str(move),)),
    ]


@stages_of.register
def _stages(hint: Hint[Any], position: AnyPatience) -> list[Stage]:
    if not hint.moves:
        return [Stage(("No move could be found in the time.",))]
    return showing(position, hint.moves[0], _why(hint, len(position.legal_moves())))


def _why(hint: Hint[Any], legal: int) -> str:
    if hint.length:
        return f"The shortest win takes {plural(hint.length, 'move')}."
    if hint.chance == 1 and hint.samples:
        return f"This move won all {hint.samples} shuffles of the stock that were tried."
    if hint.chance == 1:
        return f"Of the {legal} possible moves, this one begins a way to win."
    if hint.exact is not None:
        return blind_why(hint.chance, hint.samples, hint.reason)
    return open_why(sum(bool(choice.winnable) for choice in hint.choices), legal, hint.reason)


@fault_of.register
def _fault(position: AnyPatience, session: Session[Any]) -> Stage:
    """Say why the game is lost as well, and mark the stuck tiles that are in sight."""
    stage, lost = fault_of.default(position, session), hint_at(position, timeout=THINKING_TIME)
    if lost.status is not Status.IMPOSSIBLE or not lost.reason:
        return stage
    shown = set(map(target_key, scene_of(position, False).targets()))
    marked = tuple(key for key in map(tile_key, lost.stuck or ()) if key in shown)
    why = " ".join([sentence(lost.reason), *name_stuck(lost)])
    return replace(stage, lines=(*stage.lines, why), marked=marked)
