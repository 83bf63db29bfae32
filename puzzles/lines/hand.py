"""A hand: any tiles, with repeats allowed, up to a limit on their number."""

from collections.abc import Iterable
from itertools import islice

from dominolab.errors import InputError, Place, in_range, quote
from dominolab.tiles import MAX_NUMBER, Tile

MAX_TILES = 200_000
TOO_MANY = "a hand holds at most {:,} tiles"


def check_tile_count(tiles: int, place: Place | None = None) -> None:
    if tiles > MAX_TILES:
        raise InputError(TOO_MANY.format(MAX_TILES), place)


def as_tiles(tiles: Iterable[tuple[int, int]], top: int = MAX_NUMBER) -> tuple[Tile, ...]:
    """Return pairs of numbers as tiles. Raise InputError if they are too many, or above `top`."""
    pairs: list[tuple[int, ...]] = list(map(tuple, islice(tiles, MAX_TILES + 1)))
    check_tile_count(len(pairs))
    tile_of: dict[tuple[int, ...], Tile] = {}
    for pair in dict.fromkeys(pairs):
        if len(pair) != 2 or isinstance(pair[0], str):
            raise InputError(f"expected a pair of numbers, not {quote(pair)}; see parse_tiles")
        name = "each half of {}-{}".format(*pair)
        tile_of[pair] = Tile.of(*(in_range(name, half, 0, top) for half in pair))
    return tuple(map(tile_of.__getitem__, pairs))
