"""How a win compares with the best possible, in the games whose aim is to take few moves."""

from dataclasses import dataclass
from typing import Any

from dominolab.app.session import Session
from dominolab.app.views import view


@dataclass(frozen=True)
class Score:
    """A win took so many `moves`, which its game calls by the name `unit`. None takes fewer than
    `best`. A `remark` may say more."""

    moves: int
    best: int
    unit: str = "move"
    remark: str = ""


@view("gestures")
def score_of(start: object, session: Session[Any]) -> Score | None:
    """Return the score of a session that was won from this start; by default, there is none."""
    return None
