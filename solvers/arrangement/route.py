"""The order in which a count visits the cells, and the choices that it has at each."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from math import log2
from typing import NamedTuple

from dominolab.puzzles.tilings.arrangement.terms import Joined, Shown, Unknown
from dominolab.puzzles.tilings.board import Cell
from dominolab.search import Deadline
from dominolab.solvers.arrangement.demands import Demands

_MOST_CELLS_TO_PLAN = 400  # more are taken by rows or by columns


class CellChoice(NamedTuple):
    """What a cell can be: its `number`, and either the first half of a tile whose `partner` comes
    later, or with no partner the second half of one. It settles some `values`."""

    number: int
    partner: Cell | None
    values: Mapping[Unknown, int]


class Tie(NamedTuple):
    """Some `cells` that a condition or a tile ties together. From the first of them to the last,
    a count's state needs about so many `bits` for it."""

    cells: frozenset[Cell]
    bits: float


class Itinerary:
    """The cells in an order that keeps few of the `ties` open at once. A cell's step is its
    position in that order."""

    def __init__(self, demands: Demands, ties: Sequence[Tie], deadline: Deadline) -> None:
        self.demands, self.deadline = demands, deadline
        ties = [*ties, *(_tie_of(place, demands) for place in demands.places)]
        orders = [sorted(demands.cells), sorted(demands.cells, key=lambda cell: cell[::-1])]
        if len(demands.cells) <= _MOST_CELLS_TO_PLAN:
            orders += [_greedy(order, ties, deadline) for order in orders]
        self.cells = min(orders, key=lambda order: _cost(order, ties))
        self.step = {cell: at for at, cell in enumerate(self.cells)}
        self.choices = [self._choices(cell) for cell in self.cells]

    def steps_of(self, unknowns: Iterable[Unknown]) -> list[int]:
        """Return the steps that settle some unknowns, in order."""
        cells = ([each.cell] if isinstance(each, Shown) else each.domino for each in unknowns)
        return sorted({min(self.step[cell] for cell in own) for own in cells})

    def _choices(self, cell: Cell) -> list[CellChoice]:
        places = {a if b == cell else b: (a, b) for a, b in self.demands.places_at[cell]}
        later = [other for other in places if self.step[other] > self.step[cell]]
        partners: list[Cell | None] = [None] if len(later) < len(places) else []
        choices = []
        for partner in [*partners, *later]:
            joined: dict[Unknown, int] = {Joined(places[c]): int(c == partner) for c in later}
            numbers = self.demands.numbers[cell]
            choices += [CellChoice(n, partner, {Shown(cell): n, **joined}) for n in numbers]
        return choices


def _tie_of(place: tuple[Cell, Cell], demands: Demands) -> Tie:
    """A tile that is begun keeps its first number in the state, and whether it is there at all."""
    numbers = max(1, *(len(demands.numbers[cell]) for cell in place))
    rivals = min(len(demands.places_at[cell]) for cell in place)
    return Tie(frozenset(place), (log2(numbers) + (rivals > 1)) / rivals + 0.01)


def _cost(order: Sequence[Cell], ties: Iterable[Tie]) -> float:
    """Estimate the states that a count would visit, as a power of two."""
    step, changes = {cell: at for at, cell in enumerate(order)}, [0.0] * len(order)
    for cells, bits in ties:
        changes[min(map(step.__getitem__, cells))] += bits
        changes[max(map(step.__getitem__, cells))] -= bits
    widths = list(accumulate(changes))
    widest = max(widths)
    return widest + log2(sum(2 ** (width - widest) for width in widths))


def _greedy(cells: Sequence[Cell], ties: Sequence[Tie], deadline: Deadline) -> list[Cell]:
    """Take each time the cell that does most to close the open ties, and opens the fewest."""
    ties_at = defaultdict(list)
    for at, tie in enumerate(ties):
        for cell in tie.cells:
            ties_at[cell].append(at)
    left = [len(tie.cells) for tie in ties]

    def worth(cell: Cell) -> float:
        open_ties = [at for at in ties_at[cell] if left[at] < len(ties[at].cells)]
        opened = sum(ties[at].bits for at in ties_at[cell] if 1 < left[at] == len(ties[at].cells))
        return sum(ties[at].bits / left[at] for at in open_ties) - opened / 4

    order = []
    chosen = cells[0]
    waiting = {cell: worth(cell) for cell in cells}
    while True:
        deadline.check()
        order.append(chosen)
        del waiting[chosen]
        if not waiting:
            return order
        for at in ties_at[chosen]:
            left[at] -= 1
        for cell in {cell for at in ties_at[chosen] for cell in ties[at].cells} & waiting.keys():
            waiting[cell] = worth(cell)
        chosen = max(waiting, key=waiting.__getitem__)
