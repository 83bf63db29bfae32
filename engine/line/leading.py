"""Who leads, and with which tile."""

from collections.abc import Callable, Sequence

from dominolab.engine.position import Pile
from dominolab.engine.rules import Rules
from dominolab.tiles import Tile

RANKS: dict[str, Callable[[Tile], tuple[bool, int, int]]] = {
    "highest-double": lambda tile: (tile.is_double, tile.pips, tile.high),
    "lowest-double": lambda tile: (tile.is_double, -tile.pips, tile.high),
}


def leads(
    rules: Rules, hands: Sequence[Pile], first: int, unseen: Sequence[Tile]
) -> dict[Tile, int]:
    """Return each tile that may lead, with its seat. An unknown hand may hold a better tile than
    the known ones; `first` says whose it is, or else the first such hand is meant."""
    known = {tile: seat for seat, hand in enumerate(hands) for tile in hand if tile}
    hidden = [seat for seat in (first, *range(len(hands))) if None in hands[seat]]
    maybe = dict.fromkeys(unseen, hidden[0]) if hidden else {}
    if rules.lead == "any":
        return {tile: seat for tile, seat in (known | maybe).items() if seat == first}
    if rules.lead == "top-double":
        return {t: seat for t, seat in (known | maybe).items() if t == Tile(rules.top, rules.top)}
    rank = RANKS[rules.lead]
    best = sorted(known, key=rank)[-1:]
    better = {tile: seat for tile, seat in maybe.items() if not best or rank(tile) > rank(best[0])}
    return {tile: known[tile] for tile in best} | better


def why_not_lead(tile: Tile, rules: Rules, allowed: dict[Tile, int]) -> str:
    wanted, seat = next(iter(allowed.items()))
    rule = rules.say("lead").partition(";")[0].rstrip(".").lower()
    return f"{tile} can't lead: {rule}, and seat {seat} leads with {wanted}"
