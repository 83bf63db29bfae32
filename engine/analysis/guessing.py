"""Handing a seat's view of a line game to the core, which guesses the tiles that it can't see."""

from collections import Counter
from fractions import Fraction
from typing import TYPE_CHECKING

from dominolab.engine.analysis.hidden import NO_DEAL, slots_of
from dominolab.engine.line.core.lowering import Compiled, Lowered
from dominolab.engine.line.referee import LinePosition
from dominolab.engine.position import Position, event_of
from dominolab.engine.view import View
from dominolab.errors import IllegalSolution, InputError
from dominolab.solvers.bits import set_of
from dominolab.tiles import Tile

if TYPE_CHECKING:
    from dominolab.engine.line.core._small import Guesser, Moment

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
        self._slots = slots = [each for each in slots_of(view) for _ in range(each.size)]
        allowed = [sorted(compiled.places(each.tiles)) for each in slots]
        filled = zip(allowed, slots, _first_deal(allowed), strict=True)
        steps = [(_on_a_line(before), _on_a_line(after)) for before, after in view.steps()]
        choices = self._choices(steps) if learns else {}
        history = []
        for time, (before, after) in enumerate(steps):
            event = event_of(after)
            shown = event.seat, event.drawn, set_of(event.lacked)
            history.append((compiled.made(before, after), shown, choices.get(time)))
        self.guesser: Guesser = compiled.kernel.Guesser(
            compiled.core,
            compiled.lower(now),
            [(tiles, slot.seat, slot.since, tile) for tiles, slot, tile in filled],
            list(map(len, start.hands)),
            history,
            view.rng.getrandbits(64),
        )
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


def _first_deal(allowed: list[list[int]]) -> list[int]:
    """Return a different tile for each slot, out of those that it allows, by augmenting paths."""
    slot_of: dict[int, int] = {}

    def fill(slot: int, tried: set[int]) -> bool:
        for tile in sorted(allowed[slot], key=slot_of.__contains__):
            if tile not in tried:
                tried.add(tile)
                if tile not in slot_of or fill(slot_of[tile], tried):
                    slot_of[tile] = slot
                    return True
        return False

    is_filled = all(fill(slot, set()) for slot in range(len(allowed)))
    if not is_filled or len(slot_of) < len({tile for tiles in allowed for tile in tiles}):
        raise IllegalSolution(NO_DEAL)
    return sorted(slot_of, key=slot_of.__getitem__)
