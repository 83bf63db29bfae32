"""The tiles on the table, and their open ends: a line, with any spinner, star or feet."""

from typing import NamedTuple

from dominolab.engine.rules import Rules
from dominolab.tiles import Tile, Turned


class End(NamedTuple):
    """A place for one tile, on the half of `tile` that shows `number`."""

    number: int
    tile: Tile
    halves: int = 1  # how many halves it adds to the count: none, one, or a double's two
    late: bool = False  # it opens once the other ends of its tile are covered
    urgent: bool = False  # it must be covered before any end that is not


class Link(NamedTuple):
    """A laid tile, with its left half towards the tile that it joins. The lead joins none."""

    turned: Turned
    on: End | None


class Table(NamedTuple):
    links: tuple[Link, ...] = ()
    ends: tuple[End, ...] = ()
    spinner: Tile | None = None

    @property
    def total(self) -> int:
        """What the ends add up to. A leading double counts once, though two ends are on it."""
        doubles = {end.tile for end in self.ends if end.halves == 2}
        return sum(e.number for e in self.ends if e.halves == 1) + sum(t.pips for t in doubles)

    def open_ends(self) -> list[End]:
        """Return the ends that may take a tile now."""
        if urgent := [end for end in self.ends if end.urgent]:
            return urgent
        waiting = self.spinner and any(e.tile == self.spinner and not e.late for e in self.ends)
        return [end for end in self.ends if not (end.late and waiting)]

    def effect(self, end: End, rules: Rules) -> tuple[int, int, bool]:
        """Two open ends with the same effect are one choice."""
        opens_more = end.tile == self.spinner and not end.late
        return end.number, end.halves * (rules.scoring != "none"), opens_more

    def lead(self, tile: Tile, rules: Rules, arms: int, sure: int) -> "Table":
        """Start with a tile. A double has `arms` arms, if any, of which `sure` are urgent."""
        link = Link(Turned(*tile), None)
        if tile.is_double and arms:
            return Table(
                (link,), tuple(End(tile.low, tile, 2, urgent=at < sure) for at in range(arms))
            )
        return Table((link,), *self._ends_of(tile, tuple(tile), rules))

    def lay(self, tile: Tile, end: End, out: int, rules: Rules) -> "Table":
        """Put a tile on an open end, with the half `out` outward."""
        at = self.ends.index(end)
        others = () if rules.last_tile_only else self.ends[:at] + self.ends[at + 1 :]
        links = (*self.links, Link(Turned(tile.other(out), out), end))
        if tile.is_double and rules.foot:
            return Table(
                links, others + (End(out, tile, 2, urgent=True),) * rules.foot, self.spinner
            )
        ends, spinner = self._ends_of(tile, (out,), rules)
        return Table(links, others + ends, spinner)

    def _ends_of(
        self, tile: Tile, outward: tuple[int, ...], rules: Rules
    ) -> tuple[tuple[End, ...], Tile | None]:
        spins = not self.links if rules.spinner == "lead" else tile.is_double and not self.spinner
        if rules.spinner == "none" or not spins:
            return tuple([End(n, tile, 1 + tile.is_double) for n in outward]), self.spinner
        first, later = (0, 1) if rules.spinner == "sniff" else (1 + tile.is_double, 0)
        ends = [End(n, tile, first) for n in outward] + [End(n, tile, later, True) for n in tile]
        return tuple(ends), tile


def is_wild(tile: Tile, rules: Rules) -> bool:
    return rules.matching == "sum" and tile.pips in (0, rules.top + 1)


def outward_halves(tile: Tile, number: int, rules: Rules) -> list[int]:
    """Return the half that stays open for each way in which the tile goes on this number."""
    if rules.matching == "sum":
        if is_wild(tile, rules):
            return sorted(set(tile))
        number = rules.top + 1 - number
    return [tile.other(number)] if number in tile else []
