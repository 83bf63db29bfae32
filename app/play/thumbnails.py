"""A small picture of a game in play."""

from dominolab.app.play.scene import scene_of
from dominolab.drawing.shapes import Figure
from dominolab.drawing.thumbnails import thumbnail


def thumbnail_of(position: object) -> Figure:
    """Return the main panel of a position's scene. So it shows no more than the player sees, and
    nothing that is for one player's eyes alone."""
    for panel in scene_of(position, True).panels:
        if panel.figure.height and panel.role != "list" and not panel.owner:
            return thumbnail(panel.figure) if panel.role == "board" else panel.figure
    return Figure(1, 1)
