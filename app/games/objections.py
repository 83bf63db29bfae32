"""Why a tile can't be laid in a game with a line. What joins what is for the referee to say."""

from dataclasses import replace

from dominolab.app.games.opponent.contest import Contest
from dominolab.app.games.words.trains import tracks_of
from dominolab.app.play.objections import Objection, objection_to, refusal_of
from dominolab.drawing.shapes import Target
from dominolab.engine.line.moves import Lay
from dominolab.engine.line.referee import LinePosition


@objection_to.register
def _objection(position: LinePosition, touched: list[Target]) -> Objection | None:
    first, last = touched[0], touched[-1]
    if not (first.tile and first.pile) or (len(touched) > 1 and last.pile):
        return objection_to.default(position, touched)
    trains = {each.cell: each.name for each in tracks_of(position)} if last.cell else {}
    found = refusal_of(position, str(Lay(first.tile, trains[last.cell] if last.cell else last.end)))
    # A pointer to other house rules is for whoever types them.
    return found and replace(found, reason=found.reason.replace(f" ({position.rules.usual})", ""))


@objection_to.register
def _contest_objection(contest: Contest, touched: list[Target]) -> Objection | None:
    """Only what the person may see is drawn on."""
    return objection_to(contest.seen, touched) if contest.is_asking else None
