"""The hints of both Solo games, at the table."""

from dominolab.app.patiences.gestures import showing
from dominolab.app.play.help import Stage
from dominolab.app.play.line import laying_stages
from dominolab.puzzles.lines.moves import Move
from dominolab.puzzles.patiences.solo import Solo


@showing.register
def _showing(position: Solo, move: Move, why: str) -> list[Stage]:
    return laying_stages(position, move, why)
