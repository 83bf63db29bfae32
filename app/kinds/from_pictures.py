"""The kinds' readers of pictures. Each imports its slow libraries only when it is called."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dominolab.pictures.reading import Pixels, Reading


def grid(pixels: "Pixels", top: int | None) -> "Reading":
    from dominolab.pictures.reading.dominosa import read

    return read(pixels)


def regions(pixels: "Pixels", top: int | None) -> "Reading":
    from dominolab.pictures.reading.pips import read

    return read(pixels)


def deal(pixels: "Pixels", top: int | None) -> "Reading":
    from dominolab.pictures.reading.tiles import read_deal

    return read_deal(pixels, top)


def hand(pixels: "Pixels", top: int | None) -> "Reading":
    from dominolab.pictures.reading.tiles import read_hand

    return read_hand(pixels)
