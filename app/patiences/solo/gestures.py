"""Both Solo games, at the table."""

from dominolab.app.patiences.gestures import showing
from dominolab.app.play.help import Stage
from dominolab.app.play.line import HOW_TO_LAY, laying_stages, line_panel, say_ends
from dominolab.app.play.scene import Panel, Scene, scene_of, tile_key, tray_of
from dominolab.drawing.composition import column, row
from dominolab.drawing.shapes import SHADE, WHITE, Figure
from dominolab.drawing.tiles import lying_or_upright
from dominolab.errors import plural
from dominolab.puzzles.lines.moves import Move
from dominolab.puzzles.patiences.solo import Solo
from dominolab.puzzles.patiences.solo1 import Solo1
from dominolab.puzzles.patiences.solo2 import Solo2
from dominolab.tiles import Tile


@showing.register
def _showing(position: Solo, move: Move, why: str) -> list[Stage]:
    return laying_stages(position, move, why)


@scene_of.register
def _rows_scene(puzzle: Solo1, is_narrow: bool) -> Scene:
    """On a phone the tiles stand upright, so that a row fits. Those not yet free are shaded."""

    def draw(tile: Tile) -> Figure:
        return lying_or_upright(tile, is_narrow, WHITE if tile in puzzle.choices else SHADE)

    rows = [
        row(map(draw, tiles), 0.08).in_pile(f"row {at}") for at, tiles in enumerate(puzzle.rows, 1)
    ]
    longest = -(-(len(puzzle.tiles) + len(puzzle.line)) // len(rows))  # keeps the size steady
    figure = column(rows, 0.2)
    figure = figure._replace(
        width=max(figure.width, longest * (1.08 if is_narrow else 2.08) - 0.08)
    )
    names = {
        tile_key(tile): f"tile {tile}, row {at}, {'free' if tile == tiles[-1] else 'not free'}"
        for at, tiles in enumerate(puzzle.rows, 1)
        for tile in tiles
    }
    caption = f"{plural(len(puzzle.tiles), 'tile')} to lay. {say_ends(puzzle.ends)}"
    panels = [Panel("The rows", figure, "tray"), line_panel(puzzle.line, is_narrow)]
    return Scene(panels, caption, f"The last tile of each row is free. {HOW_TO_LAY}", names=names)


@scene_of.register
def _hand_scene(puzzle: Solo2, is_narrow: bool) -> Scene:
    hand = Panel("Your hand", tray_of(puzzle.hand, "hand", is_narrow), "tray")
    caption = f"{len(puzzle.tiles) - len(puzzle.hand)} more in the stock. {say_ends(puzzle.ends)}"
    return Scene([hand, line_panel(puzzle.line, is_narrow)], caption, HOW_TO_LAY, has_secrets=True)
