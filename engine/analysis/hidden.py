"""Where the tiles that one seat can't see may be, given all that it has seen.

Each unseen tile fills a *slot*: a place in a dealt hand, a draw, or a place in the stock. A pass or
a forced draw rules the fitting tiles out of the slots that the player held then. Every way to fill
the slots is one deal, and they are counted exactly, a tile at a time.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from random import Random

from dominolab.engine.line.leading import RANKS
from dominolab.engine.line.moves import Draw, Lay
from dominolab.engine.line.referee import LinePosition
from dominolab.engine.position import Move, Position
from dominolab.errors import IllegalSolution, SearchLimit
from dominolab.search import Deadline
from dominolab.tiles import Tile

_MAX_STATES = 1_000_000

Room = tuple[int, ...]  # the slots left in each group


@dataclass
class _Slots:
    seat: int | None  # None for the stock
    size: int
    tiles: set[Tile]  # those that may have come into these slots


class Deals:
    """The deals that fit a seat's view. Of the other hands it reads only their sizes."""

    def __init__(
        self, history: list[tuple[Position, Move]], now: Position, seat: int, deadline: Deadline
    ) -> None:
        self._now, self._seat, self._deadline = now, seat, deadline
        seen = {*now.laid(), *now.hands[seat]}
        self.unseen = [tile for tile in now.tiles_of(now.rules) if tile not in seen]
        groups: Counter[tuple[int | None, frozenset[Tile]]] = Counter()
        for slots in self._slots(history):
            groups[slots.seat, frozenset(slots.tiles)] += slots.size
        kept = [group for group in groups if groups[group]]
        self._seats, self._room = [owner for owner, _ in kept], tuple(groups[g] for g in kept)
        self._tiles = sorted({*self.unseen, *(tile for _, tiles in kept for tile in tiles)})
        self._fits = [[at for at, (_, may) in enumerate(kept) if t in may] for t in self._tiles]
        self._ways: dict[Room, int] = {(0,) * len(kept): 1}
        if sum(self._room) != len(self._tiles) or not self._count(self._room):
            raise IllegalSolution("no deal of the unseen tiles fits these moves")

    def chances(self) -> dict[Tile, tuple[Fraction, ...]]:
        """Return each unseen tile's chance of being in each hand."""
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
        whole = self._ways[self._room]
        return {t: tuple(Fraction(ways, whole) for ways in totals[t]) for t in self.unseen}

    def sample(self, rng: Random) -> Position:
        """Return the position in one of the deals, each as likely as any other."""
        piles: dict[int | None, list[Tile]] = {s: [] for s in (None, *range(len(self._now.hands)))}
        room, unseen = self._room, set(self.unseen)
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
            if len(self._ways) > _MAX_STATES:
                raise SearchLimit("there have been too many draws to weigh up the hidden hands")
            self._ways[room] = sum(self._count(after) for _, after in self._steps(room))
        return self._ways[room]

    def _slots(self, history: list[tuple[Position, Move]]) -> list[_Slots]:
        positions = [*(position for position, _ in history), self._now]
        others = [seat for seat in range(len(self._now.hands)) if seat != self._seat]
        held = {seat: set(self.unseen) for seat in range(len(self._now.hands))}
        for (before, move), after in zip(history, positions[1:], strict=True):
            held[before._seat_of(move)].update(after.laid()[len(before.laid()) :])
        dealt = [_Slots(s, len(positions[0].hands[s]), set(held[s])) for s in others]
        slots = [*dealt, _Slots(None, len(self._now.stock), set(self.unseen))]
        if (
            (rank := RANKS.get(self._now.rules.lead))
            and self._now.laid()
            and not positions[0].laid()
        ):
            for each in dealt:  # nobody was dealt a better lead
                each.tiles = {t for t in each.tiles if rank(t) <= rank(self._now.laid()[0])}
        for (before, move), after in zip(history, positions[1:], strict=True):
            if (seat := before._seat_of(move)) == self._seat:
                continue
            laid = after.laid()[len(before.laid()) :]
            held[seat] -= set(laid)
            lacking = _lacking(before, move, after, held[seat])
            for each in slots:
                each.tiles -= lacking if each.seat == seat else set()
            drawn = len(after.hands[seat]) - len(before.hands[seat]) + len(laid)
            if drawn:
                slots.append(_Slots(seat, drawn, set(held[seat])))
        return slots


def _lacking(before: Position, move: Move, after: Position, tiles: set[Tile]) -> set[Tile]:
    """Return those of the tiles that this move shows its player not to hold."""
    if not isinstance(before, LinePosition) or not isinstance(after, LinePosition):
        return set()
    rules = before.rules
    if isinstance(move, Lay):
        stuck = rules.turn == "run" and not after.again
    elif isinstance(move, Draw):
        stuck = before.drew or not rules.free_draw
    else:
        stuck = not before.again or rules.turn == "run"
    return {tile for tile in tiles if after._fitting((tile,))} if stuck else set()
