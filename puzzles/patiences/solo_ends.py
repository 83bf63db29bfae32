"""Reading `ends:`, which stands for a Solo line whose tiles are not typed."""

from itertools import chain

from dominolab.errors import InputError, Place, in_range, listing
from dominolab.lines import whole_line
from dominolab.puzzles.patiences.solo import MAX_TOP
from dominolab.puzzles.text.grammar import Field
from dominolab.tiles import Line, Tile, ends_of, full_set, odd_numbers, set_name


def read_ends(ends: Field) -> tuple[int, int]:
    tokens = [token for token in ends.tokens if token.text.lower() not in ("and", "&")]
    match [tokens[0].turned] if len(tokens) == 1 else [token.number for token in tokens]:
        case [int(left), int(right)] | [(int(left), int(right))]:
            return left, right
    raise InputError("'ends:' takes two numbers, as in 'ends: 3 1'", ends.place)


def line_from_ends(
    tiles: list[Tile], ends: tuple[int, int], top: int | None, place: Place, pile: str, part: str
) -> Line:
    """Lay out the tiles that are not among `tiles`, which lie in `pile`.

    A message calls the place of one tile `part`. Double-six is tried first, if it can be meant.
    """
    highest = in_range("the highest number", max([*ends, *chain(*tiles)]), 0, MAX_TOP)
    tops = [max(6, highest), highest] if top is None else [top]
    gone = [sorted(set(full_set(each)) - set(tiles)) for each in tops]
    for laid in gone:
        if (line := whole_line(laid, ends[0])) and ends_of(line) == ends:
            return line
    odd = odd_numbers([*gone[0], ends])
    missing = [Tile(*odd)] if len(odd) == 2 and tuple(odd) in gone[0] else []
    clue = f"; is {missing[0]} missing from {part}?" if missing else ""
    cause = f"the {set_name(tops[0])} tiles not in {pile} make no line with ends {listing(ends)}"
    raise InputError(cause + clue, place, tiles=missing)


def check_ends(ends: Field, line: Line) -> None:
    """Raise InputError unless `ends:` agrees with the line that was typed as well."""
    if sorted(read_ends(ends)) != sorted(ends_of(line)):
        raise InputError("'ends:' are not the ends of 'line:'", ends.place)
