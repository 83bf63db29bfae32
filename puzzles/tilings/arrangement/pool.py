"""Reading the pool of an arrangement: whole sets, listed tiles and copies, less some."""

import re
from collections import Counter

from dominolab.errors import InputError, Place, in_range, quote
from dominolab.notation import highest_number, read_tile, scan
from dominolab.settings import suggestion
from dominolab.tiles import Tile

MAX_TOP = 18
MAX_POOL = 10_000  # tiles, with their copies

_COPIES = r"(?<![\w-])([0-9]{1,9}) *[xX×*] *"
_SET = r"([0-9]{1,9}) *(?:\.\.+|…) *([0-9]{1,9})"


def read_pool(text: str) -> Counter[Tile]:
    """Read tiles such as '2x1..3 18x0-1 2-5'. An error's place is within `text`.

    >>> read_pool("2x0..1, 0-1")[Tile(0, 1)]
    3
    """
    pool, copies = Counter[Tile](), None
    for at, part in _parts(text):
        try:
            if found := re.fullmatch(_COPIES, part):
                copies = in_range("the number of copies", int(found[1]), 1, MAX_POOL)
                continue
            tiles = _tiles(part)
        except InputError as error:
            raise InputError(error.cause, Place(1, at)) from None
        for tile in tiles if re.fullmatch(_SET, part) else tiles[:1]:  # the tiles that are copied
            pool[tile] += (copies or 1) - 1
        pool.update(tiles)
        copies = None
        if pool.total() > MAX_POOL:
            raise InputError(f"a pool has at most {MAX_POOL:,} tiles", Place(1, at))
    if copies:
        raise InputError("expected a tile or a set after the copies", Place(1, len(text)))
    return pool


def without(pool: Counter[Tile], text: str) -> Counter[Tile]:
    """Return a pool less the tiles that a text lists. 'doubles' stands for all of those."""
    rest, has_doubles = re.subn(r"(?i)\bdoubles\b", " " * 7, text)
    gone = read_pool(rest)
    for tile, copies in (gone - pool).items():
        has = pool[tile] or "none"
        raise InputError(f"{pool[tile] + copies}x{tile} can't be taken out: the pool has {has}")
    left = pool - gone
    return Counter({tile: n for tile, n in left.items() if not (has_doubles and tile.is_double)})


def _parts(text: str) -> list[tuple[int, str]]:
    """Cut a text into numbers of copies, sets, and the stretches between, each with its column."""
    cuts = {at for found in re.finditer(f"{_COPIES}|{_SET}", text) for at in found.span()}
    starts = sorted({0, *cuts})
    parts = zip(starts, [*starts[1:], len(text)], strict=True)
    return [
        (start + 1, text[start:stop]) for start, stop in parts if text[start:stop].strip(" ,;\n")
    ]


def _tiles(text: str) -> list[Tile]:
    if found := re.fullmatch(_SET, text):
        high = in_range("a set's highest number", int(found[2]), 0, MAX_TOP)
        numbers = range(in_range("a set's lowest number", int(found[1]), 0, high), high + 1)
        return [Tile(a, b) for a in numbers for b in numbers if a <= b]
    tokens = list(scan(text.replace("\n", " ")))
    for token in tokens:
        if token.text.isalpha():
            advice = suggestion(token.text, ["doubles"]) if token.text[0] in "dD" else ""
            cause = f"expected a tile such as 2-5 or a set such as 0..6, not {quote(token.text)}"
            raise InputError(cause + advice)
    tiles = [read_tile(token, highest_number(tokens)).tile for token in tokens]
    in_range("a tile's number", max((tile.high for tile in tiles), default=0), 0, MAX_TOP)
    return tiles
