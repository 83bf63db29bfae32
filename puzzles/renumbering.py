"""Numbering a structure of tiles in one way, whatever numbers it came with.

The structure is a bag of facts. A fact has a label and a sequence of groups of numbers, and the
order within a group does not count: a row of tiles is one fact, and each of its tiles a group.

Numbers are ranked by the facts that they are in, and again by the ranks of their neighbours, until
that parts no more of them. A tie is broken in every way, and the least result is kept. This is the
method of B. McKay, "Practical graph isomorphism", Congressus Numerantium 30, 1981.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TypeAlias

Group: TypeAlias = tuple[int, ...]
Fact: TypeAlias = tuple[str, tuple[Group, ...]]
Facts: TypeAlias = tuple[Fact, ...]
_Ranks: TypeAlias = Mapping[int, int]


def fact(label: str, groups: Iterable[Sequence[int]] = ()) -> Fact:
    return label, tuple(tuple(sorted(group)) for group in groups)


def renumbered(facts: Iterable[Fact], names: Mapping[int, int]) -> Facts:
    """Return the facts in order, with each number replaced by its name."""
    return tuple(sorted(_renamed(each, names) for each in facts))


def in_standard_numbers(facts: Iterable[Fact]) -> Facts:
    """Return what is equal for two bags of facts just if a renumbering makes one the other.

    >>> in_standard_numbers([fact("tile", [(6, 6)]), fact("tile", [(2, 6)])])
    (('tile', ((0, 1),)), ('tile', ((1, 1),)))
    """
    counted = [(f"{label}{'+' * (n - 1)}", groups) for (label, groups), n in Counter(facts).items()]
    numbers = {number for _, groups in counted for group in groups for number in group}
    return min(_numberings(counted, dict.fromkeys(numbers, 0)))


def _renamed(each: Fact, names: Mapping[int, int]) -> Fact:
    return fact(each[0], ([names[number] for number in group] for group in each[1]))


def _refined(facts: Sequence[Fact], ranks: _Ranks) -> _Ranks:
    """Part the tied numbers that the facts tell apart. A rank counts the numbers before it."""
    while (kinds := len(set(ranks.values()))) < len(ranks):
        places: dict[int, list[tuple[Fact, int]]] = {number: [] for number in ranks}
        for each in facts:
            ranked = _renamed(each, ranks)
            for at, group in enumerate(each[1]):
                for number in group:
                    places[number].append((ranked, at))
        keys = {number: (ranks[number], sorted(found)) for number, found in places.items()}
        in_order = sorted(keys.values())
        ranks = {number: in_order.index(key) for number, key in keys.items()}
        if len(set(ranks.values())) == kinds:
            break
    return ranks


def _numberings(facts: Sequence[Fact], ranks: _Ranks) -> Iterator[Facts]:
    """Yield the facts under each way to break the ties, leaving out ways that a symmetry makes
    equal to an earlier one."""
    ranks = _refined(facts, ranks)
    lowest = min((rank for rank, n in Counter(ranks.values()).items() if n > 1), default=None)
    if lowest is None:
        yield renumbered(facts, ranks)
        return
    tied, seen = [number for number in ranks if ranks[number] == lowest], set[Facts]()
    are_twins = all(_can_swap(facts, tied[0], other) for other in tied[1:])
    if are_twins:  # so any order of them will do
        yield from _numberings(facts, {**ranks, **{n: lowest + at for at, n in enumerate(tied)}})
        return
    for chosen in tied:
        below = _numberings(facts, {**ranks, **dict.fromkeys(tied, lowest + 1), chosen: lowest})
        for at, found in enumerate(below):
            if at == 0 and found in seen:
                break
            seen.add(found)
            yield found


def _can_swap(facts: Sequence[Fact], a: int, b: int) -> bool:
    swap = {a: b, b: a}
    moved = {each for each in facts if any(a in group or b in group for group in each[1])}
    return all(
        fact(label, ([swap.get(n, n) for n in group] for group in groups)) in moved
        for label, groups in moved
    )
