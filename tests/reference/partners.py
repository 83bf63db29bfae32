"""Partners from its rules alone. A position is the four hands, the seat to move and the ends."""

from functools import cache
from itertools import combinations_with_replacement
from random import Random


def options(hands, seat, ends):
    """Return each legal move's text with the position after it; none if the round is over."""
    if not all(hands) or (ends and not any(set(t) & set(ends) for hand in hands for t in hand)):
        return {}
    found, following = {}, (seat + 1) % 4
    for a, b in sorted(hands[seat]):
        left = tuple(hand - {(a, b)} for hand in hands)
        if not ends:
            found[f"{a}-{b}"] = left, following, (a, b)
        for on, other in (ends, ends[::-1]) if ends else ():
            if on in (a, b):
                found[f"{a}-{b} on {on}"] = left, following, (a + b - on, other)
    return found or {"pass": (hands, following, ends)}


@cache
def value(hands, seat, ends):
    """Return what seats 0 and 2 gain with best play. The winners score all the pips left."""
    if later := options(hands, seat, ends).values():
        return (max, min)[seat % 2](value(*position) for position in later)
    pips = [sum(map(sum, hand)) for hand in hands]
    if not all(hands):
        return (1, -1)[hands.index(frozenset()) % 2] * sum(pips)
    own, other = sum(pips[::2]), sum(pips[1::2])
    return ((own < other) - (own > other)) * sum(pips)


def record(seed, tiles_left=0):
    """Play at random until the round ends or so few tiles are left, and note its value then."""
    rng = Random(seed)
    tiles = rng.sample(list(combinations_with_replacement(range(7), 2)), 28)
    hands, moves = [tiles[at : at + 7] for at in range(0, 28, 7)], []
    position = tuple(map(frozenset, hands)), 0, ()
    while sum(map(len, position[0])) > tiles_left and (legal := options(*position)):
        moves.append(rng.choice(list(legal)))
        position = legal[moves[-1]]
    spelled = [[f"{a}-{b}" for a, b in hand] for hand in hands]
    return {"hands": spelled, "first": 0, "moves": moves, "value": value(*position)}
