"""Turning the lists, tiles and hands that a Python caller passes into plain tuples."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import TypeGuard

from dominolab.errors import InputError, in_range, quote
from dominolab.notation import parse_tile, parse_tiles
from dominolab.tiles import MAX_NUMBER, Tile


def as_tuple(name: str, value: object) -> tuple[object, ...]:
    """Return the items of a list, or of anything like one. Text is not a list."""
    items = None
    if isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping):
        with suppress(TypeError):  # a numpy array of no dimensions only claims to be iterable
            items = iter(value)
    if items is None:
        raise InputError(f"{name} must be a list, not {quote(value)}")
    return tuple(items)


def as_scores(name: str, value: object) -> tuple[int, ...] | None:
    if value is None:
        return None
    return tuple(in_range(f"each of {name}", n, -(10**9), 10**9) for n in as_tuple(name, value))


def as_tile(value: object) -> Tile:
    """Take a tile as text, or as a pair of numbers."""
    if isinstance(value, str):
        return parse_tile(value)
    if not isinstance(value, Iterable) or len(halves := as_tuple("a tile", value)) != 2:
        raise InputError(f"expected a tile such as '3-6' or (3, 6), not {quote(value)}")
    return Tile.of(*(in_range("a tile's half", half, 0, MAX_NUMBER) for half in halves))


def as_pile(name: str, value: object) -> tuple[Tile | None, ...] | None:
    """Take tiles as text or as a list. None stands for a tile, or a pile, that is not known."""
    if value is None:
        return None
    tiles = parse_tiles(value) if isinstance(value, str) else as_tuple(name, value)
    return tuple(tile if tile is None or _is_plain(tile) else as_tile(tile) for tile in tiles)


def as_hands(value: object) -> tuple[tuple[Tile | None, ...] | None, ...] | None:
    if value is None:
        return None
    return tuple(as_pile("a hand", hand) for hand in as_tuple("the hands", value))


def _is_plain(tile: object) -> TypeGuard[Tile]:
    """Tell whether a value is a Tile that needs no converting."""
    return type(tile) is Tile and type(tile.low) is type(tile.high) is int and tile.low <= tile.high
