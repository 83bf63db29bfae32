"""Hints in a game. Each is found from only what the mover can see."""

from typing import NamedTuple

from dominolab.engine import Moves, Position
from dominolab.engine.kinds.concentration import ConcentrationPosition, Flip
from dominolab.engine.records.replay import gain


class Hint(NamedTuple):
    """A move to make, and the `words` that suggest it."""

    move: str
    words: str


def plain_hint(position: Position) -> Moves | Hint:
    """List the legal moves with the points that the mover can see they would score. In
    Concentration, where they are all alike, suggest one."""
    seen = position.seen_by(position.player)
    if isinstance(seen, ConcentrationPosition) and seen.face_down and not seen.result:
        return _from_memory(seen)
    moves = position.legal_moves()
    points = tuple(gain(seen, move) for move in moves)
    return Moves(None if position.result else position.player, tuple(map(str, moves)), points, seen)


def _from_memory(seen: ConcentrationPosition) -> Hint:
    if pair := next((move for move in seen.legal_moves() if gain(seen, move)), None):
        return Hint(str(pair), f"Turn {pair}: both have been seen, and they are a pair.")
    new_first = sorted(seen.places_left, key=lambda place: seen.known_at(place) is not None)
    move = seen.read_move(Flip(*new_first[:2]))
    return Hint(str(move), f"No pair has been seen yet, so try {move}.")
