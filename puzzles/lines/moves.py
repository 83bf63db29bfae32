"""A move that lays a tile on an end of a line, and the ways to write one or a list of them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from dominolab.errors import InputError, in_range, quote
from dominolab.json_output import Record, to_json
from dominolab.notation import Token, decode, numbered_lines, parse_tile, read_tile, scan
from dominolab.tiles import MAX_NUMBER, Tile, are_tiles, as_tile

MAX_MOVES = 500

_PRINTED = r"(?m)^ *\d+\. .*\] .*(starts the line|, at the (left|right))"
_FILLER = r"(?i)\d+[.:]?|[-/]|->|the|at|from|then|end|starts|line|moves:"

_TILE = r"\[?\d\d?[-|:]\d\d?\]?"
_AS_IN_PLAY = rf"(?:{_TILE}|(?:row ?)?\d\d?)(?: on \d\d?)?(?: ?(?:left|right|l|r))?(?!\w)"
_LONE_NUMBER = r"(?<![^\s;])(?<!on )(?:\d|row ?\d\d?) *(?:[,;]\s|$)"


class Move(NamedTuple):
    """Laying `tile` on the end that shows `on`; the first tile of a line is on None.

    `row` counts from 1. The checker works out an `on` or a `row` that is left out.
    """

    tile: Tile
    on: int | None = None
    row: int | None = None

    @property
    def where(self) -> str:
        """The words of the move that follow its tile."""
        return "" if self.on is None else f"on {self.on}"

    def __str__(self) -> str:
        return f"{self.tile} {self.where}".rstrip()

    def to_record(self) -> Record:
        """Return the move as JSON, which has no `row` in a game without rows."""
        return _record(*self).copy()


@lru_cache(maxsize=10_000, typed=True)
def _record(tile: Tile, on: int | None, row: int | None) -> dict[str, object]:
    record = {"tile": to_json(tile), "on": to_json(on)}
    return record if row is None else record | {"row": to_json(row)}


shared_move = lru_cache(maxsize=10_000, typed=True)(Move)  # a look-up is quicker than a new Move


def fault_at_ends(tile: Tile, on: int | None, ends: Sequence[int]) -> str | None:
    """Say why a tile can't join the end that shows `on`, or any open end if that is None."""
    if not ends:
        return None if on is None else f"{tile} starts the line, so it can't go on a {on}"
    if len(ends) == 1:
        if on not in (None, ends[0]):
            return f"the line goes on only from the open {ends[0]}, not from a {on}"
        return None if ends[0] in tile else f"{tile} does not match the open {ends[0]}"
    if not set(tile) & set(ends):
        return f"{tile} matches neither end ({ends[0]} and {ends[1]})"
    if on not in (None, *ends):
        return f"no end shows {on}; the ends are {ends[0]} and {ends[1]}"
    return None if on in (None, *tile) else f"{tile} has no {on}"


def with_end(move: Move, ends: Sequence[int], is_last: bool) -> Move:
    """Fill in the end that a move's tile matches. Raise InputError if it matches two different
    ends, unless it is the last tile, when the choice no longer matters."""
    if move.on is not None or not ends:
        return move
    fits = sorted(set(move.tile) & set(ends))
    if len(fits) > 1 and not is_last:
        choice = " or ".join(f"'{move.tile} on {end}'" for end in fits)
        raise InputError(f"{move.tile} fits both ends: write {choice}")
    return move._replace(on=fits[0])


def read_typed_move(text: str, ends: Sequence[int], choices: Sequence[Tile | None] = ()) -> Move:
    """Read a tile, or its number among `choices`, perhaps with `on N`, `left` or `right`.

    >>> print(read_typed_move("2 l", (6, 1), [Tile(0, 0), Tile(1, 6)]))
    1-6 on 6
    """
    typed = decode(text).strip().lower()
    side = re.search(r"(?<![a-z])(l|left|r|right)$", typed)
    typed = typed[: side.start()].strip() if side else typed
    picked = re.fullmatch(r"(row)? ?(\d\d?)( on .*)?", typed)
    if (
        choices
        and picked
        and (picked[1] or len(picked[2]) == 1 or 9 < int(picked[2]) <= len(choices))
    ):
        if not (tile := dict(enumerate(choices, 1)).get(int(picked[2]))):
            raise InputError(f"there is no tile at {picked[2]}")
        typed = f"{tile}{picked[3] or ''}"
    try:
        (move,) = read_moves(typed)
    except ValueError:
        raise InputError(
            f"expected a move such as '6-1' or '6-1 on 6', not {quote(text)}"
        ) from None
    if not side or not ends:
        return move
    name, end = ("right", ends[-1]) if side[0].startswith("r") else ("left", ends[0])
    if move.on not in (None, end):
        raise InputError(f"the {name} end shows {end}, not {move.on}")
    return move._replace(on=end)


def is_as_in_play(text: str) -> bool:
    """Tell whether lower-case text is just one tile or number, with any end or side."""
    return bool(re.fullmatch(_AS_IN_PLAY, text))


def split_as_in_play(text: str) -> list[str] | None:
    """Cut text into moves for `read_typed_move`, if it names rows, held tiles or sides as in play.
    Return None for any other text, which `read_moves` reads without knowing the position.

    >>> split_as_in_play("2 3l, 6-1 r"), split_as_in_play("1 3-6 2 6-1")
    (['2', '3l', '6-1 r'], None)
    """
    if len(text) > 20 * MAX_MOVES:
        return None
    text = re.sub("#.*", "", text).lower().strip()
    if re.sub(_AS_IN_PLAY, "", text).strip(",; \t\r\n"):
        return None
    with suppress(InputError):
        read_moves(text)
        if not re.search(_LONE_NUMBER, text):  # which would pass for the number of a move
            return None
    return re.findall(_AS_IN_PLAY, text)


def check_sides_are_clear(typed: Sequence[str]) -> None:
    """Raise InputError if moves name a side of a line that they begin with the higher half first.
    A first tile lies with its lower half at the left, and the player may have it the other way."""
    halves = [int(half) for half in re.findall(r"\d+", typed[0])]
    if halves != sorted(halves) and any(text.endswith(("l", "r", "t")) for text in typed):
        first = Tile.of(*halves[:2])
        raise InputError(
            f"the first tile lies as {first}: write it so, or name the end by its number"
        )


def read_moves(value: object) -> list[Move]:
    """Read moves from text, or from a list of texts, Move values, tiles or JSON objects.

    >>> print(*read_moves("3-6, 6-1 on 6"), sep="; ")
    3-6; 1-6 on 6
    """
    if type(value) is list and {*map(type, value)} <= {Move} and are_tiles([m[0] for m in value]):
        _check_length(value)
        return list(value)
    if isinstance(value, str | bytes):
        text = decode(value)
        in_range("the length of the moves' text", len(text), 0, 400 * MAX_MOVES)
        printed = re.search(_PRINTED, text)  # by solve, between a heading and the line
        lines = (
            each for each in numbered_lines(text) if not printed or re.match(_PRINTED, each[1])
        )
        return moves_from(t for number, line in lines for t in scan(line.partition("#")[0], number))
    if isinstance(value, Mapping) or not isinstance(value, Iterable):
        raise InputError(f"expected a list of moves, not {quote(value)}")
    moves: list[Move] = []
    for item in value:
        try:
            moves += _read_item(item)
        except InputError as error:
            raise error.of_move(len(moves) + 1) from None
        _check_length(moves)
    return moves


def moves_from(tokens: Iterable[Token]) -> list[Move]:
    """Read tiles, each with an optional `row N` before it and `on N` or `from row N` after it."""
    moves: list[Move] = []
    words, row, previous = iter(tokens), None, ""
    for token in words:
        word = token.text.lower()
        if word in ("on", "row"):
            following = next((t for t in words if t.text.lower() != "the"), token)
            number = following._replace(text=following.text.rstrip(":.")).number
            if number is None or (word == "on" and not moves):
                raise InputError("expected a move such as '6-1 on 6' or 'row 2 6-1'", token.place)
            if word == "on":
                moves[-1] = moves[-1]._replace(on=number)
            elif moves and previous == "from":
                moves[-1] = moves[-1]._replace(row=number)
            else:
                row = number
        elif word in ("left", "right"):  # which is which depends on how the first tile was turned
            if not moves or moves[-1].on is None:
                raise InputError("name the end by its number, as in '6-1 on 6'", token.place)
        elif _is_numbering(token, len(moves) + 1):
            pass
        elif word.isdecimal() or not re.fullmatch(_FILLER, word):
            moves.append(Move(read_tile(token).tile, row=row))
            row = None
            _check_length(moves)
        previous = word
    return moves


def _is_numbering(token: Token, number: int) -> bool:
    """Tell whether a word is this move's number. From 10 up it is read as a tile instead."""
    return token.number == number and token.turned is None


def _read_item(item: object) -> list[Move]:
    if isinstance(item, Move):
        tile = as_tile(item.tile)
        return [item if tile is item.tile else item._replace(tile=tile)]
    if isinstance(item, str):
        return read_moves(item)
    if isinstance(item, tuple | list) and len(item) == 2:
        return [Move(Tile.of(*(in_range("a half", half, 0, MAX_NUMBER) for half in item)))]
    if isinstance(item, Mapping) and isinstance(text := item.get("tile"), str):
        on, row = (
            None if item.get(key) is None else in_range(f'"{key}"', item[key], 0, MAX_NUMBER)
            for key in ("on", "row")
        )
        return [Move(parse_tile(text), on, row)]
    raise InputError(f"expected a move such as '6-1 on 6', not {quote(item)}")


def _check_length(moves: list[Move]) -> None:
    if len(moves) > MAX_MOVES:
        raise InputError(f"there are more than {MAX_MOVES} moves")
