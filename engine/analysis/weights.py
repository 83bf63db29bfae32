"""Weighing a seat's moves over deals that fit its view, in the time that there is."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from dominolab.engine.analysis.guesses import Guesses, empty_arms, has_teams_by_weight
from dominolab.engine.analysis.hidden import FittingDeals
from dominolab.engine.analysis.search import Search
from dominolab.engine.analysis.strategies import EXPERT_STEPS
from dominolab.engine.line.referee import LinePosition
from dominolab.engine.position import Move
from dominolab.engine.view import View
from dominolab.errors import SearchLimit
from dominolab.sampling import mean_interval
from dominolab.search import Deadline
from dominolab.solvers.hinting import until_limit

SHALLOW = "there was too little time to solve the deals, so club players played them out"

# Work is counted in the core's steps, so that a seed gives the same answer on any machine that is
# fast enough. On one core of 2020, these take about a half and a fifth of their second.
_EXACT_STEPS = 2_500_000
_PLAYOUT_STEPS = 15_000_000
_MOST_PLAYOUT_SECONDS = 2
_EXPERT_BATCHES = 20
_MOST_UNSEEN, _MOST_STATES = 14, 100_000  # with more, the deals are not even counted
_HEAD_START = 10  # samples' worth of steps, since one deal may be far harder than the rest


@dataclass
class Weights:
    """The value of each move in each sample. They are `shallow` if they come from playouts, each
    the mean of a batch of deals. `reason` says why there are fewer samples than were wanted. They
    are `complete` if they are all the deals that fit."""

    samples: list[Mapping[Move, float]] = field(default_factory=list)
    shallow: bool = False
    reason: str | None = None
    complete: bool = False

    @classmethod
    def of(cls, samples: Iterator[Mapping[Move, float]], shallow: bool = False) -> "Weights":
        """Take the samples, as far as a limit allows."""
        taken, limit = until_limit(samples)
        return cls(list(taken), shallow, limit)

    def ranked(self) -> list[Move]:
        moves = self.samples[0] if self.samples else ()
        return sorted(moves, key=lambda move: (-self.mean(move)[0], str(move)))

    def mean(
        self, move: Move, less: Move | None = None
    ) -> tuple[float, tuple[float, float] | None]:
        """Return a move's mean value with its 95 % interval, or its lead over the move `less`."""
        values = [each[move] - (0 if less is None else each[less]) for each in self.samples]
        total, squares, count = sum(values), sum(value**2 for value in values), len(values)
        is_sampled = count > 1 and not self.complete
        return total / count, mean_interval(total, squares, count) if is_sampled else None


def weigh(view: View, samples: int, seconds: float, deadline: Deadline) -> Weights:
    """Solve so many deals, each as likely as any other that fits the mover's view, or all of them
    if they are no more. If that would take a line game more than about `seconds`, play deals out
    instead."""
    if view.position.rules.kind != "line":
        return Weights.of(_solved_plainly(view, samples, deadline))
    guesses = Guesses(view)
    with suppress(SearchLimit):
        left = deadline.left()
        most = Deadline(None if left is None else left * 2 / 3)
        few = _few_deals(view, samples, most)
        values = _solved(guesses, few, len(few) or samples, int(seconds * _EXACT_STEPS), most)
        return Weights(list(values), complete=bool(few))
    steps = int(min(seconds, _MOST_PLAYOUT_SECONDS) * _PLAYOUT_STEPS / samples)
    return Weights.of(_played_out(Guesses(view), samples, steps, deadline), shallow=True)


def weigh_as_expert(view: View) -> Weights:
    """Weigh the mover's moves in a line game as the expert does: by the chance of winning, and
    with what the others chose as a guide to their tiles. It takes about as long as its move."""
    guesses, steps = Guesses(view, learns=True), EXPERT_STEPS // _EXPERT_BATCHES
    batches = _played_out(guesses, 1 + _EXPERT_BATCHES, steps, Deadline(), as_expert=True)
    next(batches)  # the first is still near the first guess
    return Weights(list(batches), shallow=True)


def _few_deals(view: View, most: int, deadline: Deadline) -> list[LinePosition]:
    """Return all the deals that fit, or none if they are more than `most`. Nor are they listed
    where the order of the stock matters, or the teams or the lead's arms depend on the deal."""
    now = view.position
    assert isinstance(now, LinePosition)
    if now._drawable() or empty_arms(now) or has_teams_by_weight(view):
        return []
    deals = FittingDeals(view, deadline)
    if len(deals.unseen) > _MOST_UNSEEN or deals.states > _MOST_STATES or deals.count() > most:
        return []
    return [deal for deal in deals.every() if isinstance(deal, LinePosition)]


def _solved(
    guesses: Guesses, few: list[LinePosition], samples: int, steps: int, most: Deadline
) -> Iterator[dict[Move, int]]:
    """Yield exact values for the `few` deals, or without any for guessed ones. Raise SearchLimit
    once they fall behind their share of the steps."""
    compiled = guesses.compiled
    search = compiled.kernel.Search(compiled.core, guesses.view.seat, most)
    for done in range(samples):
        most.check()
        deal = compiled.moment(few[done]) if few else guesses.deal()
        values = search.values(deal, min(steps, steps * (done + _HEAD_START) // samples))
        if values is None:
            raise SearchLimit(SHALLOW)
        yield {guesses.moves[each]: value for each, value in zip(deal.moves(), values, strict=True)}


def _played_out(
    guesses: Guesses, samples: int, steps: int, deadline: Deadline, as_expert: bool = False
) -> Iterator[dict[Move, float]]:
    moves = [guesses.moves[each] for each in guesses.guesser.moves()]
    for _ in range(samples):
        deadline.check()
        yield dict(zip(moves, guesses.guesser.play_out(steps, as_expert), strict=True))


def _solved_plainly(view: View, samples: int, deadline: Deadline) -> Iterator[dict[Move, int]]:
    deals = FittingDeals(view, deadline)
    for _ in range(samples):
        deadline.check()
        yield Search.of(view.position, view.seat, deadline).values(deals.sample(view.rng))
