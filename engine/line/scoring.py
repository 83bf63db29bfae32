"""Points in the games with a line: for a play, and at the end of a round."""

from collections.abc import Callable, Sequence

from dominolab.engine.line.table import Table
from dominolab.engine.rules import Rules
from dominolab.tiles import Tile


def _nearest_five(pips: int) -> int:
    return (pips + 2) // 5 * 5


# What the winners get, from the opponents' pips and their own.
_PRIZES: dict[str, Callable[[list[int], int], int]] = {
    "others": lambda others, own: sum(others),
    "all": lambda others, own: sum(others) + own,
    "others-less-own": lambda others, own: sum(others) - own,
    "each-rounded": lambda others, own: sum(map(_nearest_five, others)),
    "sum-rounded": lambda others, own: _nearest_five(sum(others)),
    "two": lambda others, own: 2,
}


def play_points(table: Table, rules: Rules) -> int:
    """Return what the play that made this table scores."""
    if rules.scoring == "fives":
        return 0 if table.total % 5 else table.total
    if (
        rules.scoring == "equal-ends"
        and len(table.ends) > 1
        and len({e.number for e in table.ends}) == 1
    ):
        return 3 if len(table.links) > 1 and any(end.halves == 2 for end in table.ends) else 2
    return 0


def end_points(
    rules: Rules, hands: Sequence[Sequence[Tile]], sides: Sequence[int], last: int, blocked: bool
) -> tuple[int | None, list[tuple[int, int]]]:
    """Score the end of a round: return a winning seat, if any, and each (seat, points).

    `last` laid the last tile. Unless the round is `blocked`, that tile ended it.
    """
    pips = [sum(tile.pips or rules.double_blank for tile in hand) for hand in hands]
    undercut = pips[last] > min(pips)
    winner = _lowest(rules, hands, pips, sides) if blocked or undercut else last
    if rules.prize == "penalty":
        pips[last] *= rules.last_tile_factor if undercut else 1
        return winner, list(enumerate(pips))
    awards = [(last, -2 * pips[last])] if undercut and not blocked else []
    if winner is not None:
        others = [each for each, side in zip(pips, sides, strict=True) if side != sides[winner]]
        awards.append((winner, _PRIZES[rules.prize](others, sum(pips) - sum(others))))
    return winner, awards


def _lowest(
    rules: Rules, hands: Sequence[Sequence[Tile]], pips: list[int], sides: Sequence[int]
) -> int | None:
    """Return the seat that wins a blocked round, or None if opponents tie for it."""
    weights = [(False, own) for own in pips]
    if rules.blocked == "lowest-team":
        weights = [
            (False, sum(p for p, s in zip(pips, sides, strict=True) if s == side)) for side in sides
        ]
    elif rules.blocked == "no-doubles":
        weights = [
            (any(t.is_double for t in hand), own) for hand, own in zip(hands, pips, strict=True)
        ]
    lowest = [seat for seat, weight in enumerate(weights) if weight == min(weights)]
    return lowest[0] if len({sides[seat] for seat in lowest}) == 1 else None
