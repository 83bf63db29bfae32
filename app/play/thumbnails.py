"""A small picture of a game in play."""

from dominolab.app.play.scene import Panel, scene_of
from dominolab.drawing.composition import column
from dominolab.drawing.shapes import Figure
from dominolab.drawing.thumbnails import thumbnail

_SHAPE = 4 / 3  # of the frame that it is shown in


def thumbnail_of(position: object) -> Figure:
    """Return a position's table, from whichever of its scenes fills the frame better. So it shows
    no more than the player sees, and nothing that is for one player's eyes alone."""
    tables = (_table(scene_of(position, is_narrow).panels) for is_narrow in (True, False))
    return min(tables, key=lambda table: max(table.width, table.height * _SHAPE))


def _table(panels: list[Panel]) -> Figure:
    """Return the board or the line, if that comes first, and otherwise all the open tiles."""
    shown = [panel for panel in panels if panel.role != "list" and not panel.owner]
    if shown[0].role == "board":
        return thumbnail(shown[0].figure)
    return shown[0].figure if shown[0].role == "line" else column(p.figure for p in shown)
