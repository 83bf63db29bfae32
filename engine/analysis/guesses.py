"""Handing a seat's view of a line game to the core, which guesses the tiles that it can't see."""

from collections import Counter
from fractions import Fraction
from typing import TYPE_CHECKING

from dominolab.bits import set_of
from dominolab.engine.analysis.core.lowering import Compiled, Lowered
from dominolab.engine.analysis.hidden import Star, star_of
from dominolab.engine.line.referee import LinePosition
from dominolab.engine.line.table import End
from dominolab.engine.position import Position, event_of
from dominolab.engine.slots import NO_DEAL, first_deal, slots_of
from dominolab.engine.view import View
from dominolab.errors import IllegalSolution, InputError, SearchLimit
from dominolab.tiles import Tile

if TYPE_CHECKING:
    from dominolab.engine.analysis.core._small import Guesser, Moment

_TRIES = 20  # to move each hidden tile, between two deals that should be independent


class Guesses:
    """The core's `guesser` for a view, and the seat's `moves` under the core's numbers. Unless it
    `learns` from what the others chose, every deal that fits is as likely as any other."""

    def __init__(self, view: View, learns: bool = False) -> None:
        now = _on_a_line(view.position)
        if None in now.hands[view.seat]:
            raise InputError(f"this needs all of seat {view.seat}'s hand")
        self.view, self.compiled = view, Compiled.of(now)
        compiled, start = self.compiled, view.history[0][0] if view.history else now
        slots = slots_of(view.positions)
        deal = first_deal(slots, {*now.unseen(), *(tile for each in slots for tile in each.tiles)})
        if deal is None or len(deal) < sum(each.size for each in slots):
            raise IllegalSolution(NO_DEAL)
        tiles = sorted(deal, key=deal.__getitem__)
        self._slots = [slots[deal[tile]] for tile in tiles]
        filled = [
            (sorted(compiled.places(slot.tiles)), slot.seat, slot.since, compiled.index[tile])
            for tile, slot in zip(tiles, self._slots, strict=True)
        ]
        steps = [(_on_a_line(before), _on_a_line(after)) for before, after in view.steps()]
        choices = self._choices(steps) if learns else {}
        history = []
        for time, (before, after) in enumerate(steps):
            event = event_of(after)
            shown = event.seat, event.drawn, set_of(event.lacked)
            history.append((compiled.made(before, after), shown, choices.get(time)))
        sizes, seed = list(map(len, start.hands)), view.rng.getrandbits(64)
        try:
            self.guesser: Guesser = compiled.kernel.Guesser(
                compiled.core, compiled.lower(now), filled, sizes, history, _told(view), seed
            )
        except LookupError:
            raise SearchLimit("no deal turned up that fits the teams and the table") from None
        self.moves = compiled.legal_moves(now) if view.moves else {}
        self.guesser.places(0 if learns else 10 * _TRIES)  # to forget the first deal

    def _choices(self, steps: list[tuple[LinePosition, LinePosition]]) -> dict[int, Lowered]:
        """Return the positions in which another seat laid a tile, as many as the core can hold."""
        times = [
            time
            for time, (before, after) in enumerate(steps)
            if event_of(after).seat != self.view.seat and after.table != before.table
        ]
        return {
            time: self.compiled.lower(steps[time][0])._replace(player=event_of(steps[time][1]).seat)
            for time in times[-self.compiled.kernel.MAX_CHOICES :]
        }

    def deal(self) -> "Moment":
        """Return the core's state in another deal."""
        return self.guesser.deal(_TRIES)

    def chances(self, deals: int) -> dict[Tile, tuple[Fraction, ...]]:
        """Return each unseen tile's share of so many deals in each hand."""
        seats, seen = [slot.seat for slot in self._slots], Counter[tuple[int, int | None]]()
        for _ in range(deals):
            seen.update(zip(self.guesser.places(_TRIES), seats, strict=True))
        now, index = self.view.position, self.compiled.index
        return {
            tile: tuple(Fraction(seen[index[tile], seat], deals) for seat in range(len(now.hands)))
            for tile in now.unseen()
        }


def _on_a_line(position: Position) -> LinePosition:
    if not isinstance(position, LinePosition):
        raise InputError(f"this is for the games with a line, and {position.rules.name} has none")
    return position


def _told(view: View) -> dict[str, int]:
    """Return what everyone knows about the deal as a whole, under the names of the core's Told."""
    now, star = _on_a_line(view.position), star_of(view)
    empty = empty_arms(now)
    if empty and view.moves and not now.table.open_ends()[0].urgent:  # then no arm can be waiting
        rest = sum(empty[0].number in tile for tile in now.unseen())
        star, empty = Star(empty[0].number, rest, rest), []
    return star._asdict() | {
        "number": empty[0].number if empty else star.number,
        "empty_arms": len(empty),
        "by_weight": has_teams_by_weight(view),
        "own_pips": sum(tile.pips for tile in view.positions[0].hands[view.seat] if tile),
    }


def empty_arms(now: LinePosition) -> list[End]:
    """Return the arms of the lead that hold up the play only if an unknown hand has a tile."""
    arms = [end for end in now.table.ends if end.tile in now.laid()[:1]]
    is_star = any(end.urgent for end in arms) or now.table.doubtful_arms(now.rules)
    return [end for end in arms if is_star and not end.urgent]


def has_teams_by_weight(view: View) -> bool:
    """Tell whether the teams have been announced, and so say something about the opening hands."""
    start = view.positions[0]
    is_dealt = len(start.laid()) == (start.rules.lead == "centre")
    return start.rules.teams == "heaviest" and len(set(start.sides)) == 2 and is_dealt
