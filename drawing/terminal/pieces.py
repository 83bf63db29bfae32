"""Pieces of terminal drawings that several puzzles use."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import floor, log10
from typing import TYPE_CHECKING

from dominolab.drawing.terminal.style import is_coloured, paint_number, paint_verdict, width_of
from dominolab.search import Status

if TYPE_CHECKING:
    from fractions import Fraction

WIDTH = 80


def draw_tile(halves: tuple[int, int], digits: int = 1) -> str:
    return _tile_text(halves, digits, is_coloured())


def draw_tiles(tiles: Iterable[tuple[int, int]]) -> list[str]:
    in_colour = is_coloured()
    return [_tile_text(halves, 1, in_colour) for halves in tiles]


@lru_cache(maxsize=10_000)
def _tile_text(halves: tuple[int, int], digits: int, in_colour: bool) -> str:
    """`in_colour` only keeps the two forms of a tile apart in the cache."""
    a, b = halves
    return f"[{paint_number(f'{a:>{digits}}', a)}|{paint_number(f'{b:<{digits}}', b)}]"


def wrap(pieces: Iterable[str], indent: str = "  ") -> str:
    """Fill lines with pieces that must not be broken."""
    lines, used = [indent], len(indent)
    measure = width_of if is_coloured() else len
    for piece in pieces:
        if used + (width := measure(piece)) > WIDTH:
            lines.append(indent)
            used = len(indent)
        lines[-1] += piece
        used += width
    return "\n".join(map(str.rstrip, lines))


def draw_status(status: Status, reason: str | None) -> str:
    """Word an answer that has only its reason: 'Impossible: the tiles don't connect.'"""
    return f"{paint_verdict(status.capitalize(), status)}: {reason}."


def draw_line(line: Sequence[tuple[int, int]], indent: str = "  ") -> str:
    return wrap(draw_tiles(line), indent)


def one_in(chance: "Fraction | float") -> str:
    """Word a chance above zero as people weigh it: '1 in 6,369', or '37.5 %' if it is large."""
    return f"{float(chance) * 100:.3g} %" if chance * 10 > 1 else f"1 in {round(1 / chance):,}"


def draw_random_play(chance: "Fraction | float", exact: bool | None) -> str:
    """Word the chance that grades a fresh puzzle."""
    if not chance:
        return "random play hardly ever wins"
    return f"random play wins {'' if exact else 'about '}{one_in(chance)}"


def draw_chance(chance: "Fraction") -> str:
    return f"{chance} (about {one_in(chance)})" if 0 < chance < 1 else str(chance)


def draw_rate(rate: float, interval: tuple[float, float]) -> str:
    """Word a rate with its interval, rounded to two digits of the margin of error."""
    places = max(1, 1 - floor(log10(50 * (interval[1] - interval[0]) or 1)))
    middle, low, high = (f"{100 * each:.{places}f} %" for each in (rate, *interval))
    rare = f", or {one_in(rate)}" if 0 < rate < 0.01 else ""
    return f"{middle}{rare} (95 % interval {low} to {high})"


def draw_left(tiles: Iterable[tuple[int, int]]) -> list[str]:
    """Return the lines that list the tiles still to lay, or none if there is no such tile."""
    pieces = [f"{draw_tile(tile)} " for tile in tiles]
    return ["Left:", wrap(pieces)] if pieces else []


def hanging(text: str, indent: int = 2) -> str:
    """Fill a paragraph to the width, with its later lines indented, and cut no tile in two."""
    import textwrap  # slow to import, and most commands fill no paragraph

    return textwrap.fill(text, WIDTH, subsequent_indent=" " * indent, break_on_hyphens=False)
