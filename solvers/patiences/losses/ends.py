"""Why a game is lost in which each tile must be laid in its turn, as in Stack."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from dominolab.errors import listing, plural
from dominolab.puzzles.patiences.moves import State
from dominolab.puzzles.patiences.rules import Rules
from dominolab.tiles import Tile


class _Need(NamedTuple):
    """A `number` has run out of ends `by` some tile, unless one of the `givers` leaves it open."""

    number: int
    by: Tile
    givers: tuple[Tile, ...]


def is_laid_in_turn(rules: Rules) -> bool:
    return rules.moves == ("lay",) and rules.hand == 1 and rules.has_only_a_hand


def too_few_ends(rules: Rules, state: State) -> str | None:
    """Some numbers must be left open more often than there are tiles to do it.

    A tile that is no double takes an end from one of its numbers and gives one to the other. Count
    it as taking one from both, and giving two back to either. The game can be won just when each
    need can have a giver of its own, so this argument explains every loss.
    """
    tiles = list(state.tiles[: max(state.size - rules.may_be_left, 0)])
    if not tiles:
        return None
    ends = Counter(state.ends or tiles.pop(0))
    serves: dict[Tile, _Need] = {}
    for at, tile in enumerate(tiles):
        if not any(ends[half] or any(half in each for each in tiles[:at]) for half in tile):
            return f"no end and no tile before {tile} has {either(tile)}"
        for number in sorted(set(tile)):
            if not ends[number]:
                givers = tuple(t for t in tiles[: at + 1] if number in t and not t.is_double)
                need, tried = _Need(number, tile, givers), list[Tile]()
                if not _meet(need, serves, tried):
                    needs = [*(serves[giver] for giver in tried), need]
                    return _shortage(sorted(needs, key=lambda each: tiles.index(each.by)), tried)
                ends[number] += 2
            ends[number] -= not tile.is_double
    return None


def either(numbers: Iterable[int]) -> str:
    """Name some numbers as alternatives: 'a 2 or 5'."""
    ordered = sorted(set(numbers))
    return ("an " if ordered[0] in (8, 11) else "a ") + listing(ordered, 13, "or")


def _meet(need: _Need, serves: dict[Tile, _Need], tried: list[Tile]) -> bool:
    """Find a giver for a need, and if that one is taken, another for the need that it serves."""
    for giver in need.givers:
        if giver not in tried:
            tried.append(giver)
            if giver not in serves or _meet(serves[giver], serves, tried):
                serves[giver] = need
                return True
    return False


def _shortage(needs: list[_Need], givers: list[Tile]) -> str:
    counts, last = Counter(need.number for need in needs), {need.number: need.by for need in needs}
    parts = [
        f"the {number}s need {plural(count, 'new end')} by {last[number]}"
        if number == needs[0].number
        else f"the {number}s {count} by {last[number]}"
        for number, count in counts.items()
    ]
    return (
        f"{listing(parts, 13)}, but a tile opens just one end, and only "
        f"{plural(len(givers), 'tile')} can open any of these {len(needs)} in time: "
        f"{listing(sorted(givers), 55)}"
    )
