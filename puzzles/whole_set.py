"""Checking that a deal is one whole set, and naming the tile at fault when it is not."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from dominolab.errors import InputError, Place, listing
from dominolab.tiles import MAX_NUMBER, Tile, full_set, set_name, set_size


class _Repeat(InputError):
    """A tile that is typed twice. Only its `cause` says where in the text the first copy is, since
    the `reason` is also shown where there is no text."""

    with_first_place: str

    @property
    def cause(self) -> str:
        return self.with_first_place


def likely_top(tiles: Collection[Tile]) -> int:
    """Return the top whose set differs from these tiles the least, so a typo can't change it."""
    different = set(tiles)
    if different and different == _whole_set(highest := int(max(different).high)):
        return highest
    tops = sorted({tile.high for tile in different}, reverse=True) or [6]
    return min(tops, key=lambda top: set_size(top) - 2 * sum(t.high <= top for t in different))


def check_set(
    tiles: Sequence[Tile], top: int, places: Sequence[Place] = (), whole: bool = True
) -> None:
    """Raise InputError unless the tiles are of the set, each once, and if `whole` all of it."""
    if len(tiles) == set_size(top) and _whole_set(top) == set(tiles):
        return
    missing = sorted(set(full_set(top)) - set(tiles)) if whole else []
    lack = f"{listing(missing)} {'is' if len(missing) == 1 else 'are'} missing"
    and_lack = f", and {lack}" if missing else ""
    seen: dict[Tile, Place | None] = {}
    for index, tile in enumerate(tiles):
        place = places[index] if places else None
        if not 0 <= tile.low <= tile.high <= top:
            reason = f"{tile} is not in the {set_name(top)} set{and_lack}"
            raise InputError(reason, place, tiles=[tile])
        if tile in seen:
            repeat = _Repeat(f"{tile} is repeated{and_lack}", place, tiles=[tile])
            also = f" (it is also at {seen[tile]})" if places else ""
            repeat.with_first_place = f"{tile} is repeated{also}{and_lack}"
            raise repeat
        seen[tile] = place
    if missing:
        raise InputError(f"{lack} from this {set_name(top)} deal")


@lru_cache(maxsize=20)
def _whole_set(top: int) -> frozenset[Tile]:
    return frozenset(full_set(top)) if 0 <= top <= MAX_NUMBER else frozenset()
