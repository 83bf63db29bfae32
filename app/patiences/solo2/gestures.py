"""Solo 2 at the table."""

from dominolab.app.play.line import HOW_TO_LAY, line_panel, say_ends
from dominolab.app.play.scene import Panel, Scene, scene_of, tray_of
from dominolab.puzzles.patiences.solo2 import Solo2


@scene_of.register
def _scene(puzzle: Solo2, is_narrow: bool) -> Scene:
    hand = Panel("Your hand", tray_of(puzzle.hand, "hand", is_narrow), "tray")
    caption = f"{len(puzzle.tiles) - len(puzzle.hand)} more in the stock. {say_ends(puzzle.ends)}"
    return Scene([hand, line_panel(puzzle.line, is_narrow)], caption, HOW_TO_LAY, has_secrets=True)
