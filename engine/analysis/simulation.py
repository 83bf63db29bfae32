"""Seeded rounds and matches between simple players."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

from dominolab.engine.arguments import as_tuple
from dominolab.engine.catalogue import as_rules
from dominolab.engine.position import Move, Position
from dominolab.engine.records.game import MAX_ROUNDS, Game, Round
from dominolab.engine.records.replay import add_up, match_is_over, match_winners
from dominolab.engine.rules import Rules
from dominolab.errors import InputError, SearchLimit, in_choices, in_range
from dominolab.search import Deadline
from dominolab.solvers.runs.sampling import seed_or_random, wilson_interval


def _weight(position: Position, move: Move) -> int:
    """Rank a move by the pips of its tile. One without a tile comes last."""
    return move.tile.pips if move.tile else -1


def _gain(position: Position, move: Move) -> tuple[int, int]:
    """Rank a move by what it scores at once, and then by its weight."""
    seat = position._seat_of(move)
    points = position.play(move).scores[seat] - position.scores[seat]
    return -points if position.rules.prize == "penalty" else points, _weight(position, move)


# How each player ranks a move. It picks evenly among the best.
STRATEGIES: dict[str, Callable[[Position, Move], int | tuple[int, int]]] = {
    "random": lambda position, move: 0,
    "heaviest": _weight,
    "greedy": _gain,
}


@dataclass(frozen=True)
class Statistics:
    """By seat: the `wins`, their `rates` with 95 % `intervals`, and the mean score. A shared win
    counts for each; `ties` are the games that nobody won."""

    games: int
    wins: tuple[int, ...]
    rates: tuple[float, ...]
    intervals: tuple[tuple[float, float], ...]
    means: tuple[float, ...]
    ties: int
    rounds: int
    blocked: int


def play_games(
    rules: Rules,
    count: int = 1,
    *,
    strategies: Sequence[str] = ("random",),
    matches: bool = False,
    seed: int | None = None,
    timeout: float | None = None,
) -> Iterator[Game]:
    """Yield the records of rounds or whole matches. The strategies go round the seats."""
    return (game for game, _ in _played(as_rules(rules), count, strategies, matches, seed, timeout))


def simulate(
    rules: Rules,
    count: int = 1000,
    *,
    strategies: Sequence[str] = ("random",),
    matches: bool = False,
    seed: int | None = None,
    timeout: float | None = None,
) -> Statistics:
    """Play as `play_games` does, and count by seat."""
    rules, count = as_rules(rules), in_range("the count", count, 1, 10**12)
    wins, points, ties, rounds, blocked = [0] * rules.players, (0,) * rules.players, 0, 0, 0
    for _, ends in _played(rules, count, strategies, matches, seed, timeout):
        totals, results = add_up([end.scores for end in ends]), [e.result for e in ends if e.result]
        winners = match_winners(rules, totals) if matches else results[0].winners
        wins = [won + (seat in winners) for seat, won in enumerate(wins)]
        points, ties, rounds = add_up([points, totals]), ties + (not winners), rounds + len(ends)
        blocked += sum(result.blocked for result in results)
    rates, means = (tuple(each / count for each in sums) for sums in (wins, points))
    intervals = tuple(wilson_interval(won, count) for won in wins)
    return Statistics(count, tuple(wins), rates, intervals, means, ties, rounds, blocked)


def choose(position: Position, strategy: str, rng: Random) -> Move:
    """Return one of the legal moves that a strategy ranks highest, at random."""
    moves = position.legal_moves()
    ranks = [STRATEGIES[strategy](position, move) for move in moves]
    best = max(ranks)
    return rng.choice([move for move, rank in zip(moves, ranks, strict=True) if rank == best])


def _played(
    rules: Rules,
    count: int,
    strategies: Sequence[str],
    matches: bool,
    seed: int | None,
    timeout: float | None,
) -> Iterator[tuple[Game, list[Position]]]:
    count, seed, deadline = (
        in_range("the count", count, 1, 10**12),
        seed_or_random(seed),
        Deadline(timeout),
    )
    if isinstance(strategies, str):
        strategies = strategies.lower().replace(",", " ").split()
    strategies = tuple(map(str, as_tuple("the strategies", strategies)))
    in_range("the number of strategies", len(strategies), 1, rules.players)
    for strategy in strategies:
        in_choices("a strategy", strategy, STRATEGIES)
    if matches and not rules.target and not rules.rounds:
        raise InputError(f"a match of {rules.name} needs an agreed end: set target or rounds")

    def play_round(
        rng: Random, first: int, totals: tuple[int, ...] | None
    ) -> tuple[Round, Position]:
        dealt = replace(Game.dealt(rules, rng.getrandbits(64)).rounds[0], first=first)
        position, moves = dealt.start(rules, totals=totals), []
        while not position.result:
            deadline.check()
            move = choose(position, strategies[position.player % len(strategies)], rng)
            position = position.play(move)
            moves.append(str(move))
        return replace(dealt, moves=tuple(moves), scores=position.scores), position

    def play(index: int) -> tuple[Game, list[Position]]:
        rng, totals = Random(seed << 64 | index), (0,) * rules.players
        rounds, ends = list[Round](), list[Position]()
        while not rounds or (matches and not match_is_over(rules, totals, len(rounds))):
            if len(rounds) == MAX_ROUNDS:
                raise SearchLimit(f"a match had not ended after {MAX_ROUNDS:,} rounds")
            played, end = play_round(rng, len(rounds) % rules.players, totals if matches else None)
            rounds, ends, totals = [*rounds, played], [*ends, end], add_up([totals, end.scores])
        return Game(rules, tuple(rounds), matches, scores=totals if matches else None), ends

    return map(play, range(count))
