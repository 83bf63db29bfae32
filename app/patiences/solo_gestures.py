"""Solo 1 and Solo 2, at the table."""

from dominolab.app.play.help import Stage, blind_why, open_why, stages_of
from dominolab.app.play.line import HOW_TO_LAY, laying_stages, line_panel, say_ends
from dominolab.app.play.scene import Panel, Scene, scene_of, tile_key, tray_of
from dominolab.drawing.arranging import column, row
from dominolab.drawing.shapes import SHADE, WHITE, Figure
from dominolab.drawing.tiles import lying_or_upright
from dominolab.errors import plural
from dominolab.puzzles.patiences.solo import Patience
from dominolab.puzzles.patiences.solo1 import Solo1
from dominolab.puzzles.patiences.solo2 import Solo2
from dominolab.solvers import solo1, solo2
from dominolab.tiles import Tile


@scene_of.register
def _solo1_scene(puzzle: Solo1, is_narrow: bool) -> Scene:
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
def _solo2_scene(puzzle: Solo2, is_narrow: bool) -> Scene:
    hand = Panel("Your hand", tray_of(puzzle.hand, "hand", is_narrow), "tray")
    caption = f"{len(puzzle.tiles) - len(puzzle.hand)} more in the stock. {say_ends(puzzle.ends)}"
    return Scene([hand, line_panel(puzzle.line, is_narrow)], caption, HOW_TO_LAY, has_secrets=True)


@stages_of.register
def _stages(hint: solo1.Hint | solo2.Hint, puzzle: Patience) -> list[Stage]:
    if not hint.moves:
        return [Stage(("No move could be found in the time.",))]
    legal = len(puzzle.legal_moves())
    if isinstance(hint, solo2.Hint) and hint.chance != 1:
        why = blind_why(hint.chance, hint.samples, hint.reason)
    elif isinstance(hint, solo2.Hint) and hint.samples:
        why = f"This move won all {hint.samples} shuffles of the stock that were tried."
    elif isinstance(hint, solo2.Hint):  # its moves are an order of play, not a choice
        why = f"Of the {legal} possible moves, this one begins a way to win."
    else:
        why = open_why(len(hint.moves), legal, hint.reason)
    return laying_stages(puzzle, hint.moves[0], why)
