"""Why some taps, or a drag, make no move: in the game's terms, and never in those of typing."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from dominolab.app.play.gestures import Gesture
from dominolab.app.play.scene import scene_of, target_key
from dominolab.app.views import view
from dominolab.drawing.shapes import Target
from dominolab.errors import IllegalSolution, InputError, sentence
from dominolab.playing import Playable


@dataclass(frozen=True)
class Objection:
    """The `reason` why a gesture can't go on, and the steps of it that are `kept`. A first step
    that leads nowhere is kept with no reason, if the second will show better why."""

    reason: str
    kept: Gesture = ()


def objection(position: Playable[Any], steps: Sequence[str]) -> Objection | None:
    """Object to steps that begin no gesture. Return None if the player may only have changed their
    mind. Only what is in the scene can be asked about, so nothing hidden is told."""
    targets = {target_key(each): each for each in scene_of(position, False).targets()}
    if not steps or not targets.keys() >= set(steps):
        return None
    return objection_to(position, [targets[step] for step in steps])


@view("objections")
def objection_to(position: Playable[Any], touched: list[Target]) -> Objection | None:
    """Object to some targets; by default, as if a loose tile were to be laid on an open end."""
    match touched:
        case [Target(tile=tile, end=None, pile=str())] if tile:
            return refusal_of(position, str(tile))
        case [Target(end=int(), pile=None)]:
            return Objection("First choose the tile that is to go there.")
        case [Target(tile=tile, end=None, pile=str()), Target(end=int(end), pile=None)] if tile:
            if end in tile:
                return refusal_of(position, f"{tile} on {end}")
            return Objection(f"The {tile} has no {end}, so it can't go there.")
    return None


def refusal_of(position: Playable[Any], move: str, kept: Gesture = ()) -> Objection | None:
    """Return the rules' own objection to a move, if they have one."""
    try:
        position.play(position.read_move(move))
    except IllegalSolution as fault:
        return Objection(sentence(fault.reason), kept)
    except InputError:  # it is only a question of how the move is typed
        return None
    return None
