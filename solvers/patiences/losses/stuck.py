"""What play has to offer the stuck tiles of a lost position, in words."""

from collections.abc import Sequence
from typing import NamedTuple

from dominolab.errors import listing
from dominolab.puzzles.patiences.moves import State, Tiles
from dominolab.puzzles.patiences.rules import Rules
from dominolab.tiles import Tile


class Stuck(NamedTuple):
    """A stuck tile, and what play has to offer it once the other stuck tiles have gone.

    If it `is_freed` at all, these are the `ends` that are ever open meanwhile, or its `neighbours`
    in a row. Nothing is known of a row in which no removal is forced, as its positions are never
    visited.
    """

    tile: Tile
    is_freed: bool
    ends: tuple[int, ...]
    neighbours: Tiles


def say_stuck(rules: Rules, state: State, stuck: Sequence[Stuck]) -> str:
    """Say why no stuck tile can be the last of them to go."""
    if len(stuck) == 1:
        return _why_it_stays(rules, state, stuck[0])
    tiles = [each.tile for each in stuck]
    if len(stuck) > 3 or (rules.row and not any(each.is_freed for each in stuck)):
        if len(stuck) == 2:
            return f"either {tiles[0]} or {tiles[1]} can go, but not both"
        return f"any {len(stuck) - 1} of {listing(tiles, 91)} can go, but not all {len(stuck)}"
    gone = "laid" if rules.moves == ("lay",) else "gone"
    return "; ".join(
        f"with {listing(tile for tile in tiles if tile != each.tile)} {gone}, "
        + _why_it_stays(rules, state, each)
        for each in stuck
    )


def _why_it_stays(rules: Rules, state: State, stuck: Stuck) -> str:
    tile, is_freed, ends, neighbours = stuck
    if not (is_freed or rules.refill) and any(each.tile == tile for each in state.stock):
        return f"no play empties the hand that comes before {tile}"
    if not is_freed:
        return f"play always stops before {tile} comes free"
    if rules.row:
        return _why_it_stays_in_row(rules, state.tiles, tile, neighbours)
    facts = [f"the ends show only {listing(ends, 13, 'or')}"] if ends else []
    if "remove-sum" in rules.moves:
        wanted = [total - tile.pips for total in rules.totals if total >= tile.pips]
        facts.append(
            f"no other free tile has {listing(wanted, 99, 'or')} pip{'s' * (wanted != [1])}"
            if wanted
            else "it has too many pips for a pair"
        )
    return f"whenever {tile} is free, {' and '.join(facts)}"


def _why_it_stays_in_row(rules: Rules, row: Tiles, tile: Tile, neighbours: Tiles) -> str:
    at = row.index(tile)
    sides = [
        f"{listing(met, 55, 'or')} {side} it"
        for side, part in (("before", row[:at]), ("after", row[at + 1 :]))
        if (met := [other for other in part if other in neighbours])
    ]
    if not sides:
        return f"{tile} stands alone"
    never = "fits into a removal"
    if rules.moves == ("remove-between",):
        never = "comes between two that share a number"
        never = never if len(sides) == 2 else "makes three with a number in common"
    return f"{tile} only ever has {' and '.join(sides)}, and never {never}"
