"""Where the tiles that one seat can't see may be, given all that it has seen.

The ways to fill the slots of `engine.slots` are counted exactly, a tile at a time.
"""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from math import prod
from random import Random
from typing import NamedTuple

from dominolab.engine.line.referee import LinePosition
from dominolab.engine.position import Position
from dominolab.engine.slots import NO_DEAL, slots_of
from dominolab.engine.view import View
from dominolab.errors import IllegalSolution
from dominolab.search import Deadline
from dominolab.tiles import Tile

Room = tuple[int, ...]  # the slots left in each group


class Star(NamedTuple):
    """What the arms of a leading double show: from `fewest` to `most` tiles of the stock have its
    `number`. Without drawing, it gets no more arms than tiles were dealt for them."""

    number: int
    fewest: int
    most: int


def star_of(view: View) -> Star:
    """Return what the lead's arms show, which in most games is nothing."""
    now, rules = view.position, view.position.rules
    nothing = Star(0, 0, rules.top + 1)
    if not isinstance(now, LinePosition) or not rules.lead_arms or rules.draw != "never":
        return nothing
    if not now.laid() or not (lead := now.laid()[0]).is_double:
        return nothing
    ends = [*now.table.ends, *(link.on for link in now.table.links)]
    arms = [end for end in ends if end and end.tile == lead]
    sure = sum(end.urgent for end in arms)
    if rules.last_tile_only or not sure:  # the table no longer shows all the arms
        return nothing
    fewest = rules.top - len(arms) if len(arms) < rules.lead_arms else 0
    return Star(lead.low, fewest, rules.top - sure)


class FittingDeals:
    """The deals that fit a seat's view. Counting them takes about so many `states`. Teams that go
    by the weight of the hands are not taken into account."""

    def __init__(self, view: View, deadline: Deadline) -> None:
        self._now, self._seat, self._deadline = view.position, view.seat, deadline
        self.unseen = view.position.unseen()
        groups: Counter[tuple[int | None, frozenset[Tile]]] = Counter()
        for slots in slots_of(view.positions):
            groups[slots.seat, frozenset(slots.tiles)] += slots.size
        kept = [group for group in groups if groups[group]]
        self._seats, self._room = [owner for owner, _ in kept], tuple(groups[g] for g in kept)
        self._star = star = star_of(view)
        self._tiles = sorted({*self.unseen, *(tile for _, tiles in kept for tile in tiles)})
        self._tiles.sort(key=lambda tile: star.number not in tile)
        self._for_arms = sum(star.number in tile for tile in self._tiles)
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
        deal = self._deal(rng.randrange(self.count()))
        return deal._with(stock=tuple(rng.sample(deal.stock, len(deal.stock))))

    def every(self) -> Iterator[Position]:
        """Yield the position in each deal. The stock is in no particular order."""
        return map(self._deal, range(self.count()))

    def _deal(self, number: int) -> Position:
        piles: dict[int | None, list[Tile]] = {s: [] for s in (None, *range(len(self._now.hands)))}
        room, unseen = self._room, set(self.unseen)
        for tile in self._tiles:
            for group, room in self._steps(room):  # noqa: B007, B020 - the last ones are kept
                if number < self._ways[room]:
                    break
                number -= self._ways[room]
            if tile in unseen:
                piles[self._seats[group]].append(tile)
        own = self._now.hands[self._seat]
        hands = tuple(
            own if s == self._seat else tuple(piles[s]) for s in range(len(self._now.hands))
        )
        return self._now._with(hands=hands, stock=tuple(piles[None]))

    def _steps(self, room: Room) -> Iterator[tuple[int, Room]]:
        """Yield each group that the next tile may go to, with the room that this leaves."""
        for group in self._fits[len(self._tiles) - sum(room)]:
            after = (*room[:group], room[group] - 1, *room[group + 1 :])
            if room[group] and self._fits_star(after):
                yield group, after

    def _count(self, room: Room) -> int:
        if room not in self._ways:
            self._deadline.check()
            self._ways[room] = sum(self._count(after) for _, after in self._steps(room))
        return self._ways[room]

    def _fits_star(self, room: Room) -> bool:
        """Tell whether the stock has as many tiles for the arms as it should. They come first."""
        if len(self._tiles) - sum(room) != self._for_arms:
            return True
        filled = zip(self._seats, self._room, room, strict=True)
        in_stock = sum(whole - left for seat, whole, left in filled if seat is None)
        return self._star.fewest <= in_stock <= self._star.most
