"""Opening a game to be played: against the computer, or by players who take turns."""

from typing import Any

import dominolab.app.games.opponent.dialogue  # noqa: F401 - it registers itself
from dominolab import engine
from dominolab.app.games.hints import plain_hint
from dominolab.app.games.opponent.contest import Contest
from dominolab.app.games.opponent.roster import choose_opponent
from dominolab.app.games.opponent.strengths import NONE, USUAL
from dominolab.app.session import Session
from dominolab.engine import Game
from dominolab.errors import InputError
from dominolab.sampling import seed_or_random


def session_of(
    game: Game, opponent: str | None, seat: int | None, seed: int | None
) -> Session[Any]:
    rules = game.rules.describe()
    opponent = choose_opponent(opponent or (NONE if seat is None else USUAL), game.rules)
    if opponent != NONE:
        if seat is None:  # a position, such as a puzzle's, is for its mover
            seat = engine.position_of(game).player if game.rounds[-1].table else 0
        contest = Contest.against(game, opponent, seat, seed_or_random(seed))
        return Session(contest, Contest.hint, ending="", source=game, rules=rules)
    if seat is not None:
        raise InputError("a seat is for playing against the computer, so choose an opponent")
    return Session(engine.position_of(game), plain_hint, ending="", source=game, rules=rules)
