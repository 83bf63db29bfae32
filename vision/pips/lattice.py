"""Finding the lattice of a Pips board, from its badges and its edges.

A badge is a diamond of strong colour, centred on a corner of a cell. Their size gives the size of
a cell roughly. Their places, and the lines between cells, give it exactly.
"""

from typing import Any, NamedTuple, TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray

from dominolab.puzzles.tilings.board import Cell
from dominolab.vision import Pixels

Array: TypeAlias = NDArray[Any]

SIDE = 96  # of a cell, in pixels, once it is cut out
BADGE = 0.42  # from the centre of a badge to its tips, in cells
_RADIUS = 8  # of a badge, in pixels, while it is looked for


class Lattice(NamedTuple):
    """Square cells, `pitch` pixels wide. Cell (0, 0) has its upper left corner at `left`, `top`."""

    left: float
    top: float
    pitch: float

    def corner(self, row: float, column: float) -> tuple[float, float]:
        return self.left + column * self.pitch, self.top + row * self.pitch

    def cell_at(self, x: float, y: float) -> Cell:
        return int((y - self.top) // self.pitch), int((x - self.left) // self.pitch)

    def cut(self, pixels: Pixels, row: float, column: float, side: int = SIDE) -> Array:
        """Return the square of one cell's size that starts at a row and a column."""
        size = round(self.pitch)
        x, y = self.corner(row + 0.5, column + 0.5)
        square = cv2.getRectSubPix(pixels, (size, size), (x - 0.5, y - 0.5))
        return resized(square, side, side)


def resized(image: Array, width: int, height: int) -> Array:
    method = cv2.INTER_AREA if width < image.shape[1] else cv2.INTER_CUBIC
    return cv2.resize(image, (max(width, 1), max(height, 1)), interpolation=method)


def strong_colour(pixels: Array) -> Array:
    """Return 255 where the colour is as strong as a badge's, and 0 elsewhere."""
    return cv2.inRange(cv2.cvtColor(pixels, cv2.COLOR_RGB2HSV), (0, 125, 60), (180, 255, 255))


def steps_from_centre(size: int) -> Array:
    """Return each pixel's distance across plus its distance down from the middle of a square."""
    away = np.abs(np.arange(size) - (size - 1) / 2)
    steps: Array = away[:, None] + away
    return steps


def find_lattice(pixels: Pixels) -> tuple[Lattice, list[Cell]] | None:
    """Return the lattice and the cells whose badges gave it, or None if there are no badges."""
    centres, radius = _diamonds(strong_colour(pixels))
    if not len(centres):
        return None
    low = np.maximum(centres.min(axis=0) - 7 * radius, 0).astype(int)
    high = (centres.max(axis=0) + 2 * radius).astype(int)
    grey = cv2.cvtColor(pixels[low[1] : high[1], low[0] : high[0]], cv2.COLOR_RGB2GRAY)
    pitches = radius / BADGE * np.geomspace(0.8, 1.25, 400)[:, None]
    fit, origins = np.zeros(len(pitches)), []
    for axis in (0, 1):
        phase = np.exp(2j * np.pi * centres[:, axis] / pitches).mean(axis=1)
        origin = np.angle(phase) / (2 * np.pi) * pitches[:, 0]
        edges = np.minimum(np.abs(np.diff(grey.astype(np.int16), axis=1 - axis)), 20).sum(axis)
        places = low[axis] + 1 + np.arange(len(edges))
        waves = np.cos(2 * np.pi * (places - origin[:, None]) / pitches)
        fit += np.abs(phase) + waves @ (edges - edges.mean()) / max(edges.sum(), 1)
        origins.append(origin)
    best = int(fit.argmax())
    lattice = Lattice(float(origins[0][best]), float(origins[1][best]), float(pitches[best, 0]))
    return lattice, [lattice.cell_at(x, y) for x, y in centres - lattice.pitch / 2]


def _diamonds(strong: Array) -> tuple[Array, float]:
    """Return the centres and the radius of the diamonds, at the size where they show best."""
    size = 4 * _RADIUS + 1
    steps = steps_from_centre(size) / _RADIUS
    rim, around = (steps > 0.55) & (steps < 0.95), (steps > 1.1) & (steps < 1.45)
    kernel = (rim / rim.sum() - around / around.sum()).astype(np.float32) / 255
    height, width = strong.shape
    best, found = 0.0, (np.empty((0, 2)), 0.0)
    radius = max(6.0, (height * width) ** 0.5 / 150)
    while radius < min(height, width) / 5:
        if radius > 2 * _RADIUS * width / strong.shape[1]:
            strong = resized(strong, strong.shape[1] // 2, len(strong) // 2)
        small = resized(strong, round(width * _RADIUS / radius), round(height * _RADIUS / radius))
        left, top, across, down = cv2.boundingRect(small)
        if across:
            part = np.pad(small[top : top + down, left : left + across], 2).astype(np.float32)
            likeness = cv2.filter2D(part, -1, kernel, borderType=cv2.BORDER_CONSTANT)
            tops = likeness == cv2.dilate(likeness, np.ones((2 * _RADIUS + 1,) * 2, np.uint8))
            rows, columns = np.nonzero(tops & (likeness > 0.45))
            if (total := float((likeness[rows, columns] ** 4).sum()) * radius**2) > best:
                scale = width / small.shape[1], height / len(small)
                centres = (np.column_stack([columns + left, rows + top]) - 1.5) * scale
                best, found = total, (centres[:200], radius)
        radius *= 1.12
    return found
