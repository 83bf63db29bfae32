"""Rendering a figure as PNG."""

from collections.abc import Iterable
from functools import lru_cache
from io import BytesIO
from math import sqrt

from PIL import Image, ImageDraw, ImageFont

from dominolab.drawing.fonts import our_file
from dominolab.drawing.shapes import WHITE, Box, Dot, Figure, Frame, Shape, Stroke

_CELL, _MARGIN = 72, 0.4  # pixels; cells
_LEAST_SIDE = 1600  # pixels along the longer side, so that a small picture is sharp on a slide
_MOST_PIXELS = 24_000_000  # a larger picture has smaller cells
_ANCHORS = {0: "ls", 0.5: "ms", 1: "rs"}


def render(figure: Figure, numerals: bool = False) -> bytes:
    """Return a figure on a white ground. It is drawn too large and reduced, for smooth edges."""
    width, height = figure.width + 2 * _MARGIN, figure.height + 2 * _MARGIN
    largest = sqrt(_MOST_PIXELS / (width * height))
    cell = min(max(_CELL, _LEAST_SIDE / max(width, height)), largest)
    finer = min(2 if cell > 2 * _CELL else 4, int(2 * largest / cell))
    image = Image.new("RGB", (finer * round(width * cell), finer * round(height * cell)), WHITE)
    edge = _MARGIN * cell * finer
    _draw(ImageDraw.Draw(image), figure.shapes(Frame(edge, edge, cell * finer), numerals))
    file = BytesIO()
    dpi = 192 * max(1, cell / _CELL)
    image.reduce(finer).save(file, "PNG", dpi=(dpi, dpi))
    return file.getvalue()


def _draw(pen: ImageDraw.ImageDraw, shapes: Iterable[Shape]) -> None:
    def disc(x: float, y: float, radius: float, fill: str) -> None:
        pen.ellipse((x - radius, y - radius, x + radius, y + radius), fill)

    for shape in shapes:
        if isinstance(shape, Box):
            x, y, width, height, radius, fill, weight, ink, _ = shape
            out = weight / 2  # Pillow draws an outline inside its box
            box = x - out, y - out, x + width + out, y + height + out
            line = (ink, max(1, round(weight))) if weight else (None, 0)
            pen.rounded_rectangle(box, radius and radius + out, fill, *line)
        elif isinstance(shape, Dot):
            disc(*shape)
        elif isinstance(shape, Stroke):
            pen.line(shape.points, shape.ink, max(1, round(shape.weight)))
            for point in shape.points:
                disc(*point, max(0, shape.weight - 1) / 2, shape.ink)
        else:
            x, y, text, size, align, bold, ink = shape
            pen.text((x, y), text, ink, _font(bold, max(1, size)), _ANCHORS[align])


@lru_cache(maxsize=64)
def _font(bold: bool, size: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(our_file(bold), size)
