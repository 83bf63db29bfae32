"""Reading tiles from a photo taken from above, with up to twelve pips on a half.

bars.py finds strokes that may be dividing bars; faces.py and layouts.py count the pips beside each;
photo.py keeps those that are tiles; rows.py orders them; repairs.py makes a deal's tiles distinct;
readings.py words the result. Nothing is trained. OpenCV is imported when a photo is read.
"""

from dominolab.vision import Pixels, Reading

__all__ = ["read_deal", "read_hand"]


def read_hand(pixels: Pixels) -> Reading:
    """Read the tiles in reading order, each with its left or upper half first.

    Raise InputError if the photo shows no tile.
    """
    from dominolab.vision.tiles import photo, readings

    return readings.hand_reading(photo.find_tiles(pixels))


def read_deal(pixels: Pixels, top: int | None = None) -> Reading:
    """Read a Solo 1 deal, one row to a line, mending halves so that no tile occurs twice.

    Without `top`, the set is the one that fits best. Raise InputError if the photo shows no tile.
    """
    from dominolab.vision.tiles import photo, readings

    return readings.deal_reading(photo.find_tiles(pixels), top)
