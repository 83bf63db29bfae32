"""Reading a line that someone claims, and checking it against the tiles that it should use."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from dominolab.errors import IllegalSolution, InputError, in_range, listing, quote
from dominolab.lines import pieces, straighten
from dominolab.notation import count_words, decode, parse_turned
from dominolab.puzzles.claims import Claims
from dominolab.puzzles.lines.grammar import MAX_LINE_LENGTH
from dominolab.puzzles.lines.hand import MAX_TILES, check_tile_count
from dominolab.tiles import MAX_NUMBER, Line, Tile, Turned, odd_numbers


def read_line(value: object) -> list[Turned]:
    """Read a claimed line: text, or a list of texts or pairs."""
    if isinstance(value, list | tuple):
        check_tile_count(len(value))
    if isinstance(value, list | tuple) and all(isinstance(tile, str) for tile in value):
        try:
            return _read_tiles(" ".join(value))
        except InputError as error:  # its place would be one in the joined text
            raise InputError(f"in the line, {error.cause}") from None
    if isinstance(value, str | bytes):
        return _read_tiles(re.sub("#.*", "", decode(value)))
    if isinstance(value, list | tuple) and all(
        isinstance(t, list | tuple) and len(t) == 2 for t in value
    ):
        return [Turned(*(in_range("a half", half, 0, MAX_NUMBER) for half in t)) for t in value]
    raise InputError(f"expected a line of tiles, not {quote(value)}")


def _read_tiles(text: str) -> list[Turned]:
    check_tile_count(max(len(text) // 20, count_words(text[:MAX_LINE_LENGTH], MAX_TILES)))
    return parse_turned(text)


def check_line(
    claim: Iterable[tuple[int, int]],
    tiles: Iterable[Tile],
    whole: bool = True,
    turn: bool = False,
    start: int | None = None,
) -> Line:
    """Return the line, or raise IllegalSolution unless it joins up from these tiles, and if
    `whole` from all of them. With `turn`, a tile may be written backwards."""
    line, left = tuple(Turned(*halves) for halves in claim), Counter(tiles)
    if turn:
        joined = straighten(line, start)
        line = (*joined, *line[len(joined) :])
    for number, turned in enumerate(line, 1):
        if not left[turned.tile]:
            fault = "is used too often" if turned.tile in left else "is not one of the tiles"
            raise IllegalSolution(f"tile {number}: {turned} {fault}")
        if number > 1 and turned.left != (end := line[number - 2].right):
            raise IllegalSolution(f"tile {number}: {turned} does not join the open {end}")
        left[turned.tile] -= 1
    if whole and left.total():
        raise IllegalSolution(f"the line leaves out {listing(left.elements())}")
    return line


def possible_ends(tiles: Sequence[Tile]) -> list[tuple[int, int]]:
    """Return each pair of ends, the lower first, that a line of all the tiles can have."""
    odd = odd_numbers(tiles)
    if len(odd) > 2 or len(pieces(tiles)) != 1:
        return []
    return [(odd[0], odd[1])] if odd else [(n, n) for n in sorted({n for t in tiles for n in t})]


def check_tiles_under(key: str, claims: Claims, tiles: Iterable[Tile], what: str) -> None:
    """Check the tiles that a record lists under `key`, if it does."""
    if claims.has(key) and sorted(t.tile for t in read_line(claims.record[key])) != sorted(tiles):
        raise IllegalSolution(f'"{key}" is not the tiles that are {what}')
    claims.tick(key)
