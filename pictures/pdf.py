"""Rendering figures as the pages of a PDF. Lengths here are in points."""

import unicodedata
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from io import BytesIO
from itertools import pairwise

from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from dominolab.errors import InputError, quote
from dominolab.pictures.figures.shapes import Box, Dot, Figure, Frame, Shape, Stroke
from dominolab.pictures.paper import MARGIN


def render(
    pages: Iterable[tuple[Figure, tuple[float, float]]], title: str, numerals: bool
) -> bytes:
    """Draw each figure, inside the margins, on a page of its size. The same pages give the same
    bytes, since the file has no date."""
    file = BytesIO()
    canvas = Canvas(
        file,
        invariant=True,
        pageCompression=True,
        initialFontName=_font(False).fontName,  # type: ignore[arg-type]  # the stubs want a number
    )
    canvas.setTitle(title)
    canvas.setCreator("dominolab")
    canvas.setAuthor("")
    canvas.setSubject("")
    for figure, (width, height) in pages:
        canvas.setPageSize((width, height))
        canvas.setLineCap(1)
        pen = _Pen(canvas, height)
        for shape in figure.shapes(Frame(MARGIN, MARGIN, 1), numerals):
            pen.draw(shape)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def printable(text: str) -> str:
    """Return a user's text on one line, or refuse a letter that would print as an empty box."""
    text = " ".join(unicodedata.normalize("NFC", text).split())
    for letter in text:
        if ord(letter) not in _font(True).face.charToGlyph or not letter.isprintable():
            raise InputError(f"the font has Latin, Greek and Cyrillic, but no {quote(letter)}")
    return text


@cache
def _font(bold: bool) -> TTFont:
    name = f"SourceSansPro-{'Semibold' if bold else 'Regular'}"
    font = TTFont(name, str(files("font_source_sans_pro") / "files" / f"{name}.ttf"))
    registerFont(font)
    return font


class _Pen:
    """Draws on one page, whose y runs upwards, and sets each colour only when it changes."""

    def __init__(self, canvas: Canvas, height: float) -> None:
        self._canvas, self._height = canvas, height
        self._fill, self._line = "", (0.0, "")

    def draw(self, shape: Shape) -> None:
        canvas, top = self._canvas, self._height
        if isinstance(shape, Box):
            x, y, width, height, radius, fill, weight, ink, _ = shape
            self._use(fill, weight, ink)
            place, how = (x, top - y - height, width, height), (int(weight > 0), int(bool(fill)))
            if radius:
                canvas.roundRect(*place, radius, *how)
            else:
                canvas.rect(*place, *how)
        elif isinstance(shape, Dot):
            self._use(shape.fill)
            canvas.circle(shape.x, top - shape.y, shape.radius, stroke=0, fill=1)
        elif isinstance(shape, Stroke):
            self._use(None, shape.weight, shape.ink)
            canvas.lines([(a, top - b, c, top - d) for (a, b), (c, d) in pairwise(shape.points)])
        else:
            x, y, text, size, align, bold, ink = shape
            self._use(ink)
            canvas.setFont(font := _font(bold).fontName, size)
            canvas.drawString(x - align * stringWidth(text, font, size), top - y, text)

    def _use(self, fill: str | None, weight: float = 0, ink: str = "") -> None:
        if fill and fill != self._fill:
            self._canvas.setFillColor(fill)
            self._fill = fill
        if weight and (weight, ink) != self._line:
            self._canvas.setLineWidth(weight)
            self._canvas.setStrokeColor(ink)
            self._line = weight, ink
