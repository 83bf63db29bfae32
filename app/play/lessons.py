"""Teaching a game by one move: the table before it, and after."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from dominolab.app.play.help import targets_of
from dominolab.app.play.opening import open_session
from dominolab.app.play.scene import Key, Scene, laid_key, scene_of
from dominolab.app.session import Session

_LEAD_IN = 12  # the most moves made in search of one that shows well


@dataclass(frozen=True)
class Slide:
    """A `scene` of a lesson, with its `words` and the targets that are `marked` in it."""

    scene: Scene
    words: str
    marked: tuple[Key, ...]


@cache
def _written() -> dict[str, dict[str, Any]]:
    return tomllib.loads(files(__package__).joinpath("lessons.toml").read_text("utf-8"))


def lesson(kind: str, game: str | None = None) -> tuple[Slide, Slide]:
    """Return the slides before and after a move of a kind, or of one of the multiplayer games.
    Without a lesson in `lessons.toml`, it is an early move of a fixed deal."""
    if written := _written().get(kind):
        puzzle, options = written.get("puzzle"), written.get("options", {})
        session, _ = open_session(kind, puzzle, options, written.get("moves", ()))
        move = written["move"]
    else:
        options = {"game": game or "block", "opponent": "none"} if kind == "game" else {}
        session, _ = open_session(kind, None, options | {"seed": 1})
        move, written = _early_move(session), {}
    before, is_narrow = session.position, not written.get("is_wide")
    tile = getattr(before.read_move(move), "tile", None)
    session.play(move)
    marked = targets_of(before, session.moves[-1:])
    told = session.tell(move) if session.tell else move
    usual = "The marked move can be made here." if marked else f"One move here is: {told}."
    return (
        Slide(scene_of(before, is_narrow), written.get("before", usual), marked),
        Slide(
            scene_of(session.position, is_narrow),
            written.get("after", "This is the table after it."),
            tuple(written.get("changed", [laid_key(tile)] if tile else [])),
        ),
    )


def _early_move(session: Session[Any]) -> str:
    """Play up to a move that touches something on the table, and is not the first. Return it."""
    while True:
        move = str(session.position.legal_moves()[0])
        after = session.position.play(session.position.read_move(move))
        is_last = after.is_over or not after.legal_moves() or len(session.moves) == _LEAD_IN
        if is_last or (session.moves and targets_of(session.position, [move])):
            return move
        session.play(move)
