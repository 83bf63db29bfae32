"""The picture of any puzzle or result."""

from collections.abc import Callable
from typing import Any

from dominolab.errors import InputError, sentence
from dominolab.pictures.figures import (
    boards,
    concentration,
    dominosa,
    games,
    hands,
    pips,
    solo,
    squared,
)
from dominolab.pictures.figures.arranging import captioned
from dominolab.pictures.figures.shapes import WHITE, Figure
from dominolab.puzzles import Board, Dominosa, Layout, Pips, Squared
from dominolab.solvers.tilings import answers as tilings

_LAYOUTS: dict[type, Callable[[Any, Layout], Figure]] = {
    Dominosa: lambda _, layout: _draw_layout(layout),
    Pips: pips.draw_layout,
    Squared: squared.draw_layout,
}


def _draw_tiling(answer: tilings.Answer) -> Figure:
    if layout := answer.layout:
        return _LAYOUTS[type(answer.puzzle)](answer.puzzle, layout)
    return captioned(sentence(f"{answer.status}: {answer.reason}"), draw(answer.puzzle))


def _draw_layout(layout: Layout) -> Figure:
    numbers = layout.numbers
    return boards.on_board(Board(tuple(numbers)), boards.laid(layout.dominoes, numbers, WHITE))


_FIGURES: dict[type, Any] = {tilings.Answer: _draw_tiling, Layout: _draw_layout}
for _module in (concentration, dominosa, games, hands, pips, solo, squared):
    _FIGURES.update(_module.FIGURES)


def draw(value: object) -> Figure:
    """A result with no picture of its own, such as a generated puzzle, shows its `puzzle`."""
    for kind in type(value).__mro__:
        if kind in _FIGURES:
            figure: Figure = _FIGURES[kind](value)
            return figure
    if not hasattr(value, "puzzle"):
        raise InputError(f"there is no picture of a {type(value).__name__}")
    return draw(value.puzzle)
