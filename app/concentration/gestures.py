"""Concentration at the table."""

from collections.abc import Iterator
from contextlib import suppress

from dominolab.app.concentration.spots import draw_layout
from dominolab.app.concentration.words import rows_in_play, state_of
from dominolab.app.play.gestures import Offer, offer, offers_of
from dominolab.app.play.help import Stage, stages_of
from dominolab.app.play.objections import Objection, objection_to
from dominolab.app.play.scene import Panel, Scene, cell_key, scene_of
from dominolab.app.play.scores import Score, score_of
from dominolab.app.session import Session
from dominolab.drawing.shapes import Target
from dominolab.errors import InputError, plural
from dominolab.puzzles.concentration import Concentration
from dominolab.puzzles.tilings.board import cell_name
from dominolab.solvers import concentration
from dominolab.solvers.concentration import Hint


@scene_of.register
def _scene(puzzle: Concentration, is_narrow: bool) -> Scene:
    rows = rows_in_play(puzzle)
    names = {
        cell_key((r, c)): f"{cell_name((r, c))}: {'face down' if spot == '?' else spot}"
        for r, spots in enumerate(rows)
        for c, spot in enumerate(spots)
    }
    panel = Panel("The tiles", draw_layout(rows, is_narrow))
    how = "Tap a tile to turn it up, and then another."
    return Scene([panel], state_of(puzzle), how, names=names, has_secrets=True)


@offers_of.register
def _offers(puzzle: Concentration, scene: Scene) -> Iterator[Offer]:
    """Turn one tile at a time. Two such moves do what a move that names two does."""
    turns = (turn for turn in puzzle.legal_moves() if turn.second is None)
    return (offer([turn], (cell_key(turn.first),)) for turn in turns)


@objection_to.register
def _objection(puzzle: Concentration, touched: list[Target]) -> Objection | None:
    is_up = [each.cell for each in touched] == [puzzle.showing]
    return Objection("That tile is face up already. Turn another.") if is_up else None


@stages_of.register
def _stages(hint: Hint, puzzle: Concentration) -> list[Stage]:
    """Point at the tile that a player with a perfect memory would turn."""
    if not (hint.first and hint.second):
        return [Stage(("No pair is left.",))]
    cell = hint.moves[0].first
    why = "You have seen it before." if cell in puzzle.turned else "You have not seen it yet."
    lines = f"Turn {cell_name(cell)}.", why
    return [Stage(lines, (cell_key(cell),), moves=(cell_name(cell),), action="Turn it")]


@score_of.register
def _score(start: Concentration, session: Session[Concentration]) -> Score:
    """The best is a pair at every turn. That takes luck, so say what memory alone does too."""
    turns = sum(not position.showing for position in session.history[1:])
    pairs = (len(session.position.taken) - len(start.taken)) // 2
    remark = ""
    with suppress(InputError):  # tiles that are not one set have no hints
        remark = f"A perfect memory takes {plural(_turns_by_hints(start), 'turn')} here."
    return Score(turns, pairs, "turn", remark)


def _turns_by_hints(puzzle: Concentration) -> int:
    turns = 0
    while not puzzle.is_over:
        hint = concentration.hint(puzzle if puzzle.turned else puzzle.as_known())
        puzzle = puzzle.play(hint.moves[0])
        turns += not puzzle.showing
    return turns
