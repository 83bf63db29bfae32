"""Adding up simulated games, by seat or by strategy."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from dominolab.sampling import wilson_interval


@dataclass(frozen=True)
class Statistics:
    """By seat: the `wins`, their `rates` with 95 % `intervals`, and the mean score. A shared win
    counts for each; `ties` are the games that nobody won. On paired `deals` the figures are by
    strategy, in the order of `strategies`."""

    games: int
    wins: tuple[int, ...]
    rates: tuple[float, ...]
    intervals: tuple[tuple[float, float], ...]
    means: tuple[float, ...]
    ties: int
    rounds: int
    blocked: int
    deals: int = 0
    strategies: tuple[str, ...] | None = None


@dataclass
class Tally:
    """The games so far. Each deal is played in one or more *turns*, and its outcome has the
    winning seats of each, as bits."""

    outcomes: Counter[tuple[int, ...]] = field(default_factory=Counter)
    points: Counter[tuple[int, int]] = field(default_factory=Counter)  # by turn and seat
    rounds: int = 0
    blocked: int = 0

    def count(self, turn: int, points: Sequence[int], rounds: int, blocked: int) -> None:
        for seat, each in enumerate(points):
            self.points[turn, seat] += each
        self.rounds += rounds
        self.blocked += blocked

    def add(self, other: "Tally") -> None:
        self.outcomes.update(other.outcomes)
        self.points.update(other.points)
        self.count(0, (), other.rounds, other.blocked)

    def statistics(self, entrants: Sequence[Sequence[int]]) -> Statistics:
        """Return the figures for each entrant, which is the seats that it held in each turn."""
        deals = self.outcomes.total()
        games = deals * len(entrants[0])
        ties = sum(outcome.count(0) * count for outcome, count in self.outcomes.items())
        wins, intervals = zip(*map(self._wins, entrants), strict=True)
        means = tuple(
            sum(points for (turn, seat), points in self.points.items() if seats[turn] >> seat & 1)
            / (deals * sum(map(int.bit_count, seats)))
            for seats in entrants
        )
        rates = tuple(won / games for won in wins)
        return Statistics(
            games, wins, rates, intervals, means, ties, self.rounds, self.blocked, deals
        )

    def _wins(self, seats: Sequence[int]) -> tuple[int, tuple[float, float]]:
        """Return an entrant's wins, and the interval of their rate.

        The turns of one deal are not independent: the luck of the deal helps in one and harms in
        the other. So Wilson's interval is taken for the number of independent games that would
        spread as much as the deals do (L. Kish, Survey Sampling, 1965, the design effect).
        """
        turns, deals, wins, squares = len(seats), self.outcomes.total(), 0, 0
        for outcome, count in self.outcomes.items():
            won = sum(bool(winners & own) for winners, own in zip(outcome, seats, strict=True))
            wins, squares = wins + won * count, squares + won**2 * count
        games, spread = turns * deals, deals * squares - wins**2
        if turns > 1 and spread:
            alike = max(1, round((deals - 1) * wins * (games - wins) / spread))
            return wins, wilson_interval(wins / games * alike, alike)
        return wins, wilson_interval(wins, games)
