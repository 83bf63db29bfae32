"""Which players of a recorded round can have a fair review."""

from contextlib import suppress
from dataclasses import replace

from dominolab.app.games.opponent.verdicts import REVIEWED_KINDS
from dominolab.engine import Game, verify
from dominolab.engine.position import event_of
from dominolab.engine.records.replay import history_of
from dominolab.errors import DominoError


def reviewable(game: Game, round: int) -> tuple[Game, list[int]]:
    """Return a record cut off after a round, from 1, and the seats whose tiles it shows throughout
    that round. A round with a fault has none."""
    game = replace(game, rounds=game.rounds[:round], scores=None)
    if game.rules.kind in REVIEWED_KINDS and game.rounds[-1].moves:
        with suppress(DominoError):
            game = _with_dealt_hands(game)
            history, end = history_of(game)
            positions = [*(before for before, _ in history), end]
            seats = range(game.rules.players)
            return game, [s for s in seats if all(all(now.hands[s]) for now in positions)]
    return game, []


def _with_dealt_hands(game: Game) -> Game:
    """Fill in the hand of each player who never drew, from what they laid and were left with."""
    *earlier, last = game.rounds
    if last.leftover is None:
        return game
    history, end = history_of(game)
    afters = [*(before for before, _ in history[1:]), end]
    made = [(event_of(after), move) for (_, move), after in zip(history, afters, strict=True)]
    hands = list(last.hands or [None] * game.rules.players)
    for seat, left in enumerate(end.hands):
        own = [(event, move) for event, move in made if event.seat == seat]
        dealt = (*(move.tile for _, move in own if move.tile), *left)
        if len(dealt) == game.rules.hand and not any(event.drawn for event, _ in own):
            hands[seat] = dealt
    filled = replace(game, rounds=(*earlier, replace(last, hands=tuple(hands))))
    return filled if verify(filled, strict=False).valid else game
