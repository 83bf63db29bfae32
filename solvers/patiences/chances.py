"""The chance of winning a random deal: exact where that can be done, and otherwise sampled."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from functools import partial
from itertools import permutations, product
from math import perm

from dominolab.deals import LAST_DEAL
from dominolab.errors import SearchLimit, in_range
from dominolab.puzzles.patiences.moves import State, face_down, is_won, lay_out
from dominolab.puzzles.patiences.rules import Rules
from dominolab.search import Deadline, Status
from dominolab.solvers.patiences.blind_hints import orders
from dominolab.solvers.patiences.from_rules import survey
from dominolab.solvers.patiences.pip_odds import goes_by_pips, pip_chance
from dominolab.solvers.patiences.policies import policy_of
from dominolab.solvers.patiences.results import Chance, Odds
from dominolab.solvers.patiences.stack_odds import is_like_stack, stack_odds
from dominolab.solvers.patiences.state_search import mark_by_search, new_kernel
from dominolab.solvers.patiences.surveys import Deals, survey_deals
from dominolab.solvers.runs.options import Jobs
from dominolab.tiles import Turned, full_set

_POSITIONS = 200_000
_LAYOUTS, _DEALS = 50_000, 4_000_000  # the most that an exact chance goes through
_ENDGAME = 6  # the last draws, for which a sampled deal is played as well as can be
_OPEN_DEALS, _BLIND_DEALS = 1_000_000, 10_000


def odds(
    rules: Rules, *, count: int | None = None, jobs: Jobs = None, timeout: float | None = None
) -> Odds:
    """Return the chances of winning a random deal. Those that can't be exact sample `count` deals.

    >>> from dominolab.puzzles.patiences import get_rules
    >>> print(odds(get_rules("polka-dots")).blind.chance)
    816067823227102/5036028730858125
    """
    count = None if count is None else in_range("the count", count, 1, LAST_DEAL)
    deadline, policy, found = Deadline(timeout), policy_of(rules), list[Chance]()
    by_policy = Deals(rules.name, {}, partial(mark_by_search, rules, endgame=_ENDGAME))

    def add(exact: Callable[[Rules, Deadline], Fraction], is_blind: bool) -> None:
        with suppress(SearchLimit):
            found.append(Chance(exact(rules, deadline)))
            return
        deadline.check()
        if is_blind:
            size = count or _BLIND_DEALS
            run = survey_deals(by_policy, 1, size, jobs=jobs, timeout=deadline.left())
        else:
            run = survey(rules, 1, count or _OPEN_DEALS, jobs=jobs, timeout=deadline.left())
        if run.deals:
            words = policy.words if is_blind else None
            found.append(
                Chance(Fraction(run.wins, run.deals), False, run.deals, run.interval, words)
            )
        if run.status is Status.UNKNOWN:
            raise SearchLimit(run.reason)

    status, reason = Status.SOLVED, None
    try:
        add(_exact_open, is_blind=False)
        if rules.has_stock and not policy.is_best:
            add(_exact_blind, is_blind=True)
    except SearchLimit as limit:
        status, reason = Status.UNKNOWN, str(limit)
    if rules.has_stock and policy.is_best:
        found *= 2
        reason = reason or f"{policy.words} wins every deal that can be won"
    in_open, blind, *_ = *found, None, None
    return Odds(status=status, open=in_open, blind=blind, reason=reason)


def _exact_open(rules: Rules, deadline: Deadline) -> Fraction:
    if goes_by_pips(rules):
        return pip_chance(rules, (), full_set(rules.top), deadline, _POSITIONS)
    return _over_layouts(rules, deadline, new_kernel(rules, deadline).open_wins)


def _exact_blind(rules: Rules, deadline: Deadline) -> Fraction:
    if is_like_stack(rules):
        return stack_odds(rules, deadline)
    kernel = new_kernel(rules, deadline)

    def wins(state: State) -> int:
        if (by_move := kernel.blind_wins(state, _POSITIONS)) is None:
            raise SearchLimit("there are too many positions")
        return orders(rules, state) if is_won(rules, state) else max(by_move.values(), default=0)

    return _over_layouts(rules, deadline, wins)


def _over_layouts(rules: Rules, deadline: Deadline, wins: Callable[[State], int]) -> Fraction:
    """Average, over every way to deal the tiles that start face up, the share of the orders of the
    stock that are among its `wins`."""
    tiles = [Turned(*tile) for tile in full_set(rules.top)]
    # The double may be taken from the hand, and then one more tile is turned up.
    shown = min(len(tiles) - len(lay_out(rules, tiles).stock) + rules.from_double, len(tiles))
    layouts = perm(len(tiles), shown) << (shown if rules.has_direction else 0)
    if layouts > _LAYOUTS or orders(rules, State(stock=tuple(tiles))) > _DEALS:
        raise SearchLimit("there are too many deals")
    starts = Counter(
        face_down(lay_out(rules, [*turned, *(tile for tile in tiles if tile not in first)]))
        for first in permutations(tiles, shown)
        for turned in product(*(_directions(rules, tile) for tile in first))
    )
    total = Fraction()
    for start, ways in starts.items():
        deadline.check()
        total += Fraction(ways * wins(start), orders(rules, start))
    return total / layouts


def _directions(rules: Rules, tile: Turned) -> tuple[Turned, ...]:
    return (tile, Turned(tile.right, tile.left)) if rules.has_direction else (tile,)
