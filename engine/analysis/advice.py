"""Advice for a player who sees only their own hand."""

from dataclasses import dataclass, replace
from fractions import Fraction

from dominolab.engine.analysis import dominance_odds
from dominolab.engine.analysis.guesses import Guesses, has_teams_by_weight
from dominolab.engine.analysis.hidden import FittingDeals
from dominolab.engine.analysis.weights import SHALLOW, Weights, weigh
from dominolab.engine.arguments import as_tile
from dominolab.engine.kinds.dominance import Assign, DominancePosition
from dominolab.engine.line.leads import opens_by_seat
from dominolab.engine.position import Position
from dominolab.engine.records.game import Game
from dominolab.engine.view import View
from dominolab.errors import InputError, SearchLimit, in_range
from dominolab.search import Deadline, Status
from dominolab.tiles import Tile

MAX_SAMPLES = 10**7

_FORCED_SECONDS = 2  # the most that is spent on the value of a move that has to be made anyway
_SECONDS_A_SAMPLE = 0.1  # that a line game may take, if no timeout says otherwise
_STATES_A_SECOND = 20_000  # for exact chances, which should take a small part of the time
_MOST_STATES = 1_000_000
_DEALS_FOR_CHANCES = 2000


@dataclass(frozen=True)
class Ranked:
    """A move's expected advantage for the adviser's side, with the 95 % interval of that mean.
    There is no interval if it is exact, or rests on one sample. A forced move that was not
    sampled has no `expected` either."""

    move: str
    expected: float | None
    interval: tuple[float, float] | None


@dataclass(frozen=True)
class Advice:
    """The seat's moves, best first, if it has the choice; and the `chances` of each unseen tile
    being in each hand. `cut_short` is true if a limit left fewer `samples` than were `asked` for.
    Then `status` is unknown, unless there is just one legal move, which `forced` names.

    If time was short, the values are `shallow`: the deals were played out and not solved. After
    very many draws, or with teams that go by weight, the chances are `estimated` from a sample.
    """

    status: Status
    seat: int
    moves: tuple[Ranked, ...]
    samples: int
    exact: bool
    chances: dict[Tile, tuple[Fraction, ...]]
    reason: str | None = None
    asked: int = 0
    cut_short: bool = False
    forced: str | None = None
    shallow: bool = False
    estimated: bool = False


def advise(
    game: Game,
    *,
    seat: int | None = None,
    tile: Tile | None = None,
    samples: int = 200,
    seed: int | None = None,
    timeout: float | None = None,
) -> Advice:
    """Solve deals drawn evenly from those that fit what the seat has seen, by default the mover.

    A game with a line gets a shallower search where solving would take longer than `timeout` or,
    without one, than twenty seconds for 200 samples. In Dominance, `tile` is the one just drawn, if
    the record's stock does not show it.
    """
    view, deadline = View.of(game, seat, seed), Deadline(timeout)
    now, samples = view.position, in_range("the samples", samples, 1, MAX_SAMPLES)
    if now.result:
        raise InputError(f"the round is over: {now.result.reason}")
    tile = None if tile is None else as_tile(tile)
    forced, seconds = _forced(view, tile), seconds_for(samples, timeout)
    if forced and (timeout is None or timeout > _FORCED_SECONDS):
        deadline, seconds = Deadline(_FORCED_SECONDS), min(seconds, 1)
    try:
        if isinstance(now, DominancePosition):
            advice = _dominance(View.of(game, seed=seed), tile, samples, deadline)
        else:
            check_view(game, view)
            advice = _with_hands(view, samples, seconds, deadline)
    except SearchLimit as limit:
        advice = Advice(Status.UNKNOWN, view.seat, (), 0, False, {}, str(limit))
    advice = replace(advice, asked=samples, cut_short=advice.status == Status.UNKNOWN)
    if forced:
        moves = advice.moves or (Ranked(forced, None, None),)
        return replace(advice, status=Status.SOLVED, moves=moves, forced=forced)
    return advice


def seconds_for(samples: int, timeout: float | None) -> float:
    """Return about how long so many samples may take."""
    return samples * _SECONDS_A_SAMPLE if timeout is None else min(timeout, 10**6)


def check_view(game: Game, view: View) -> None:
    """Raise InputError unless the record shows enough to weigh this seat's moves."""
    if game.rules.kind not in ("line", "italian"):
        raise InputError(f"there is no advice for {game.rules.name}")
    if not all(view.position.hands[view.seat]):
        raise InputError(f"this needs all of seat {view.seat}'s hand{_how_to_show(game, view)}")
    if game.rules.teams == "heaviest" and len(set(view.position.sides)) != 2:
        raise InputError("this needs the teams: give two seats that play together, as 'team: 0 2'")
    if game.rounds[-1].table and None in (game.rounds[-1].hands or [None]):
        raise InputError("on a table, give the size of each hidden hand, with a ? for each tile")


def _how_to_show(game: Game, view: View) -> str:
    """Return what to do about a hand that is not all known, to follow the complaint."""
    start = view.history[0][0] if view.history else view.position
    if not all(start.hands[view.seat]):
        shows_another = any(hand and all(hand) for hand in game.rounds[-1].hands or ())
        return "; --seat names another that the record shows" if shows_another else ""
    if game.rules.draw in ("every-turn", "two-or-pass"):
        return "; give its draws in the stock, with a ? for each of the others'"
    return "; write its draws as 'drew 3-6'"


def has_choice(view: View) -> bool:
    """Tell whether the seat is to move, and not to a lead that the rules may give to another."""
    return bool(view.moves and (view.position.laid() or opens_by_seat(view.position)))


def _forced(view: View, drawn: Tile | None) -> str | None:
    """Return the seat's move, if it is to move and has no other."""
    if isinstance(view.position, DominancePosition) and drawn:
        return str(Assign(drawn, drawn.low)) if drawn.is_double else None
    return str(view.moves[0]) if len(view.moves) == 1 else None


def _with_hands(view: View, samples: int, seconds: float, deadline: Deadline) -> Advice:
    deals = FittingDeals(view, deadline)
    most = min(_MOST_STATES, max(1, seconds) * _STATES_A_SECOND)
    is_hard = deals.states > most or has_teams_by_weight(view)
    estimated = view.position.rules.kind == "line" and is_hard
    chances = Guesses(view).chances(_DEALS_FOR_CHANCES) if estimated else deals.chances()
    if has_choice(view):
        advice = _ranked(view.position, weigh(view, samples, seconds, deadline))
    else:
        advice = Advice(Status.SOLVED, view.seat, (), 0, False, {})
    return replace(advice, chances=chances, estimated=estimated)


def _dominance(view: View, tile: Tile | None, samples: int, deadline: Deadline) -> Advice:
    now = view.position
    assert isinstance(now, DominancePosition)
    if not (drawn := tile or now.stock[0]):
        raise InputError("say which tile has been drawn, in the stock or with --tile")
    left = [each for each in now.tiles_of(now.rules) if each not in now.laid()]
    if drawn not in left:
        raise InputError(f"{drawn} is not one of the tiles left")
    left.remove(drawn)
    if len(left) > dominance_odds.MOST_EXACT:
        rng = view.rng
        rollouts = (dominance_odds.rollout(now, drawn, left, rng, deadline) for _ in range(samples))
        return _ranked(now, Weights.of(rollouts))
    values = dominance_odds.exact(now, drawn, left, deadline)
    moves = (
        Ranked(str(m), float(values[m]), None) for m in sorted(values, key=lambda m: -values[m])
    )
    return Advice(Status.SOLVED, now.player, tuple(moves), 0, True, {})


def _ranked(now: Position, weights: Weights) -> Advice:
    moves = tuple(Ranked(str(move), *weights.mean(move)) for move in weights.ranked())
    status = Status.UNKNOWN if weights.reason else Status.SOLVED
    reason = weights.reason or (SHALLOW if weights.shallow else None)
    done, exact = len(weights.samples), weights.complete
    return Advice(status, now.player, moves, done, exact, {}, reason, shallow=weights.shallow)
