"""Counts that rule out a win, in whatever order the tiles lie."""

from collections.abc import Sequence

from dominolab.errors import listing, plural
from dominolab.puzzles.patiences.rules import Rules
from dominolab.solvers.patiences.losses.pairs import goes_in_pairs, without_partner
from dominolab.tiles import Tile, full_set


def why_never(rules: Rules) -> str | None:
    """Return why every deal is lost, or None if no simple count shows that."""
    tiles = full_set(rules.top)
    is_odd_hand = rules.hand % 2 and rules.has_only_a_hand and not rules.refill
    if goes_in_pairs(rules) and is_odd_hand and len(tiles) - rules.hand + 1 > rules.may_be_left:
        return "pairs never empty an odd hand, so it is never refilled"
    return wrong_count(rules, tiles)


def wrong_count(rules: Rules, tiles: Sequence[Tile], ends: Sequence[int] = ()) -> str | None:
    """Return why too few of these tiles can go, if a count shows that. Without `ends`, the lines
    are still to be started from them."""
    moves = set(rules.moves) - {"to-gap"}
    if len(tiles) <= rules.may_be_left:
        return None
    if not moves:
        return "no move lays or removes a tile"
    if moves == {"lay"}:
        halves = [*ends, *(half for tile in tiles for half in tile)]
        odd = sum(halves.count(number) % 2 for number in set(halves))
        if odd > (count := len(ends) or 2 * max(rules.lines, 1)) + 2 * rules.may_be_left:
            return f"{odd} numbers occur an odd number of times, and there are only {count} ends"
    elif moves == {"remove-sum"}:
        if rules.piles + rules.reserve + rules.hand + rules.cells < 2:
            return "two tiles are never free at once"
        if (single := without_partner(rules, tiles)) > rules.may_be_left:
            totals = listing(rules.totals, word="or")
            return f"pairs of {totals} pips leave {plural(single, 'tile')} without a partner"
    elif moves <= {"remove-alike", "remove-touching"} and len(tiles) % 2 > rules.may_be_left:
        return f"tiles go in pairs, and {len(tiles)} is an odd number"
    return None
