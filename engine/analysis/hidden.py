"""Where the tiles that one seat can't see may be, given all that it has seen.

Each unseen tile fills a *slot*: a place in a dealt hand, a draw, or a place in the stock. A pass or
a forced draw rules the fitting tiles out of the slots that the player held then. Every way to fill
the slots is one deal, and they are counted exactly, a tile at a time.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import prod
from random import Random

from dominolab.engine.line.leading import RANKS, due_double
from dominolab.engine.line.table import outward_halves
from dominolab.engine.position import Position
from dominolab.engine.view import View
from dominolab.errors import IllegalSolution
from dominolab.search import Deadline
from dominolab.tiles import Tile

NO_DEAL = "no deal of the unseen tiles fits these moves"

Room = tuple[int, ...]  # the slots left in each group


@dataclass
class Slots:
    """So many slots of one seat, or with None of the stock, that were filled `since` moves in."""

    seat: int | None
    since: int
    size: int
    tiles: set[Tile]  # those that may have come into them


def slots_of(view: View) -> list[Slots]:
    """Return the slots in the order of `since`. A tile that another seat has laid fills one too."""
    now, steps = view.position, list(view.steps())
    start, unseen = steps[0][0] if steps else now, set(now.unseen())
    laid = [set(after.laid()[len(before.laid()) :]) for before, after in steps]
    held = {seat: set(unseen) for seat in range(len(now.hands))}  # what it may come to hold
    for event, tiles in zip(view.events, laid, strict=True):
        held[event.seat] |= tiles
    others = [seat for seat in held if seat != view.seat]
    dealt = [Slots(seat, 0, len(start.hands[seat]), set(held[seat])) for seat in others]
    slots = [*dealt, Slots(None, 0, len(now.stock), unseen)]
    if (rank := RANKS.get(now.rules.lead)) and now.laid() and not start.laid() and not now.any_lead:
        for each in dealt:  # nobody was dealt a better lead
            each.tiles = {tile for tile in each.tiles if rank(tile) <= rank(now.laid()[0])}
    if not now.laid():
        slots[-1].tiles = unseen - {due_double(now)}
    for time, (event, tiles) in enumerate(zip(view.events, laid, strict=True), 1):
        if (seat := event.seat) == view.seat:
            continue
        for tile in tiles:
            if not any(each.seat == seat and tile in each.tiles for each in slots):
                raise IllegalSolution(
                    f"{NO_DEAL}: seat {seat} lays {tile} in move {time}, but its earlier moves "
                    "show that it did not hold that tile"
                )
        held[seat] -= tiles
        lacked = {t for n in event.lacked for t in held[seat] if outward_halves(t, n, now.rules)}
        for each in slots:
            if each.seat == seat:
                each.tiles -= lacked
        if event.drawn:
            slots.append(Slots(seat, time, event.drawn, set(held[seat])))
    return slots


class Deals:
    """The deals that fit a seat's view. Counting them takes about so many `states`."""

    def __init__(self, view: View, deadline: Deadline) -> None:
        self._now, self._seat, self._deadline = view.position, view.seat, deadline
        self.unseen = view.position.unseen()
        groups: Counter[tuple[int | None, frozenset[Tile]]] = Counter()
        for slots in slots_of(view):
            groups[slots.seat, frozenset(slots.tiles)] += slots.size
        kept = [group for group in groups if groups[group]]
        self._seats, self._room = [owner for owner, _ in kept], tuple(groups[g] for g in kept)
        self._tiles = sorted({*self.unseen, *(tile for _, tiles in kept for tile in tiles)})
        self._fits = [[at for at, (_, may) in enumerate(kept) if t in may] for t in self._tiles]
        self._ways: dict[Room, int] = {(0,) * len(kept): 1}
        self.states = prod(room + 1 for room in self._room)

    def count(self) -> int:
        """Return the number of deals, or raise IllegalSolution if there is none."""
        if sum(self._room) != len(self._tiles) or not self._count(self._room):
            raise IllegalSolution(NO_DEAL)
        return self._ways[self._room]

    def chances(self) -> dict[Tile, tuple[Fraction, ...]]:
        """Return each unseen tile's chance of being in each hand."""
        whole = self.count()
        totals = {tile: [0] * len(self._now.hands) for tile in self._tiles}
        layer = Counter({self._room: 1})
        for tile in self._tiles:
            following: Counter[Room] = Counter()
            for room, before in layer.items():
                for group, after in self._steps(room):
                    following[after] += before
                    if (seat := self._seats[group]) is not None:
                        totals[tile][seat] += before * self._ways[after]
            layer = following
        return {t: tuple(Fraction(ways, whole) for ways in totals[t]) for t in self.unseen}

    def sample(self, rng: Random) -> Position:
        """Return the position in one of the deals, each as likely as any other."""
        piles: dict[int | None, list[Tile]] = {s: [] for s in (None, *range(len(self._now.hands)))}
        room, unseen = self._room, set(self.unseen)
        self.count()
        for tile in self._tiles:
            pick = rng.randrange(self._ways[room])
            for group, room in self._steps(room):  # noqa: B007, B020 - the last ones are kept
                if (pick := pick - self._ways[room]) < 0:
                    break
            if tile in unseen:
                piles[self._seats[group]].append(tile)
        rng.shuffle(piles[None])
        own = self._now.hands[self._seat]
        hands = tuple(
            own if s == self._seat else tuple(piles[s]) for s in range(len(self._now.hands))
        )
        return self._now._with(hands=hands, stock=tuple(piles[None]))

    def _steps(self, room: Room) -> Iterator[tuple[int, Room]]:
        """Yield each group that the next tile may go to, with the room that this leaves."""
        for group in self._fits[len(self._tiles) - sum(room)]:
            if room[group]:
                yield group, (*room[:group], room[group] - 1, *room[group + 1 :])

    def _count(self, room: Room) -> int:
        if room not in self._ways:
            self._deadline.check()
            self._ways[room] = sum(self._count(after) for _, after in self._steps(room))
        return self._ways[room]
