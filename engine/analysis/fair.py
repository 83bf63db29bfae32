"""Reviewing one player's moves by what that player could know at the time."""

from dataclasses import dataclass, replace
from math import hypot
from random import Random

from dominolab.engine.analysis.advice import MAX_SAMPLES, check_view, has_choice, seconds_for
from dominolab.engine.analysis.weights import Weights, weigh, weigh_as_expert
from dominolab.engine.line.moves import Draw
from dominolab.engine.position import Move
from dominolab.engine.records.game import Game
from dominolab.engine.records.replay import history_of
from dominolab.engine.view import View
from dominolab.errors import InputError, in_range
from dominolab.sampling import seed_or_random
from dominolab.search import Deadline, Status


@dataclass(frozen=True)
class Judged:
    """A choice, by the move's number from 1. `lost` is how many points it could expect less than
    the `best`, give or take the `margin`, at 95 %. The `verdict` is best; close, where the loss is
    within the margin; or mistake. A mistake is `disputed` if the expert could play the move all the
    same. The values are `shallow` as in `Advice`."""

    move: int
    played: str
    best: str
    lost: float
    margin: float
    verdict: str
    shallow: bool
    disputed: bool = False


@dataclass(frozen=True)
class FairReview:
    """Each of the seat's choices from move number `first` on, which is 1 unless a limit was hit.
    `lost` adds up their losses, and has a `margin` likewise."""

    status: Status
    seat: int
    choices: tuple[Judged, ...]
    lost: float
    margin: float
    samples: int
    first: int = 1
    reason: str | None = None


def fair_review(
    game: Game,
    *,
    seat: int | None = None,
    samples: int = 200,
    seed: int | None = None,
    timeout: float | None = None,
) -> FairReview:
    """Judge each choice of one seat in the last round as `advise` would have then. The seat may be
    left out if the record shows only its hand. The `timeout` is shared among the choices."""
    (history, end), deadline = history_of(game), Deadline(timeout)
    samples, rng = in_range("the samples", samples, 2, MAX_SAMPLES), Random(seed_or_random(seed))
    if seat is None and (seat := game.rounds[-1].only_known_seat) is None:
        raise InputError("say whose moves to review, with --seat")
    seat = in_range("the seat", seat, 0, game.rules.players - 1)
    views = list[View]()
    for at, (now, _) in enumerate(history):
        views.append(View.at(history[:at], now, seat, rng, views[-1] if views else None))
    made = [Draw() if isinstance(move, Draw) else move for _, move in history]
    choices = [
        view
        for view, move in zip(views, made, strict=True)
        if has_choice(view) and len(view.moves) > 1 and move in view.moves
    ]
    for view in [*choices, View.at(history, end, seat, rng)]:
        check_view(game, view)
    judged, first, reason = list[Judged](), 1, None
    for view in reversed(choices):
        at, seconds = len(view.history), seconds_for(samples, timeout)
        share = seconds if timeout is None else seconds / len(choices)
        weights = weigh(view, samples, share, deadline)
        if reason := weights.reason:
            first = at + 2
            break
        judged.insert(0, _judge(view, made[at], weights))
    lost, margin = sum(each.lost for each in judged), hypot(*(each.margin for each in judged))
    status = Status.UNKNOWN if reason else Status.SOLVED
    return FairReview(status, seat, _evenly(judged), lost, margin, samples, first, reason)


def _judge(view: View, played: Move, weights: Weights) -> Judged:
    """Compare the moves deal by deal, which cancels most of the luck of the samples."""
    best = max([played, *weights.ranked()], key=lambda move: weights.mean(move)[0])
    lost, interval = weights.mean(best, less=played)
    margin = interval[1] - lost if interval else 0.0
    verdict = "best" if best == played else "mistake" if lost > margin else "close"
    disputed = verdict == "mistake" and _expert_could_play(view, played)
    number = len(view.history) + 1
    return Judged(number, str(played), str(best), lost, margin, verdict, weights.shallow, disputed)


def _evenly(judged: list[Judged]) -> tuple[Judged, ...]:
    """Blame no loss that is smaller than one which is too close to call: it gets that margin."""
    close = [each for each in judged if each.verdict == "close"]
    if not close:
        return tuple(judged)
    largest = max(close, key=lambda each: each.lost)
    return tuple(
        replace(each, verdict="close", margin=largest.margin, disputed=False)
        if each.verdict == "mistake" and each.lost <= largest.lost
        else each
        for each in judged
    )


def _expert_could_play(view: View, move: Move) -> bool:
    """Tell whether the expert rates a move within three standard errors of its best."""
    if view.position.rules.kind != "line":
        return False
    weights = weigh_as_expert(view)
    lost, interval = weights.mean(weights.ranked()[0], less=move)
    return interval is None or lost <= 1.5 * (interval[1] - lost)
