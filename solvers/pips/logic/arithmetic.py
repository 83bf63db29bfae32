"""What a region's rule allows. Every set of numbers here is an int with a bit for each member.

A region is given by its `rule`, the `totals` that its cells may add up to, and the numbers that
each cell `can` show. The rules "less" and "greater" are sums with several totals.
"""

from collections.abc import Sequence
from functools import lru_cache, reduce
from operator import and_

from dominolab.bits import is_single, members, set_of, span, union

Sets = tuple[int, ...]

_MANY_WAYS = 100
_remembered = lru_cache(maxsize=1 << 15)


@_remembered
def sums(can: Sets) -> int:
    """Return what these cells can add up to."""
    reached = 1
    for each in can:
        reached = union(reached << n for n in members(each))
    return reached


@_remembered
def allowed(rule: str, totals: int, can: Sets) -> Sets:
    """Return the numbers that the rule leaves each cell. If it can't be kept, one has none."""
    if rule == "equals":
        shared = members(reduce(and_, can))
        return (set_of(n for n in shared if totals >> n * len(can) & 1),) * len(can)
    if rule == "unequal":
        taken = [each for each in can if is_single(each)]
        if len(set(taken)) < len(taken) or union(can).bit_count() < len(can):
            return (0,) * len(can)
        return tuple(each if is_single(each) else each & ~union(taken) for each in can)
    return tuple(
        set_of(n for n in members(each) if sums(can[:at] + can[at + 1 :]) << n & totals)
        for at, each in enumerate(can)
    )


@_remembered
def possible_totals(rule: str, totals: int, can: Sets) -> int:
    """Return a set that has every total that the region can reach."""
    if rule == "equals":
        return set_of(n * len(can) for n in members(reduce(and_, can))) & totals
    if rule == "unequal":
        numbers = members(union(can))
        totals &= span(sum(numbers[: len(can)]), sum(numbers[-len(can) :]))
    return sums(can) & totals


@_remembered
def counts(rule: str, totals: int, can: Sets, kind: int) -> int:
    """Return how many of the cells may show a number of this `kind`."""
    if rule == "equals":
        shared = allowed(rule, totals, can)[0]
        return bool(shared & ~kind) | bool(shared & kind) << len(can)
    if rule == "unequal":
        least = max(sum(not c & ~kind for c in can), len(can) - (union(can) & ~kind).bit_count())
        most = min(sum(bool(c & kind) for c in can), (union(can) & kind).bit_count())
        return span(least, most)
    reached = [1]  # the sums so far, by how many cells show the kind
    for each in can:
        after = [0] * (len(reached) + 1)
        for n in members(each):
            for count, so_far in enumerate(reached, kind >> n & 1):
                after[count] |= so_far << n
        reached = after
    return set_of(count for count, each in enumerate(reached) if each & totals)


@_remembered
def with_count(rule: str, totals: int, can: Sets, kind: int, wanted: int) -> Sets:
    """Return the numbers left to each cell, if the count of this `kind` is one of `wanted`.
    A region whose own rule has yet to be applied only loses the kind, so that the two deductions
    are not mixed in one step."""
    if allowed(rule, totals, can) != can:
        return tuple(each & ~kind for each in can) if wanted == 1 else can

    def works(at: int, n: int) -> int:
        return counts(rule, totals, (*can[:at], 1 << n, *can[at + 1 :]), kind) & wanted

    return tuple(set_of(n for n in members(each) if works(at, n)) for at, each in enumerate(can))


@_remembered
def supplied(totals: int, can: Sets, spare: tuple[int, ...]) -> Sets:
    """Return the numbers left to each cell of a sum, with only `spare[n]` halves that show n."""

    def works(at: int, n: int) -> bool:
        others = members(union(can[:at] + can[at + 1 :]))
        halves = tuple(m for m in others for _ in range(min(spare[m] - (m == n), len(can) - 1)))
        return spare[n] > 0 and bool(_sums_of_some(halves, len(can) - 1) << n & totals)

    return tuple(set_of(n for n in members(each) if works(at, n)) for at, each in enumerate(can))


@_remembered
def _sums_of_some(halves: tuple[int, ...], count: int) -> int:
    reached = [1] + [0] * count
    for half in halves:
        for taken in range(count, 0, -1):
            reached[taken] |= reached[taken - 1] << half
    return reached[count]


def fillings(
    totals: int, can: Sequence[int], limits: Sequence[tuple[int, int]]
) -> list[tuple[int, ...]]:
    """List the ways to fill a sum, without regard to order, or none if there are very many. Each
    of the `limits` is a kind of number, and the most cells that may show it."""
    ways: set[tuple[int, ...]] = {()}
    for at, each in enumerate(can):
        rest = sums(tuple(can[at + 1 :]))
        ways = {
            way
            for way in {tuple(sorted((*w, n), reverse=True)) for w in ways for n in members(each)}
            if rest << sum(way) & totals
            and all(sum(kind >> n & 1 for n in way) <= most for kind, most in limits)
        }
        if len(ways) > _MANY_WAYS:
            return []
    return sorted(ways, reverse=True)
