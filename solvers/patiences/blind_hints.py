"""The best move for a player who can't see the stock, and the chance of winning after each."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import islice, permutations
from typing import NamedTuple

from dominolab.deals import LAST_DEAL, splitmix64, turned_deal
from dominolab.errors import SearchLimit, in_range
from dominolab.puzzles.base import Pictured
from dominolab.puzzles.patiences import Move, Position
from dominolab.puzzles.patiences.moves import State, is_won, options
from dominolab.puzzles.patiences.rules import Rules
from dominolab.search import Deadline, Status
from dominolab.solvers.hinting import HINT_TIME, share_of, until_limit
from dominolab.solvers.patiences.pip_odds import goes_by_pips, pip_chance
from dominolab.solvers.patiences.policies import policy_of
from dominolab.solvers.patiences.stack_odds import is_like_stack, stack_chances
from dominolab.solvers.patiences.unseen import Chances, TooLarge, face_down, waiting
from dominolab.tiles import Turned

# The effort is counted and not timed, so that a hint within its time is the same on every machine.
_POSITIONS = 30_000
_MOST_UNSEEN = 12  # with more, the general method hardly ever finishes
_PLAYS = 800  # shared among the legal moves


@dataclass(frozen=True)
class BlindChoice:
    """A legal move, and the chance of winning after it."""

    move: Move
    chance: Fraction


@dataclass(frozen=True)
class BlindHint(Pictured):
    """The best move, alone in `moves`, and all the `choices`, best first.

    If `exact`, the chances are those of best blind play. Otherwise they are the share of `samples`
    shuffles of the stock that were won by the way of playing in `reason`. If there was no time even
    for that, there is no `chance`, and `reason` says how the move was chosen. `status` is solved
    while the game may still be won. The `puzzle` has its stock face down.
    """

    status: Status
    moves: tuple[Move, ...]
    choices: tuple[BlindChoice, ...]
    chance: Fraction | None
    exact: bool
    samples: int
    reason: str | None
    puzzle: Position


class Advice(NamedTuple):
    """The fields of a BlindHint, without its puzzle."""

    status: Status
    moves: tuple[Move, ...]
    choices: tuple[BlindChoice, ...]
    chance: Fraction | None
    exact: bool
    samples: int
    reason: str | None


def blind_hint(puzzle: Position, *, seed: int = 0, timeout: float | None = HINT_TIME) -> BlindHint:
    """Give the best move without looking at the order of the stock, even if `puzzle` has it."""
    seed, deadline = in_range("the seed", seed, 0, LAST_DEAL), Deadline(timeout)
    state = puzzle.state._replace(stock=face_down(puzzle.state).stock)
    puzzle = replace(puzzle, state=state, blind=puzzle.rules.has_stock, number=None)
    return BlindHint(*advise(puzzle.rules, state, seed, deadline), puzzle)


def advise(rules: Rules, state: State, seed: int, deadline: Deadline) -> Advice:
    """Choose a move where the stock is sorted: exactly, or else by samples, or else by a rule of
    thumb. Each method leaves some time for the next."""
    if is_won(rules, state):
        return Advice(Status.SOLVED, (), (), Fraction(1), True, 0, None)
    if not options(rules, state):
        return Advice(Status.IMPOSSIBLE, (), (), Fraction(0), True, 0, "there is no legal move")
    with suppress(TooLarge, SearchLimit):
        return _ranked(rules, state, _exact_chances(rules, state, share_of(deadline, 0.9)), 0)
    results, limit = until_limit(_samples(rules, state, seed, deadline))
    if results:
        return _ranked(rules, state, _shares(results), len(results))
    found, policy = options(rules, state), policy_of(rules)
    move, _ = min(found, key=lambda each: policy.cost(rules, waiting(state, each[1]).state))
    how = "chosen by a rule of thumb" if len(found) > 1 else "the only one"
    return Advice(Status.UNKNOWN, (move,), (), None, False, 0, f"{limit}, and this move is {how}")


def _exact_chances(rules: Rules, state: State, deadline: Deadline) -> list[Fraction]:
    after = [waiting(state, each) for _, each in options(rules, state)]
    if goes_by_pips(rules):
        unseen = [each.tile for each in state.stock]
        return [pip_chance(rules, state.hand, unseen, deadline, 2 * _POSITIONS)] * len(after)
    if is_like_stack(rules):
        return stack_chances(rules, (each.state for each in after), deadline)
    policy = policy_of(rules)
    if not state.stock or (policy.is_best and len(state.stock) <= 6 and not rules.has_direction):
        orders = permutations(state.stock)
        return _shares([_play_each_move(rules, state._replace(stock=o), deadline) for o in orders])
    if len(state.tiles if policy.is_best else state.stock) > _MOST_UNSEEN:
        raise TooLarge
    chances = Chances(rules, deadline, _POSITIONS)
    return [chances.blind(each) for each in after]


def _play_each_move(rules: Rules, state: State, deadline: Deadline) -> list[bool]:
    deadline.check()
    return [policy_of(rules).wins(after, deadline) for _, after in options(rules, state)]


def _shares(results: Sequence[Sequence[bool]]) -> list[Fraction]:
    return [Fraction(sum(wins), len(results)) for wins in zip(*results, strict=True)]


def _samples(rules: Rules, state: State, seed: int, deadline: Deadline) -> Iterator[list[bool]]:
    """Yield, for one shuffle after another, whether each move wins it."""
    unseen = [each.tile for each in state.stock]
    for number in islice(splitmix64(seed), max(_PLAYS // len(options(rules, state)), 100)):
        dealt = turned_deal(number, unseen)
        stock = tuple(each if rules.has_direction else Turned(*each.tile) for each in dealt)
        yield _play_each_move(rules, state._replace(stock=stock), deadline)


def _ranked(rules: Rules, state: State, chances: Sequence[Fraction], samples: int) -> Advice:
    """Among equal chances a draw comes first, as it gives nothing up."""
    choices = sorted(
        map(BlindChoice, (move for move, _ in options(rules, state)), chances),
        key=lambda choice: (-choice.chance, choice.move.action != "draw"),
    )
    best, status, reason = choices[0], Status.SOLVED, None
    if samples:
        status = Status.SOLVED if best.chance else Status.UNKNOWN
        reason = f"played on by {policy_of(rules).words}"
    elif not best.chance:
        status, reason = Status.IMPOSSIBLE, "no play wins, however the stock lies"
    moves = () if status is Status.IMPOSSIBLE else (best.move,)
    return Advice(status, moves, tuple(choices), best.chance, not samples, samples, reason)
