"""The best move for a player who can't see the stock, under any rules that are data."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import islice, permutations

from dominolab.deals import splitmix64, turned_deal
from dominolab.errors import SearchLimit
from dominolab.puzzles.patiences.moves import State, is_won, options
from dominolab.puzzles.patiences.rules import Rules
from dominolab.search import Deadline, Status
from dominolab.solvers.hinting import share_of, until_limit
from dominolab.solvers.patiences.pip_odds import goes_by_pips, pip_chance
from dominolab.solvers.patiences.policies import policy_of
from dominolab.solvers.patiences.results import Choice, Hint
from dominolab.solvers.patiences.search import P
from dominolab.solvers.patiences.stack_odds import is_like_stack, stack_chances
from dominolab.solvers.patiences.unseen import Chances, TooLarge, waiting
from dominolab.tiles import Turned

# The effort is counted and not timed, so that a hint within its time is the same on every machine.
_POSITIONS = 30_000
_MOST_UNSEEN = 12  # with more, the general method hardly ever finishes
_PLAYS = 800  # shared among the legal moves


def advise(puzzle: P, rules: Rules, state: State, seed: int, deadline: Deadline) -> Hint[P]:
    """Choose a move in the `state` of a puzzle, whose stock is sorted: exactly, or else by samples,
    or else by a rule of thumb. Each method leaves some time for the next."""
    if is_won(rules, state):
        return Hint(status=Status.SOLVED, chance=Fraction(1), exact=True, puzzle=puzzle)
    if not (found := options(rules, state)):
        lost = Hint(status=Status.IMPOSSIBLE, chance=Fraction(0), exact=True, puzzle=puzzle)
        return replace(lost, reason="there is no legal move")
    with suppress(TooLarge, SearchLimit):
        chances = _exact_chances(rules, state, share_of(deadline, 0.9))
        return _ranked(puzzle, rules, state, chances, 0)
    results, limit = until_limit(_samples(rules, state, seed, deadline))
    if results:
        return _ranked(puzzle, rules, state, _shares(results), len(results))
    policy = policy_of(rules)
    move, _ = min(found, key=lambda each: policy.cost(rules, waiting(state, each[1]).state))
    how = "chosen by a rule of thumb" if len(found) > 1 else "the only one"
    reason = f"{limit}, and this move is {how}"
    return Hint(status=Status.UNKNOWN, moves=(move,), exact=False, reason=reason, puzzle=puzzle)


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


def _ranked(
    puzzle: P, rules: Rules, state: State, chances: Sequence[Fraction], samples: int
) -> Hint[P]:
    """Among equal chances a draw comes first, as it gives nothing up."""
    moves = (move for move, _ in options(rules, state))
    ranked = sorted(
        zip(moves, chances, strict=True), key=lambda each: (-each[1], each[0].action != "draw")
    )
    (best, chance), status, reason = ranked[0], Status.SOLVED, None
    if samples:
        status = Status.SOLVED if chance else Status.UNKNOWN
        reason = f"played on by {policy_of(rules).words}"
    elif not chance:
        status, reason = Status.IMPOSSIBLE, "no play wins, however the stock lies"
    without_a_win = None if samples else False
    return Hint(
        status=status,
        moves=() if status is Status.IMPOSSIBLE else (best,),
        choices=tuple(
            Choice(move=move, winnable=True if share else without_a_win, chance=share)
            for move, share in ranked
        ),
        chance=chance,
        exact=not samples,
        samples=samples,
        reason=reason,
        puzzle=puzzle,
    )
