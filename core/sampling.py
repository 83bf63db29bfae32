"""Seeds, and the confidence that a sample deserves."""

import os
from math import sqrt

from dominolab.errors import in_range

Z_95 = 1.959963984540054


def seed_or_random(seed: int | None) -> int:
    if seed is None:
        return int.from_bytes(os.urandom(4))
    return in_range("the seed", seed, 0, 2**64 - 1)


def mean_interval(total: float, squares: float, trials: int) -> tuple[float, float]:
    """Return the normal 95 % interval for a mean, from the sums of values and of their squares."""
    mean = total / trials
    spread = Z_95 * sqrt(max(0.0, squares / trials - mean**2) / max(1, trials - 1))
    return mean - spread, mean + spread


def wilson_interval(wins: float, trials: int) -> tuple[float, float]:
    """Return the 95 % interval for a rate (E. B. Wilson, JASA 22, 1927, pp. 209-212).

    >>> [round(bound, 4) for bound in wilson_interval(333, 1000)]
    [0.3045, 0.3628]
    """
    if not trials:
        return 0.0, 1.0
    middle = wins + Z_95**2 / 2
    spread = Z_95 * sqrt(wins * (trials - wins) / trials + Z_95**2 / 4)
    low, high = ((middle + sign * spread) / (trials + Z_95**2) for sign in (-1, 1))
    return low if wins else 0.0, high if wins < trials else 1.0
