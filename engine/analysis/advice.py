"""Advice for a player who sees only their own hand."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random

from dominolab.engine.analysis.hidden import Deals
from dominolab.engine.analysis.search import Search
from dominolab.engine.arguments import as_tile
from dominolab.engine.kinds import dominance_odds
from dominolab.engine.kinds.dominance import Assign, DominancePosition
from dominolab.engine.position import Move, Position
from dominolab.engine.records.game import Game
from dominolab.engine.records.replay import history_of
from dominolab.errors import InputError, SearchLimit, in_range
from dominolab.search import Deadline, Status
from dominolab.solvers.runs.sampling import mean_interval, seed_or_random
from dominolab.tiles import Tile

_FORCED_SECONDS = 2  # the most that is spent on the value of a move that has to be made anyway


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
    Then `status` is unknown, unless there is just one legal move, which `forced` names."""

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
    In Dominance, `tile` is the one just drawn, if the record's stock does not show it."""
    (history, now), deadline = history_of(game), Deadline(timeout)
    rng, samples = Random(seed_or_random(seed)), in_range("the samples", samples, 1, 10**7)
    seat = now.player if seat is None else in_range("the seat", seat, 0, game.rules.players - 1)
    if now.result:
        raise InputError(f"the round is over: {now.result.reason}")
    tile = None if tile is None else as_tile(tile)
    forced = _forced(now, seat, tile)
    if forced and (timeout is None or timeout > _FORCED_SECONDS):
        deadline = Deadline(_FORCED_SECONDS)
    try:
        if isinstance(now, DominancePosition):
            advice = _dominance(now, tile, samples, rng, deadline)
        else:
            advice = _with_hands(game, history, now, seat, samples, rng, deadline)
    except SearchLimit as limit:
        advice = Advice(Status.UNKNOWN, seat, (), 0, False, {}, str(limit))
    advice = replace(advice, asked=samples, cut_short=advice.status == Status.UNKNOWN)
    if forced:
        moves = advice.moves or (Ranked(forced, None, None),)
        return replace(advice, status=Status.SOLVED, moves=moves, forced=forced)
    return advice


def _forced(now: Position, seat: int, drawn: Tile | None) -> str | None:
    """Return the seat's move, if it is to move and has no other."""
    moves = now.legal_moves() if seat == now.player else []
    if isinstance(now, DominancePosition) and drawn:
        moves = [Assign(drawn, row) for row in set(drawn)]
    return str(moves[0]) if len(moves) == 1 else None


def _with_hands(
    game: Game,
    history: list[tuple[Position, Move]],
    now: Position,
    seat: int,
    samples: int,
    rng: Random,
    deadline: Deadline,
) -> Advice:
    if game.rules.kind not in ("line", "italian"):
        raise InputError(f"there is no advice for {game.rules.name}")
    if not all(now.hands[seat]):
        raise InputError(f"advice needs all of seat {seat}'s hand; write its draws as 'drew 3-6'")
    if game.rounds[-1].table and None in (game.rounds[-1].hands or [None]):
        raise InputError("on a table, give the size of each hidden hand, with a ? for each tile")
    deals = Deals(history, now, seat, deadline)
    if seat != now.player or (not now.laid() and game.rules.lead != "any"):  # there is no choice
        return Advice(Status.SOLVED, seat, (), 0, False, deals.chances())
    search = Search(now, seat, deadline)

    def solved() -> Iterator[Mapping[Move, int]]:
        for _ in range(samples):
            deadline.check()
            search.forget()
            yield search.values(deals.sample(rng))

    return _ranked(seat, solved(), samples, deals.chances())


def _dominance(
    now: DominancePosition, tile: Tile | None, samples: int, rng: Random, deadline: Deadline
) -> Advice:
    if not (drawn := tile or now.stock[0]):
        raise InputError("say which tile has been drawn, in the stock or with --tile")
    left = [each for each in now.tiles_of(now.rules) if each not in now.laid()]
    if drawn not in left:
        raise InputError(f"{drawn} is not one of the tiles left")
    left.remove(drawn)
    if len(left) > dominance_odds.MOST_EXACT:
        rollouts = (dominance_odds.rollout(now, drawn, left, rng, deadline) for _ in range(samples))
        return _ranked(now.player, rollouts, samples, {})
    values = dominance_odds.exact(now, drawn, left, deadline)
    moves = (
        Ranked(str(m), float(values[m]), None) for m in sorted(values, key=lambda m: -values[m])
    )
    return Advice(Status.SOLVED, now.player, tuple(moves), 0, True, {})


def _ranked(
    seat: int,
    samples: Iterator[Mapping[Move, int]],
    wanted: int,
    chances: dict[Tile, tuple[Fraction, ...]],
) -> Advice:
    sums: dict[str, tuple[int, int]] = {}
    done, reason = 0, None
    try:
        for values in samples:
            done += 1
            for move, value in values.items():
                total, squares = sums.get(str(move), (0, 0))
                sums[str(move)] = total + value, squares + value**2
    except SearchLimit as limit:
        reason = str(limit)
    moves = (
        Ranked(move, total / done, mean_interval(total, squares, done) if done > 1 else None)
        for move, (total, squares) in sorted(sums.items(), key=lambda item: (-item[1][0], item[0]))
    )
    status = Status.SOLVED if done == wanted else Status.UNKNOWN
    return Advice(status, seat, tuple(moves), done, False, chances, reason)
