"""Rendering figures as the pages of a PDF. Lengths here are in points."""

from collections.abc import Iterable
from functools import cache
from io import BytesIO
from typing import NamedTuple

from reportlab.pdfbase.pdfdoc import PDFZCompress
from reportlab.pdfgen.canvas import Canvas

from dominolab.drawing.fonts import Fonts
from dominolab.drawing.press import Press
from dominolab.drawing.shapes import Box, Dot, Figure, Label, Shape, Stroke

_ARC = 0.4477  # how far from a corner, in radii, the handles of a quarter circle lie


class Page(NamedTuple):
    """A figure as large as its paper. With a `bookmark`, it is in the outline of the file."""

    figure: Figure
    bookmark: str = ""


class About(NamedTuple):
    """What a PDF says of itself."""

    title: str
    subtitle: str = ""
    author: str = ""
    language: str | None = None


def render(pages: Iterable[Page], press: Press, about: About) -> bytes:
    """Return the file. The same pages give the same bytes, since it has no date."""
    file = BytesIO()
    canvas = Canvas(
        file,
        invariant=True,
        pageCompression=False,
        lang=about.language,
        initialFontName=press.fonts.runs("0", False)[0][0].fontName,  # type: ignore[arg-type]  # the stubs want a number
    )
    # The library's own compression also encodes as ASCII, which is a quarter larger and as slow as
    # the drawing. Its switch for that would change every PDF of the process.
    canvas._doc.defaultStreamFilters = [PDFZCompress]  # type: ignore[attr-defined]
    canvas.setTitle(about.title)
    canvas.setSubject(about.subtitle)
    canvas.setAuthor(about.author)
    canvas.setCreator("dominolab")
    for number, (figure, bookmark) in enumerate(pages):
        canvas.setPageSize((figure.width, figure.height))
        canvas.setTrimBox((0, 0, figure.width, figure.height))
        canvas.setLineCap(1)
        canvas.setLineJoin(1)
        pen = _Pen(canvas, figure.height, press.fonts)
        for shape in press.shapes(figure):
            pen.draw(shape)
        if bookmark:
            canvas.bookmarkPage(str(number))
            canvas.addOutlineEntry(bookmark, str(number))
        canvas.showPage()
    canvas.save()
    return file.getvalue()


class _Pen:
    """Draws on one page, whose y runs upwards, and sets each colour only when it changes.

    It writes its paths itself, since a book has some 20,000 pips and the library's are slow.
    """

    def __init__(self, canvas: Canvas, height: float, fonts: Fonts) -> None:
        self._canvas, self._height, self._fonts = canvas, height, fonts
        self._fill, self._line = "", (0.0, "")

    def draw(self, shape: Shape) -> None:
        top, write = self._height, self._canvas.addLiteral
        if isinstance(shape, Box):
            x, y, width, height, radius, fill, weight, ink, _ = shape
            self._use(fill, weight, ink)
            paint = ("B" if weight else "f") if fill else ("S" if weight else "n")
            write(f"{_outline(x, top - y - height, width, height, radius)} {paint}")
        elif isinstance(shape, Dot):
            x, y, radius, fill = shape
            self._use(fill)
            write(f"{_outline(x - radius, top - y - radius, 2 * radius, 2 * radius, radius)} f")
        elif isinstance(shape, Stroke):
            self._use(None, shape.weight, shape.ink)
            first, *others = (f"{x:.2f} {top - y:.2f}" for x, y in shape.points)
            write(f"{first} m {' l '.join(others)} l S")
        else:
            self._write(shape)

    def _write(self, line: Label) -> None:
        self._use(line.ink)
        x = line.x - line.align * self._fonts.width(line.text, line.size, line.bold)
        text = self._canvas.beginText(x, self._height - line.y)
        for font, run in self._fonts.runs(line.text, line.bold):
            text.setFont(font.fontName, line.size)
            text.textOut(run)
        self._canvas.drawText(text)

    def _use(self, fill: str | None, weight: float = 0, ink: str = "") -> None:
        if fill and fill != self._fill:
            self._canvas.addLiteral(_colour(fill))
            self._fill = fill
        if weight and (weight, ink) != self._line:
            self._canvas.addLiteral(f"{weight:.2f} w {_colour(ink).upper()}")
            self._line = weight, ink


@cache
def _colour(colour: str) -> str:
    """Return the operator that fills with a colour. Black and greys take the black ink alone."""
    parts = [f"{part / 255:.3f}" for part in bytes.fromhex(colour[1:])]
    return f"{parts[0]} g" if len(set(parts)) == 1 else f"{' '.join(parts)} rg"


def _outline(x: float, y: float, width: float, height: float, radius: float) -> str:
    """Return the path of a rectangle with round corners."""
    if not radius:
        return f"{x:.2f} {y:.2f} {width:.2f} {height:.2f} re"
    steps = 0, _ARC * radius, radius
    x0, x1, x2, x5, x4, x3, y0, y1, y2, y5, y4, y3 = (
        f"{edge + way * step:.2f}"
        for edge, way in ((x, 1), (x + width, -1), (y, 1), (y + height, -1))
        for step in steps
    )
    return (
        f"{x2} {y0} m {x3} {y0} l {x4} {y0} {x5} {y1} {x5} {y2} c "
        f"{x5} {y3} l {x5} {y4} {x4} {y5} {x3} {y5} c "
        f"{x2} {y5} l {x1} {y5} {x0} {y4} {x0} {y3} c "
        f"{x0} {y2} l {x0} {y1} {x1} {y0} {x2} {y0} c h"
    )
