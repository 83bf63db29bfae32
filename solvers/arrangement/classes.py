"""Counting solutions up to turning and flipping the board, where the rules need not be symmetric.

A solution x stands for `fixed(x) / kept(x)` of its class, where `fixed` counts the turns that leave
it as it is, and `kept` those that take it to a solution. For k of the latter besides the identity,
1 / (k + 1) is the sum over their subsets S of (-1)^|S| / (|S| + 1). So the number of classes is a
sum of plain counts: of the solutions that one turn fixes and that some others keep solutions.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import TypeAlias

from dominolab.puzzles.tilings.arrangement.conditions import (
    Comparison,
    Condition,
    Crossing,
    Distinct,
    Matching,
)
from dominolab.puzzles.tilings.arrangement.terms import (
    Equals,
    Inverse,
    Joined,
    Product,
    Shared,
    Shown,
    Term,
    Total,
)
from dominolab.puzzles.tilings.board import Board, Cell, Domino
from dominolab.solvers.arrangement.demands import Demands

Turn: TypeAlias = Mapping[Cell, Cell]


def turns_of(demands: Demands) -> list[Turn]:
    """Return the different turns and flips that fit the board on itself, the identity first. They
    take a clue that no tile covers to another such."""
    board, covered = Board(tuple(demands.numbers)), set(demands.cells)
    images = dict.fromkeys(map(tuple, board.symmetries()))
    turns = [
        dict(zip(board.cells, (board.cells[at] for at in each), strict=True)) for each in images
    ]
    return [turn for turn in turns if {turn[cell] for cell in covered} == covered]


def count_classes(demands: Demands, count: Callable[[Demands], int]) -> int:
    """Return the number of classes, given a way to count the solutions of any demands."""
    turns = turns_of(demands)
    # Turns that give the same demands keep the same solutions, and there are equally many of each.
    images = {_fingerprint(image): image for image in (_turned(demands, turn) for turn in turns)}
    others, alike = list(images.values())[1:], len(turns) // len(images)

    def shares(both: Demands, first: int, size: int) -> Iterator[Fraction]:
        if solutions := count(both):
            yield Fraction((-1) ** size * solutions, size + 1)
            for at in range(first, len(others)):
                yield from shares(_both(both, others[at]), at + 1, size + 1)

    classes = sum(sum(shares(_fixed_by(demands, turn), 0, 0)) for turn in turns) / Fraction(alike)
    return int(classes)


def _fixed_by(demands: Demands, turn: Turn) -> Demands:
    """Return the demands on a solution that a turn leaves as it is."""
    both = _both(demands, replace(_turned(demands, turn), conditions=()))
    moved = (cell for cell in turn if turn[cell] != cell)
    places = ((place, _domino(place, turn)) for place in both.places)
    return both.also(
        *(Comparison(Shown(cell), "=", Shown(turn[cell])) for cell in moved),
        *(Comparison(Joined(a), "=", Joined(b)) for a, b in places if a != b),
    )


def _both(first: Demands, second: Demands) -> Demands:
    places = set(second.places)
    return replace(
        first,
        places=tuple(place for place in first.places if place in places),
        numbers={
            cell: tuple(n for n in numbers if n in second.numbers[cell])
            for cell, numbers in first.numbers.items()
        },
        conditions=tuple(dict.fromkeys([*first.conditions, *second.conditions])),
    )


def _turned(demands: Demands, turn: Turn) -> Demands:
    return replace(
        demands,
        places=tuple(sorted(_domino(place, turn) for place in demands.places)),
        numbers={turn[cell]: numbers for cell, numbers in demands.numbers.items()},
        conditions=tuple(_condition(each, turn) for each in demands.conditions),
    )


def _domino(place: Domino, turn: Turn) -> Domino:
    first, second = sorted(turn[cell] for cell in place)
    return first, second


def _condition(condition: Condition, turn: Turn) -> Condition:
    match condition:
        case Comparison(left, sign, right):
            return Comparison(_term(left, turn), sign, _term(right, turn))
        case Distinct(terms):
            return Distinct(tuple(sorted((_term(term, turn) for term in terms), key=repr)))
        case Matching(domino):
            return Matching(_domino(domino, turn))
        case Crossing(_, places):
            return Crossing("", tuple(sorted(_domino(place, turn) for place in places)))


def _term(term: Term, turn: Turn) -> Term:
    """Return a turned term, with its parts in one order, so that equal ones look equal."""
    match term:
        case Shown(cell):
            return Shown(turn[cell])
        case Inverse(cell):
            return Inverse(turn[cell])
        case Joined(domino):
            return Joined(_domino(domino, turn))
        case Total(parts, constant):
            turned = ((_term(part, turn), times) for part, times in parts)
            return Total(tuple(sorted(turned, key=repr)), constant)
        case Product(factors):
            return Product(tuple(sorted((_term(each, turn) for each in factors), key=repr)))
        case Equals(inner, number):
            return Equals(_term(inner, turn), number)
        case Shared(letter, inner):
            return Shared(letter, _term(inner, turn))
    return term


def _fingerprint(demands: Demands) -> object:
    """Return a value that is equal for two demands if they plainly say the same. Terms that share
    a value count as a set, whichever of them came first."""
    sharing, others = defaultdict(set), set()
    for each in demands.conditions:
        if isinstance(each, Comparison) and each.sign == "=" and isinstance(each.right, Shared):
            sharing[each.right].add(each.left)
        else:
            others.add(each)
    shared = frozenset(map(frozenset, sharing.values()))
    return demands.places, frozenset(demands.numbers.items()), frozenset(others), shared
