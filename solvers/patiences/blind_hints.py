"""The best move for a player who can't see the stock, and the chance of winning after each."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import islice, permutations

from dominolab.arguments import checked
from dominolab.deals import LAST_DEAL, splitmix64, turned_deal
from dominolab.errors import SearchLimit, in_range
from dominolab.puzzles.base import Pictured
from dominolab.puzzles.patiences import Move, Position
from dominolab.puzzles.patiences.moves import State, options
from dominolab.puzzles.patiences.rules import Rules
from dominolab.search import Deadline, Status
from dominolab.solvers.patiences.pip_odds import goes_by_pips, pip_chance
from dominolab.solvers.patiences.policies import policy_of
from dominolab.solvers.patiences.stack_odds import is_like_stack, stack_chances
from dominolab.solvers.patiences.unseen import Chances, TooLarge, face_down, waiting
from dominolab.tiles import Turned

# The effort is counted and not timed, so that a hint is the same on every machine.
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
    shuffles of the stock that were won by the way of playing in `reason`. `status` is solved while
    the game may still be won. The `puzzle` has its stock face down.
    """

    status: Status
    moves: tuple[Move, ...]
    choices: tuple[BlindChoice, ...]
    chance: Fraction | None
    exact: bool
    samples: int
    reason: str | None
    puzzle: Position


@checked
def blind_hint(puzzle: Position, *, seed: int = 0, timeout: float | None = None) -> BlindHint:
    """Give the best move without looking at the order of the stock, even if `puzzle` has it."""
    seed, deadline = in_range("the seed", seed, 0, LAST_DEAL), Deadline(timeout)
    state = puzzle.state._replace(stock=face_down(puzzle.state).stock)
    puzzle = replace(puzzle, state=state, blind=puzzle.rules.has_stock, number=None)
    if puzzle.is_over:
        return BlindHint(Status.SOLVED, (), (), Fraction(1), True, 0, None, puzzle)
    if not puzzle.legal_moves():
        reason = "there is no legal move"
        return BlindHint(Status.IMPOSSIBLE, (), (), Fraction(0), True, 0, reason, puzzle)
    try:
        with suppress(TooLarge):
            return _hint(puzzle, _exact_chances(puzzle.rules, state, deadline), 0)
        return _sampled_hint(puzzle, seed, deadline)
    except SearchLimit as limit:
        return BlindHint(Status.UNKNOWN, (), (), None, False, 0, str(limit), puzzle)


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


def _sampled_hint(puzzle: Position, seed: int, deadline: Deadline) -> BlindHint:
    """Try every move on the same shuffles. If time runs out, those that were finished count."""
    rules, unseen = puzzle.rules, [each.tile for each in puzzle.state.stock]
    results: list[list[bool]] = []
    try:
        for number in islice(splitmix64(seed), max(_PLAYS // len(puzzle.legal_moves()), 100)):
            dealt = turned_deal(number, unseen)
            stock = tuple(each if rules.has_direction else Turned(*each.tile) for each in dealt)
            results.append(_play_each_move(rules, puzzle.state._replace(stock=stock), deadline))
    except SearchLimit:
        if not results:
            raise
    return _hint(puzzle, _shares(results), len(results))


def _hint(puzzle: Position, chances: Sequence[Fraction], samples: int) -> BlindHint:
    """Among equal chances a draw comes first, as it gives nothing up."""
    choices = sorted(
        map(BlindChoice, puzzle.legal_moves(), chances),
        key=lambda choice: (-choice.chance, choice.move.action != "draw"),
    )
    best, status, reason = choices[0], Status.SOLVED, None
    if samples:
        status = Status.SOLVED if best.chance else Status.UNKNOWN
        reason = f"played on by {policy_of(puzzle.rules).words}"
    elif not best.chance:
        status, reason = Status.IMPOSSIBLE, "no play wins, however the stock lies"
    moves = () if status is Status.IMPOSSIBLE else (best.move,)
    return BlindHint(
        status, moves, tuple(choices), best.chance, not samples, samples, reason, puzzle
    )
