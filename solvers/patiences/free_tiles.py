"""Choosing the survey kernel of a patience that plays free tiles."""

from dominolab.deals import cut
from dominolab.puzzles.patiences.rules import MAX_TOP, Rules
from dominolab.search import Deadline
from dominolab.solvers.patiences import _free
from dominolab.solvers.patiences.surveys import Marks
from dominolab.tiles import set_size


def covers(rules: Rules) -> bool:
    return _kernel(rules) is not None


def mark_wins(rules: Rules, deals: range | bytes, deadline: Deadline) -> Marks:
    """Mark the winnable deals, under rules that a kernel `covers`."""
    kernel = _kernel(rules)  # a new one for each call, since threads can't share one
    assert kernel
    return kernel.mark_wins(deals, deadline)


def _kernel(rules: Rules) -> _free.Kernel | None:
    if rules.cells or rules.redeals or len(rules.totals) > 1 or rules.top > MAX_TOP:
        return None
    top, moves, total, left = rules.top, set(rules.moves), rules.totals[0], rules.may_be_left
    if moves == {"lay"} and rules.has_only_a_hand and rules.hand == 1 and rules.lines:
        return _free.Lines(top, rules.lines, left)
    if moves - {"to-gap"} != {"remove-sum"}:
        return None
    if rules.has_only_a_hand and rules.refill:
        return _free.PairsInHand(top, rules.hand, total, left)
    if rules.piles and not rules.hand:
        piles = cut(range(set_size(top) - rules.reserve), top, rules.piles)
        return _free.PairsInPiles(top, list(map(len, piles)), "to-gap" in moves, total, left)
    return None
