"""The shapes that every picture is made of, for SVG and PDF alike.

Lengths are in cells: a tile is two by one. y runs downwards.
"""

from collections.abc import Iterator
from typing import NamedTuple, Self, TypeAlias

from dominolab.tiles import Tile

BLACK, GREY, PALE, WHITE = "#000000", "#555555", "#a0a0a0", "#ffffff"
ACCENT, HIGHLIGHT, SHADE = "#0059a0", "#ffe680", "#d8d8d8"
# These differ in lightness as well as in hue, so they stay apart in grey and for any eyes.
TINTS = ("#fff6d0", "#bfddf4", "#d9f0dc", "#f5c69e", "#e2d2ec")

Point: TypeAlias = tuple[float, float]

# Where the pips of each number go, in a grid of three by three.
_SPOTS = ("", "4", "26", "246", "0268", "02468", "023568", "0234568", "01235678", "012345678")


class Frame(NamedTuple):
    """Where a figure's origin lies on the page, and how large one of its cells is."""

    x: float
    y: float
    scale: float

    def at(self, x: float, y: float) -> Point:
        return self.x + x * self.scale, self.y + y * self.scale


class Box(NamedTuple):
    """A rectangle, outlined if it has a `weight`. `tile` marks the body of a tile."""

    x: float
    y: float
    width: float
    height: float
    radius: float = 0
    fill: str | None = None
    weight: float = 0
    ink: str = BLACK
    tile: bool = False

    def framed(self, frame: Frame) -> "Box":
        k = frame.scale
        sizes = self.width * k, self.height * k, self.radius * k
        return Box(*frame.at(self.x, self.y), *sizes, self.fill, self.weight * k, *self[7:])


class Dot(NamedTuple):
    x: float
    y: float
    radius: float
    fill: str = BLACK

    def framed(self, frame: Frame) -> "Dot":
        return Dot(*frame.at(self.x, self.y), self.radius * frame.scale, self.fill)


class Stroke(NamedTuple):
    """A line through some points, with round ends."""

    points: tuple[Point, ...]
    weight: float
    ink: str = BLACK

    def framed(self, frame: Frame) -> "Stroke":
        points = tuple(frame.at(*point) for point in self.points)
        return Stroke(points, self.weight * frame.scale, self.ink)


class Label(NamedTuple):
    """One line of text on the baseline `y`. `align` is 0 to start at `x`, 0.5 to be centred on it
    and 1 to end there."""

    x: float
    y: float
    text: str
    size: float
    align: float = 0
    bold: bool = False
    ink: str = BLACK

    @classmethod
    def centred(
        cls, x: float, y: float, text: object, size: float, bold: bool = False, ink: str = BLACK
    ) -> Self:
        return cls(x, y + 0.34 * size, str(text), size, 0.5, bold, ink)

    def framed(self, frame: Frame) -> "Label":
        x, y = frame.at(self.x, self.y)
        return self._replace(x=x, y=y, size=self.size * frame.scale)


Shape: TypeAlias = Box | Dot | Stroke | Label


class Face(NamedTuple):
    """A number on the half tile around (x, y), to be drawn as pips or as a numeral."""

    x: float
    y: float
    number: int
    upright: bool = False
    size: float = 1

    def shapes(self, numerals: bool) -> Iterator[Shape]:
        if numerals or self.number >= len(_SPOTS):
            yield Label.centred(self.x, self.y, self.number, 0.6 * self.size, bold=True)
            return
        step, radius = 0.24 * self.size, 0.085 * self.size
        for spot in _SPOTS[self.number]:
            across, along = divmod(int(spot), 3)
            dx, dy = (along - 1, across - 1) if self.upright else (across - 1, 1 - along)
            yield Dot(self.x + dx * step, self.y + dy * step, radius)


class Target(NamedTuple):
    """What a part of a figure shows, so that a click on it can be turned into a move."""

    cell: tuple[int, int] | None = None  # its row and column
    tile: Tile | None = None  # never one that lies face down
    end: int | None = None  # the number at an open end of `tile`
    pile: str | None = None  # where a loose tile waits, such as "row 2", "hand" or "seat 0"


class Area(NamedTuple):
    """An invisible rectangle that carries a target. Of two that overlap, the later is on top."""

    x: float
    y: float
    width: float
    height: float
    target: Target


class Inset(NamedTuple):
    """A figure within another. Its targets belong to `pile`, if that is given."""

    figure: "Figure"
    x: float = 0
    y: float = 0
    scale: float = 1
    numerals: bool = False
    pile: str | None = None

    def within(self, frame: Frame) -> Frame:
        return Frame(*frame.at(self.x, self.y), self.scale * frame.scale)


Part: TypeAlias = Shape | Face | Area | Inset


class Figure(NamedTuple):
    """Parts, drawn in order, that lie between (0, 0) and (width, height).

    A figure that is headed by words has them as its `caption`, and the rest as its `body`, for a
    front end that sets words itself.
    """

    width: float = 0
    height: float = 0
    parts: tuple[Part, ...] = ()
    caption: str = ""
    body: "Figure | None" = None

    def scaled(self, scale: float) -> "Figure":
        return Figure(self.width * scale, self.height * scale, (Inset(self, scale=scale),))

    def in_numerals(self) -> "Figure":
        return Figure(self.width, self.height, (Inset(self, numerals=True),))

    def in_pile(self, name: str) -> "Figure":
        return Figure(self.width, self.height, (Inset(self, pile=name),))

    def areas(self, frame: Frame, pile: str | None = None) -> Iterator[Area]:
        """Yield every area where it lies on the page."""
        for part in self.parts:
            if isinstance(part, Inset):
                yield from part.figure.areas(part.within(frame), part.pile or pile)
            elif isinstance(part, Area):
                size = part.width * frame.scale, part.height * frame.scale
                target = part.target._replace(pile=part.target.pile or pile)
                yield Area(*frame.at(part.x, part.y), *size, target)

    def shapes(self, frame: Frame, numerals: bool = False) -> Iterator[Shape]:
        """Yield every visible shape where it lies on the page."""
        for part in self.parts:
            if isinstance(part, Inset):
                yield from part.figure.shapes(part.within(frame), numerals or part.numerals)
            elif isinstance(part, Face):
                yield from (shape.framed(frame) for shape in part.shapes(numerals))
            elif not isinstance(part, Area):
                yield part.framed(frame)
