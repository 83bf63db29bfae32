"""The multiplayer games: their rules as data, positions, records and simulation.

>>> position = start(get_rules("all-fives")).play("6-6").play("6-3 on 6")
>>> position.scores, position.player
((0, 15), 0)
"""

from dominolab.engine.catalogue import game_names, get_rules, read_house_rules
from dominolab.engine.dealing import start
from dominolab.engine.position import Position, Result
from dominolab.engine.record import Game, Round
from dominolab.engine.replay import Moves, Report, Step, moves, position_of, verify
from dominolab.engine.rules import Rules
from dominolab.engine.simulation import Statistics, play_games, simulate

__all__ = [
    "Game",
    "Moves",
    "Position",
    "Report",
    "Result",
    "Round",
    "Rules",
    "Statistics",
    "Step",
    "game_names",
    "get_rules",
    "moves",
    "play_games",
    "position_of",
    "read_house_rules",
    "simulate",
    "start",
    "verify",
]
