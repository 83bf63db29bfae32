"""The built-in players. Like any strategy, each is a function from a seat's view to its move."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from dominolab.engine.analysis.guesses import Guesses
from dominolab.engine.position import Move, event_of
from dominolab.engine.rules import Rules
from dominolab.engine.view import View
from dominolab.errors import InputError, in_choices
from dominolab.tiles import Tile

Strategy: TypeAlias = Callable[[View], Move | Tile | str]

EXPERT_STEPS = 2_000_000  # of about 15 ns each


def random(view: View) -> Move:
    """Make any legal move."""
    return view.rng.choice(_moves(view))


def heaviest(view: View) -> Move:
    """Lay the tile with most pips."""
    return _best(view, [_weight(move) for move in _moves(view)])


def greedy(view: View) -> Move:
    """Make the play that scores most at once, and of those the heaviest."""
    now = view.position
    sign = -1 if now.rules.prize == "penalty" else 1
    return _best(view, [(sign * event_of(now.play(m)).points, _weight(m)) for m in _moves(view)])


def club(view: View) -> Move:
    """Follow a club player's rules of thumb: keep your own numbers open, close those that the
    next seat may hold, help your partner, and shed doubles and heavy tiles."""
    if len(moves := _moves(view)) == 1:
        return moves[0]
    guesses = Guesses(view)
    return guesses.moves[guesses.guesser.club_move()]


def expert(view: View) -> Move:
    """Guess the hidden tiles many times from what the others lacked and chose, play each move out,
    and take the one that wins the match most often."""
    if len(moves := _moves(view)) == 1:
        return moves[0]
    guesses = Guesses(view, learns=True)
    return guesses.moves[guesses.guesser.expert_move(EXPERT_STEPS)]


STRATEGIES: dict[str, Callable[[View], Move]] = {
    each.__name__: each for each in (random, heaviest, greedy, club, expert)
}


def strategies_for(rules: Rules) -> list[str]:
    """Return the names of the built-in strategies that play this game, weakest first."""
    return [name for name in STRATEGIES if rules.kind == "line" or name not in ("club", "expert")]


def as_strategy(value: object, rules: Rules) -> Strategy:
    """Take a function of a view, or the name of a built-in one that plays this game."""
    if callable(value):
        return value
    name = str(value).strip().lower()
    in_choices("a strategy", name, STRATEGIES)
    if name not in strategies_for(rules):
        raise InputError(f"{name} plays only the games with a line, and {rules.name} has none")
    return STRATEGIES[name]


def _moves(view: View) -> Sequence[Move]:
    if not view.moves:
        raise InputError(f"seat {view.seat} is not to move")
    return view.moves


def _weight(move: Move) -> int:
    """Rank a move by the pips of its tile. One without a tile comes last."""
    return move.tile.pips if move.tile else -1


def _best(view: View, ranks: Sequence[int] | Sequence[tuple[int, int]]) -> Move:
    """Return one of the moves with the highest rank, at random."""
    best = max(ranks)
    return view.rng.choice([m for m, rank in zip(view.moves, ranks, strict=True) if rank == best])
