"""A move in a Solo game, and the ways to write a list of them."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from dominolab.errors import InputError, in_range, quote
from dominolab.notation import Token, decode, numbered_lines, parse_tile, read_tile, scan
from dominolab.tiles import MAX_NUMBER, Tile

MAX_MOVES = 500

_PRINTED = r"(?m)^ *\d+\. .*\] .*(starts the line|, at the (left|right))"
_FILLER = r"(?i)\d+[.:]?|[-/]|->|the|at|from|then|end|starts|line|moves:"


class Move(NamedTuple):
    """Laying `tile` on the end that shows `on`; the first tile of a line is on None.

    `row` counts from 1. The checker works out an `on` or a `row` that is left out.
    """

    tile: Tile
    on: int | None = None
    row: int | None = None

    def __str__(self) -> str:
        return str(self.tile) if self.on is None else f"{self.tile} on {self.on}"


def read_moves(value: object) -> list[Move]:
    """Read moves from text, or from a list of texts, Move values, tiles or JSON objects.

    >>> print(*read_moves("3-6, 6-1 on 6"), sep="; ")
    3-6; 1-6 on 6
    """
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
            raise InputError(f"move {len(moves) + 1}: {error.cause}") from None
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
            if moves and (word == "on" or previous == "from"):
                moves[-1] = moves[-1]._replace(**{word: number})  # type: ignore[arg-type]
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
    """From 10 up, a bare move number can't be told from a tile."""
    return token.number == number and token.turned is None


def _read_item(item: object) -> list[Move]:
    if isinstance(item, Move):
        return [item._replace(tile=Tile.of(*item.tile))]
    if isinstance(item, str):
        return read_moves(item)
    if isinstance(item, tuple | list) and len(item) == 2:
        return [Move(Tile.of(*(in_range("a half", half, 0, MAX_NUMBER) for half in item)))]
    if isinstance(item, Mapping) and isinstance(tile := item.get("tile"), str):
        on, row = (
            None if item.get(key) is None else in_range(f'"{key}"', item[key], 0, MAX_NUMBER)
            for key in ("on", "row")
        )
        return [Move(parse_tile(tile), on, row)]
    raise InputError(f"expected a move such as '6-1 on 6', not {quote(item)}")


def _check_length(moves: list[Move]) -> None:
    if len(moves) > MAX_MOVES:
        raise InputError(f"there are more than {MAX_MOVES} moves")
