"""Rendering a figure as SVG."""

from collections.abc import Iterable
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element, SubElement, tostring

from dominolab.drawing.shapes import (
    WHITE,
    Area,
    Box,
    Dot,
    Figure,
    Frame,
    Label,
    Shape,
    Stroke,
)

if TYPE_CHECKING:
    from dominolab.drawing.press import Press

_CELL, _MARGIN = 36, 14  # pixels
_FONTS = "'Source Sans Pro', Helvetica, Arial, sans-serif"
_ANCHORS = {0: None, 0.5: "middle", 1: "end"}


def render(
    figure: Figure, numerals: bool = False, *, targets: bool = False, margin: float | None = None
) -> str:
    """Return a figure as SVG, on a white ground so that it reads on a dark page too.

    `targets` adds an unpainted `<rect class="target">` over each cell, tile and open end, with
    `data-cell="ROW,COLUMN"`, `data-tile="2-5"`, `data-end="5"` and `data-pile` where they apply.
    `margin` is in cells.
    """
    edge = _MARGIN if margin is None else round(margin * _CELL)
    width, height = (round(side * _CELL) + 2 * edge for side in figure[:2])
    root = _drawing(width, height, figure.shapes(Frame(edge, edge, _CELL), numerals))
    if targets:
        for area in figure.areas(Frame(edge, edge, _CELL)):
            _add_area(root, area)
    return tostring(root, encoding="unicode") + "\n"


def render_page(page: Figure, press: "Press") -> str:
    """Return as SVG the page that `pdf.render` draws, with a pixel for each point. Each text is
    as long as it is there, whatever font the viewer has."""
    shapes = list(press.shapes(page))
    root = _drawing(page.width, page.height, shapes)
    texts = (shape for shape in shapes if isinstance(shape, Label))
    for element, text in zip(root.iter("text"), texts, strict=True):
        length = press.fonts.width(text.text, text.size, text.bold)
        element.attrib |= _attributes(textLength=length, lengthAdjust="spacingAndGlyphs")
    return tostring(root, encoding="unicode") + "\n"


def _drawing(width: float, height: float, shapes: Iterable[Shape]) -> Element:
    root = Element("svg", xmlns="http://www.w3.org/2000/svg", viewBox=f"0 0 {width} {height}")
    root.attrib |= _attributes(
        width=width, height=height, font_family=_FONTS, stroke_linecap="round"
    )
    for shape in (Box(0, 0, width, height, fill=WHITE), *shapes):
        _add(root, shape)
    return root


def _add(root: Element, shape: Shape) -> None:
    text = None
    if isinstance(shape, Box):
        x, y, width, height, radius, fill, weight, ink, tile = shape
        tag, values = "rect", _attributes(x=x, y=y, width=width, height=height, rx=radius or None)
        values |= _attributes(fill=fill or "none", class_="tile" if tile else None)
        values |= _attributes(stroke=ink, stroke_width=weight) if weight else {}
    elif isinstance(shape, Dot):
        tag, values = "circle", _attributes(cx=shape.x, cy=shape.y, r=shape.radius, fill=shape.fill)
    elif isinstance(shape, Stroke):
        points = " ".join(f"{x:.6g},{y:.6g}" for x, y in shape.points)
        tag, values = "polyline", _attributes(points=points, fill="none")
        values |= _attributes(stroke=shape.ink, stroke_width=shape.weight)
    else:
        x, y, text, size, align, bold, ink = shape
        tag, values = "text", _attributes(x=x, y=y, font_size=size, fill=ink)
        values |= _attributes(text_anchor=_ANCHORS[align], font_weight="600" if bold else None)
    SubElement(root, tag, values).text = text


def _add_area(root: Element, area: Area) -> None:
    cell, tile, end, pile = area.target
    values = _attributes(x=area.x, y=area.y, width=area.width, height=area.height)
    values |= _attributes(class_="target", fill="none", pointer_events="all")
    values |= _attributes(
        data_cell=f"{cell[0]},{cell[1]}" if cell else None,
        data_tile=str(tile) if tile else None,
        data_end=end,
        data_pile=pile,
    )
    SubElement(root, "rect", values)


def _attributes(**values: str | float | None) -> dict[str, str]:
    return {
        key.strip("_").replace("_", "-"): value
        if isinstance(value, str)
        else f"{round(value, 2):g}"
        for key, value in values.items()
        if value is not None
    }
