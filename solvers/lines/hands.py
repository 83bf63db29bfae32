"""Listing all the hands of a small size that go in one line."""

from dataclasses import replace

from dominolab.puzzles.copies import form_of
from dominolab.puzzles.lines.chain import Chain
from dominolab.search import Deadline
from dominolab.solvers.chain import hand_size
from dominolab.tiles import Tile

_MOST_TRIED = 10_000  # hands, which take a second or two


def every_hand(deadline: Deadline, tiles: int | None = None, top: int = 6) -> list[Chain] | None:
    """Return one of each hand of so many tiles from a set, bar renumbered ones, or None if there
    are too many. Lines grow a tile at a time, at the end that is kept as their `start`.

    >>> [str(hand) for hand in every_hand(Deadline(), tiles=2)]
    ['0-0 0-1', '0-1 1-2']
    """
    lines, tried = [Chain((), start=0)], 0
    for _ in range(hand_size(tiles, top)):
        longer = {}
        for line in lines:
            deadline.check()
            unused = max((tile.high for tile in line.tiles), default=0) + 1
            for number in range(min(unused, top) + 1):
                if (tile := Tile.of(line.start or 0, number)) not in line.tiles:
                    grown = Chain(tuple(sorted((*line.tiles, tile))), start=number)
                    longer[form_of(grown)] = grown
                    tried += 1
            if tried > _MOST_TRIED:
                return None
        lines = list(longer.values())
    hands = [replace(line, start=None) for line in reversed(lines)]
    return sorted({form_of(hand): hand for hand in hands}.values(), key=str)
