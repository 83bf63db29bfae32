"""Fujisan at the table."""

from collections.abc import Iterator

from dominolab.app.patiences.fujisan.figures import mountain_figure
from dominolab.app.play.gestures import Offer, offer, offers_of
from dominolab.app.play.objections import Objection, objection_to
from dominolab.app.play.scene import Panel, Scene, cell_key, scene_of
from dominolab.app.play.scores import Score, score_of
from dominolab.app.session import THINKING_TIME, Session
from dominolab.drawing.shapes import Target
from dominolab.puzzles.patiences.fujisan import GROUND, SUMMIT, Fujisan, PawnMove
from dominolab.puzzles.tilings.board import Cell, cell_name
from dominolab.solvers import fujisan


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


@objection_to.register
def _objection(puzzle: Fujisan, touched: list[Target]) -> Objection | None:
    start, end = touched[0].cell, touched[-1].cell
    if not (start and end and start in puzzle.pawns):
        return Objection("First choose a pawn.")
    if start == end:
        return Objection("That pawn has no move now.", (cell_key(start),))
    if end in puzzle.pawns:
        return None
    reason = puzzle.why_not(PawnMove(start, end))
    return Objection(f"The pawn can't go there: {reason}.", (cell_key(start),))


@score_of.register
def _score(start: Fujisan, session: Session[Fujisan]) -> Score | None:
    best = fujisan.solve(start, timeout=THINKING_TIME).length
    return None if best is None else Score(len(session.moves), best)
