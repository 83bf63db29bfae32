"""The longest chain, by trying every one."""

from collections import defaultdict


def longest(hand: list[tuple[int, int]], start: int) -> int:
    """Return the most tiles of the hand that make a line from `start`."""
    fitting, used = defaultdict(list), [False] * len(hand)
    for at, (a, b) in enumerate(hand):
        fitting[a].append((at, b))
        if a != b:
            fitting[b].append((at, a))

    def most(end: int) -> int:
        best = 0
        for at, other in fitting[end]:
            if not used[at]:
                used[at] = True
                best = max(best, 1 + most(other))
                used[at] = False
        return best

    return most(start)
