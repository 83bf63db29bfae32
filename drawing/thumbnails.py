"""Cutting a figure down to what still reads when it is shown small."""

from dominolab.drawing.shapes import Area, Figure, Frame, Inset, Label, Shape, Stroke

_REACH = 0.15  # how far outside its cell an outline or a rule may begin


def thumbnail(figure: Figure) -> Figure:
    """Return only the figure's board or, if it has none, its tiles, without any caption."""
    origin = Frame(0, 0, 1)
    areas = list(figure.areas(origin))
    if not (areas := [area for area in areas if area.target.cell] or areas):
        return figure
    left, top = min(area.x for area in areas), min(area.y for area in areas)
    width = max(area.x + area.width for area in areas) - left
    height = max(area.y + area.height for area in areas) - top
    whole = [areas[0]._replace(x=left, y=top, width=width, height=height)]
    shapes = tuple(
        shape
        for shape in figure.shapes(origin)
        if any(_begins_in(shape, area) for area in (areas if isinstance(shape, Label) else whole))
    )
    return Figure(width, height, (Inset(Figure(parts=shapes), -left, -top),))


def _begins_in(shape: Shape, area: Area) -> bool:
    x, y = shape.points[0] if isinstance(shape, Stroke) else (shape.x, shape.y)
    y -= 0.34 * shape.size if isinstance(shape, Label) else 0  # its middle, not its baseline
    reach = 0 if isinstance(shape, Label) else _REACH
    return (
        -reach <= x - area.x <= area.width + reach and -reach <= y - area.y <= area.height + reach
    )
