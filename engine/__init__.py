"""The multiplayer games: their rules as data, positions, records, simulation and analysis.

>>> position = start(get_rules("all-fives")).play("6-6").play("6-3 on 6")
>>> position.scores, position.player
((0, 15), 0)
"""

from dominolab.engine.analysis.advice import Advice, Ranked, advise
from dominolab.engine.analysis.exact import (
    Endgame,
    Mistake,
    Review,
    Solution,
    endgames,
    review,
    solve,
)
from dominolab.engine.analysis.fair import FairReview, Judged, fair_review
from dominolab.engine.analysis.simulation import play_games, simulate
from dominolab.engine.analysis.statistics import Statistics
from dominolab.engine.analysis.strategies import STRATEGIES, Strategy
from dominolab.engine.catalogue import game_names, get_rules, read_house_rules
from dominolab.engine.dealing import start
from dominolab.engine.matches import Standing
from dominolab.engine.position import Event, Position, Result
from dominolab.engine.records.game import Game
from dominolab.engine.records.replay import Moves, Report, Step, moves, position_of, verify
from dominolab.engine.records.rounds import Round
from dominolab.engine.rules import Rules
from dominolab.engine.view import View

__all__ = [
    "STRATEGIES",
    "Advice",
    "Endgame",
    "Event",
    "FairReview",
    "Game",
    "Judged",
    "Mistake",
    "Moves",
    "Position",
    "Ranked",
    "Report",
    "Result",
    "Review",
    "Round",
    "Rules",
    "Solution",
    "Standing",
    "Statistics",
    "Step",
    "Strategy",
    "View",
    "advise",
    "endgames",
    "fair_review",
    "game_names",
    "get_rules",
    "moves",
    "play_games",
    "position_of",
    "read_house_rules",
    "review",
    "simulate",
    "solve",
    "start",
    "verify",
]
