"""Fujisan at the table."""

from collections.abc import Iterator

from dominolab.app.patiences.fujisan.figures import mountain_figure
from dominolab.app.play.gestures import Offer, offer, offers_of
from dominolab.app.play.scene import Panel, Scene, cell_key, scene_of
from dominolab.puzzles.patiences.fujisan import GROUND, SUMMIT, Fujisan
from dominolab.puzzles.tilings.board import Cell, cell_name


@scene_of.register
def _scene(puzzle: Fujisan, is_narrow: bool) -> Scene:
    def name(cell: Cell) -> str:
        shows = "ground" if cell in GROUND else puzzle.rows[cell[0]][cell[1]]
        summit, pawn = (
            ", summit" if cell in SUMMIT else "",
            ", pawn" if cell in puzzle.pawns else "",
        )
        return f"{cell_name(cell)}: {shows}{summit}{pawn}"

    panel = Panel("The mountain", mountain_figure(puzzle, is_narrow))
    cells = (area.target.cell for area in panel.areas())
    caption = f"{len(puzzle.pawns & SUMMIT)} of 4 pawns on the summit"
    return Scene(
        [panel],
        caption if puzzle.sideways else f"{caption}; no sideways step there",
        "Tap a pawn, and then its cell.",
        names={cell_key(cell): name(cell) for cell in cells if cell},
    )


@offers_of.register
def _offers(puzzle: Fujisan, scene: Scene) -> Iterator[Offer]:
    for move in puzzle.legal_moves():
        yield offer([move], (cell_key(move.start), cell_key(move.end)))
