"""The hand from which a choice was made, for a review."""

from dominolab.app.games.figures.trains import readable
from dominolab.drawing.composition import flow
from dominolab.drawing.shapes import Figure
from dominolab.drawing.tiles import loose_tile
from dominolab.engine import Position
from dominolab.tiles import Tile

_WIDTH = 11.5  # cells, for five tiles


def draw_hand(seen: Position, chosen: Tile | None) -> Figure:
    """Draw the mover's hand, with the tile that was chosen standing out."""
    tiles = sorted(filter(None, seen.hands[seen.player]))
    return readable(flow((loose_tile(tile, tile == chosen) for tile in tiles), _WIDTH), seen)
