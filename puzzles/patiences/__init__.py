"""Patiences whose rules are data: a layout, some kinds of move, and a goal.

`patiences.toml` has the games, `rules` what their keys mean, `moves` the moves, and `position` the
puzzle that plays by any such rules.
"""

from dominolab.puzzles.patiences.moves import Move
from dominolab.puzzles.patiences.position import Position, position_type
from dominolab.puzzles.patiences.proof import Proof
from dominolab.puzzles.patiences.rules import Rules, get_rules

__all__ = ["Move", "Position", "Proof", "Rules", "get_rules", "position_type"]
