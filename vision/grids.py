"""Finding square grids of printed numbers in a screenshot.

A mark is a connected patch of ink, dark on light or light on dark. Marks of one height that stand
side by side make a word, and words at equal steps across and down make a grid. So the lines of a
grid, if it has any, play no part.
"""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple, TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray

from dominolab.puzzles.tilings.board import Cell

Array: TypeAlias = NDArray[Any]

_LEVELS = (128, 176, 88)  # of grey, at which to part ink from paper
_HEIGHTS_TRIED = 14
_MOST_MARKS = 4000  # of one height; more are text or noise
_FEWEST_CELLS = 6


class Grid(NamedTuple):
    """The `cells` in which a word was found. Lengths are in pixels."""

    cells: frozenset[Cell]
    x: float  # of the middle of the cell (0, 0)
    y: float
    step: float
    digit: float  # the height of one

    @property
    def shape(self) -> tuple[int, int]:
        return max(r for r, _ in self.cells) + 1, max(c for _, c in self.cells) + 1

    def point(self, row: float, column: float) -> tuple[float, float]:
        return self.x + column * self.step, self.y + row * self.step


def find_grids(grey: Array) -> list[Grid]:
    """Return what may be grids, the largest first. One grid may be found several times."""
    grids: list[Grid] = []
    for level in _LEVELS:
        marks = np.concatenate([_marks(grey < level), _marks(grey >= level)])
        for height in _common_heights(marks[:, 3]):
            alike = marks[np.abs(marks[:, 3] - height) <= _slack(height)]
            if _FEWEST_CELLS <= len(alike) <= _MOST_MARKS:
                grids += _grids(_words(alike, height), height)
    return sorted(grids, key=lambda grid: -len(grid.cells))


def _marks(ink: Array) -> Array:
    """Return the left, top, width and height of each mark that has the shape of a digit or two."""
    boxes = cv2.connectedComponentsWithStats(ink.astype(np.uint8))[2][1:, :4]
    width, height = boxes[:, 2], boxes[:, 3]
    marks: Array = boxes[(height >= 7) & (width >= 0.15 * height) & (width <= 2 * height)]
    return marks


def _slack(height: float) -> float:
    return max(1, 0.08 * height)


def _common_heights(heights: Array) -> list[int]:
    common: list[int] = []
    for height, _ in Counter(heights.tolist()).most_common():
        if all(abs(height - other) > _slack(other) / 2 for other in common):
            common.append(height)
    return common[:_HEIGHTS_TRIED]


def _words(marks: Array, height: int) -> Array:
    """Join the marks that stand side by side, and return the middle of each word."""
    words = np.empty((0, 4))  # left, top, right and bottom
    for left, top, width, tall in marks[np.argsort(marks[:, 0])]:
        beside = (np.abs(words[:, 1] - top) < height / 4) & (left - words[:, 2] < height * 0.55)
        if beside.any():
            words[beside, 2] = left + width
        else:
            words = np.vstack([words, [left, top, left + width, top + tall]])
    return (words[:, :2] + words[:, 2:] - 1) / 2


def _grids(middles: Array, height: int) -> Iterator[Grid]:
    across, down = (each[None, :] - each[:, None] for each in middles.astype(np.float32).T)
    right = np.where((np.abs(down) < height / 4) & (across > 0), across, np.inf).min(axis=1)
    below = np.where((np.abs(across) < height / 3) & (down > 0), down, np.inf).min(axis=1)
    is_square = (below > 1.5 * height) & (below < 5 * height) & np.isclose(right, below, rtol=0.12)
    if not is_square.any():
        return
    step = float(np.median(below[is_square]))
    lengths = np.abs(across), np.abs(down)
    linked = (np.abs(np.maximum(*lengths) - step) < step / 7) & (np.minimum(*lengths) < step / 8)
    left = set(range(len(middles)))
    while left:
        queue = [left.pop()]
        cells = {queue[0]: (0, 0)}
        for word in queue:
            row, column = cells[word]
            for other in left.intersection(np.flatnonzero(linked[word]).tolist()):
                rows, columns = round(down[word, other] / step), round(across[word, other] / step)
                cells[other] = row + rows, column + columns
                left.remove(other)
                queue.append(other)
        places = np.array(list(cells.values()))
        if len(cells) >= _FEWEST_CELLS and np.ptp(places, axis=0).all():
            yield _fitted(places - places.min(axis=0), middles[list(cells)], height)


def _fitted(cells: Array, middles: Array, height: int) -> Grid:
    """Return the grid whose cells lie nearest to these middles, by least squares."""
    places = cells[:, ::-1] - cells[:, ::-1].mean(axis=0)
    step = float((places * middles).sum() / (places * places).sum())
    x, y = (middles - step * cells[:, ::-1]).mean(axis=0).tolist()
    return Grid(frozenset((r, c) for r, c in cells.tolist()), x, y, step, height)
