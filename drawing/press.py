"""What a page's shapes become on paper: lines that a press can hold, and greys if there is no
colour. Lengths here are in points."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache

from dominolab.drawing.fonts import Fonts
from dominolab.drawing.shapes import (
    ACCENT,
    PALE,
    TINTS,
    Box,
    Dot,
    Figure,
    Frame,
    Shape,
    Stroke,
)

THINNEST = 0.3

# The tints would all turn into much the same pale grey. The first ones are used most.
_GREYS = dict(zip(TINTS, (0xE8, 0xC0, 0xD4, 0xAC, 0x98), strict=True))
_GREYS |= {ACCENT: 0, PALE: 0x78}


@dataclass(frozen=True)
class Press:
    fonts: Fonts = field(default_factory=Fonts)
    grey: bool = False
    numerals: bool = False

    def shapes(self, page: Figure) -> Iterator[Shape]:
        for shape in page.shapes(Frame(0, 0, 1), self.numerals):
            if isinstance(shape, Box | Stroke) and 0 < shape.weight < THINNEST:
                shape = shape._replace(weight=THINNEST)
            yield _in_grey(shape) if self.grey else shape


def _in_grey(shape: Shape) -> Shape:
    if isinstance(shape, Dot):
        return shape._replace(fill=_grey(shape.fill))
    if isinstance(shape, Box):
        return shape._replace(fill=shape.fill and _grey(shape.fill), ink=_grey(shape.ink))
    return shape._replace(ink=_grey(shape.ink))


@cache
def _grey(colour: str) -> str:
    red, green, blue = bytes.fromhex(colour[1:])
    return "#" + 3 * f"{_GREYS.get(colour, round(0.3 * red + 0.59 * green + 0.11 * blue)):02x}"
