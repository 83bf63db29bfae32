"""Every reader of pictures. A kind names one as the `picture` of its Reader.

Each imports its slow libraries only when it is called.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dominolab.vision import Pixels, Reading


def grid(pixels: "Pixels", top: int | None) -> "Reading":
    from dominolab.vision.dominosa import read

    return read(pixels)


def regions(pixels: "Pixels", top: int | None) -> "Reading":
    from dominolab.vision.pips import read

    return read(pixels)


def deal(pixels: "Pixels", top: int | None) -> "Reading":
    from dominolab.vision.tiles import read_deal

    return read_deal(pixels, top)


def hand(pixels: "Pixels", top: int | None) -> "Reading":
    from dominolab.vision.tiles import read_hand

    return read_hand(pixels)
