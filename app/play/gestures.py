"""How moves are made by pointing.

A gesture is a sequence of steps. A step is the key of a target in the scene, or else the label of a
button. The page plays a gesture as soon as its last step is taken, so none may begin another.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, TypeAlias

from dominolab.app.play.scene import Scene, target_key, tile_key
from dominolab.app.views import view
from dominolab.playing import Playable
from dominolab.tiles import Tile

Gesture: TypeAlias = tuple[str, ...]


@dataclass(frozen=True)
class Offer:
    """The `gestures` that each make these `moves`, as one turn. A `pencil` offer is a note."""

    moves: tuple[str, ...]
    gestures: list[Gesture]
    pencil: bool = False


def offer(moves: list[object], *gestures: Gesture, pencil: bool = False) -> Offer:
    return Offer(tuple(map(str, moves)), list(gestures), pencil)


def place_label(move: object) -> str:
    """Return the label of a move's button, once any tile of it has been tapped."""
    return (getattr(move, "where", "") or str(move)).capitalize()


@view("gestures")
def offers_of(position: Playable[Any], scene: Scene) -> Iterator[Offer]:
    """Yield the legal moves with their gestures. By default a move that names a loose `tile` is a
    tap on it, and then, if the tile has several moves, on the end that it goes `on` or on a button.
    Any other move is a button."""
    moves, targets = position.legal_moves(), scene.targets()
    loose = {target.tile for target in targets if target.pile and target.tile}
    ends = [target for target in targets if target.end is not None and not target.pile]
    tiles = [getattr(move, "tile", None) for move in moves]
    places = [(tile, getattr(move, "on", None)) for tile, move in zip(tiles, moves, strict=True)]
    per_tile, per_place = Counter(tiles), Counter(places)
    for move, (tile, on) in zip(moves, places, strict=True):
        if not isinstance(tile, Tile) or tile not in loose:
            yield offer([move], (str(move).capitalize(),))
        elif per_tile[tile] == 1:
            yield offer([move], (tile_key(tile),))
        else:
            steps = [place_label(move)]
            if on is not None and per_place[tile, on] == 1:
                steps += [target_key(end) for end in ends if on in (end.end, end.tile)]
            yield offer([move], *((tile_key(tile), step) for step in steps))
