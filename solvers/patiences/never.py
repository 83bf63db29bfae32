"""Rules under which a count shows that no deal can be won."""

from collections import Counter

from dominolab.errors import plural
from dominolab.puzzles.patiences.rules import Rules
from dominolab.tiles import full_set, odd_numbers


def why_never(rules: Rules) -> str | None:
    """Return why every deal is lost, or None if no simple count shows that."""
    tiles, moves = full_set(rules.top), set(rules.moves) - {"to-gap"}
    if len(tiles) <= rules.may_be_left:
        return None
    if not moves:
        return "no move lays or removes a tile"
    if moves == {"lay"}:
        odd, ends = len(odd_numbers(tiles)), 2 * max(rules.lines, 1)
        if odd > ends + 2 * rules.may_be_left:
            return f"{odd} numbers occur an odd number of times, and there are only {ends} ends"
    elif moves == {"remove-sum"}:
        if rules.piles + rules.reserve + rules.hand < 2:
            return "two tiles are never free at once"
        is_only_hand = not (rules.piles or rules.reserve or rules.refill)
        if is_only_hand and rules.hand % 2 and len(tiles) - rules.hand + 1 > rules.may_be_left:
            return "pairs never empty an odd hand, so it is never refilled"
        counts, total = Counter(tile.pips for tile in tiles), rules.pair_total
        paired = sum(min(count, counts[total - pips]) for pips, count in counts.items())
        if (alone := len(tiles) - paired // 2 * 2) > rules.may_be_left:
            return f"pairs of {total} pips leave {plural(alone, 'tile')} without a partner"
    elif moves <= {"remove-alike", "remove-touching"} and len(tiles) % 2 > rules.may_be_left:
        return f"tiles go in pairs, and the set has {len(tiles)}"
    return None
