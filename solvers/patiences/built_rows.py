"""Deals that are built backwards from a win, for rows that a shuffle almost never clears."""

from random import Random

from dominolab.puzzles.patiences.moves import Move
from dominolab.puzzles.patiences.rules import ALL, Rules
from dominolab.tiles import Tile, Turned, full_set


def is_built(rules: Rules) -> bool:
    """Tell whether deals are built: in Grace, and in Sultan with more than the double-six set."""
    goes_in_pairs = rules.row == ALL and "remove-between" not in rules.moves
    return goes_in_pairs and ("remove-alike" not in rules.moves or rules.top > 6)


def build_row(rules: Rules, rng: Random) -> tuple[list[Turned], list[Move]] | None:
    """Return a row and the moves that win it, or None if this try left tiles without a partner.

    The tiles are paired by a shared number, and each pair goes into a random gap of the row so
    far. Removing the pairs in the opposite order wins.
    """
    waiting, pairs, spare = list(full_set(rules.top)), [], []
    rng.shuffle(waiting)
    while waiting:
        tile = waiting.pop()
        if partners := [other for other in waiting if set(tile) & set(other)]:
            waiting.remove(partner := rng.choice(partners))
            pairs.append(_removable(tile, partner, rng.choice(rules.moves), rng))
        else:
            spare.append(Turned(*rng.sample(tile, 2)))
    if len(spare) > rules.may_be_left:
        return None
    rng.shuffle(pairs)
    row, win = spare, list[Move]()
    for pair in pairs:
        at = rng.randint(0, len(row))
        row[at:at] = pair
        if len(row) > rules.may_be_left:
            win.insert(0, Move("remove", tuple(sorted(each.tile for each in pair))))
    return row, win


def _removable(first: Tile, second: Tile, move: str, rng: Random) -> list[Turned]:
    """Turn two tiles that share a number so that this kind of move removes them."""
    (shared,) = set(first) & set(second)
    a, b = first.other(shared), second.other(shared)
    if move == "remove-touching":
        return [Turned(a, shared), Turned(shared, b)]
    upper = [Turned(shared, a), Turned(shared, b)]
    return rng.choice([upper, [Turned(a, shared), Turned(b, shared)]])
