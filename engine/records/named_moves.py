"""Moves with a player in front, as in `Anna: 6-3 on 6`. A Round holds `seat 1: 6-3 on 6`."""

import re
from collections.abc import Iterator

_MOVE_WORD = r"(?:on|out|the|lead|pass(?:es)?|knock|draws?|drew|gives?|row|to|in|at|and|r-?\d+c)"
_NO_TRAIN = r"(?<!\bon )(?<!\bon the )(?<!\bon train )(?!(?:own )?train\b)"
_NO_SIDE = r"(?!(?:left|right) (?!:))"
_NAME = rf"{_NO_TRAIN}{_NO_SIDE}(?!{_MOVE_WORD}(?:\b|\d))[^\W\d](?:[\w' .()]|-(?!\d)){{0,24}}?"
_PLAYER = re.compile(rf"(?i)(?<![^\s,;])({_NAME}) ?:")


def by_player(line: str) -> Iterator[tuple[str | None, str]]:
    """Cut a line of moves at each name. Yield each name, or None, with the text after it.

    >>> list(by_player("6-6, Bob: 6-3 on 6"))
    [(None, '6-6'), ('Bob', '6-3 on 6')]
    """
    start, *parts = _PLAYER.split(line) if ":" in line else [line]
    if not parts:
        yield None, line
    elif start.strip(" \t,;"):
        yield None, start.strip(" \t,;")
    for name, text in zip(parts[::2], parts[1::2], strict=True):
        yield name, text.strip(" \t,;")


def with_seat(seat: int, move: str) -> str:
    return f"seat {seat}: {move}"


def without_seat(text: str) -> tuple[int | None, str]:
    """Return the seat in front of a move, or None if there is none, and the move itself."""
    found = re.match(r"(?i)\s*seat ([0-9]{1,2}) ?:\s*", text)
    return (int(found[1]), text[found.end() :]) if found else (None, text)
