"""Fitting the usual layouts of 0 to 12 pips to the pips seen on both sides of a bar.

Lengths are in bar lengths, x along the bar and y away from it. Makers space their pips differently
and a camera slants them, so every likely grid is tried, with one grid for both halves.
"""

from typing import NamedTuple

import numpy as np

from dominolab.vision.tiles.bars import Array

TOP = 12
UNIT = 36  # pixels to a bar length, in a patch
WIDE, LONG = 36, 64  # pixels from the middle of a patch to its sides and to its ends
SHAPE = 2 * LONG + 1, 2 * WIDE + 1
PATCH_Y, PATCH_X = (np.indices(SHAPE) - np.array([LONG, WIDE])[:, None, None]) / UNIT

# Each may also be turned or mirrored.
_DRAWINGS = """
    ...  .../.o./...  o../.../..o  o../.o./..o  o.o/.../o.o  o.o/.o./o.o  o.o/o.o/o.o
    o.o/ooo/o.o  ooo/o.o/ooo  ooo/ooo/ooo  ooo/o.o/o.o/ooo  o.o/ooo/ooo/o.o  ooo/ooo/ooo/ooo
    ooo/.../o.o/.o./o.o/.../ooo
"""


def _layouts() -> list[frozenset[tuple[float, float]]]:
    layouts = set()
    for drawing in _DRAWINGS.split():
        rows = drawing.split("/")
        heights = np.linspace(-1, 1, len(rows)).round(2).tolist()
        pips = [
            (x, y)
            for y, row in zip(heights, rows, strict=True)
            for x, mark in zip((-1, 0, 1), row, strict=True)
            if mark == "o"
        ]
        for _ in range(2):
            pips = [(-y, x) for x, y in pips]
            layouts.add(frozenset(pips))
    return sorted(layouts, key=lambda layout: (len(layout), sorted(layout)))


_LAYOUTS = _layouts()
_SITES = sorted(set().union(*_LAYOUTS))
_USES = np.array([[site in layout for site in _SITES] for layout in _LAYOUTS], np.float32)
_COUNTS = np.array([len(layout) for layout in _LAYOUTS])

# A grid is its middle's distance from the bar, its reach along the bar and away from it, its slant
# and its shift along the bar.
_MIDDLE, _REACH, _DEPTH, _SLANT, _SHIFT = (
    each.reshape(len(each), -1)
    for each in np.meshgrid(
        np.geomspace(0.46, 1.0, 13),
        np.geomspace(0.27, 0.58, 8),
        (0.44, 0.52, 0.6, 0.68),
        (-0.2, -0.1, 0, 0.1, 0.2),
        (-0.04, 0.04),
        indexing="ij",
    )
)
_DEPTH = _DEPTH * _MIDDLE
_ODDNESS = (
    4 * np.log(_REACH / _DEPTH) ** 2
    + 2 * np.log(_MIDDLE / 0.65) ** 2
    + 2 * np.log(_DEPTH / _MIDDLE / 0.56) ** 2
    + 12 * _SLANT**2
)


def _pixels(x: Array, y: Array) -> Array:
    rows = np.rint(y * UNIT + LONG).clip(0, 2 * LONG).astype(np.intp)
    return np.asarray(rows * SHAPE[1] + np.rint(x * UNIT + WIDE).clip(0, 2 * WIDE).astype(np.intp))


def _sites(side: int) -> tuple[Array, Array]:
    across, away = np.array(_SITES).T[:, :, None, None]
    y = side * (_MIDDLE + away * _DEPTH)
    return across * _REACH + _SHIFT + _SLANT * y, y


_SIDES = (-1, 1)
_POINTS = [_sites(side) for side in _SIDES]
_PIXELS = [_pixels(*points).reshape(len(_SITES), -1) for points in _POINTS]


class Fit(NamedTuple):
    """The best layouts. `costs[half, n]` is how much worse n pips fit that half than the best
    number: about 1 for each clear pip that is wrong. `pips` are the places of the best ones."""

    costs: Array
    pips: Array
    reach: float  # of the outer pips, along the bar
    depth: float  # of the outer pips, away from the bar
    middle: float
    slant: float


def fit_layouts(seen: Array, usual: Array | None = None) -> Fit:
    """Fit both halves to `seen`, which has a row (x, y, clearness from 0 to 1) for each pip.

    `usual` is the reach and the depth of the other tiles in the photo, if they are known.
    """
    oddness = _ODDNESS
    if usual is not None:
        unusual = np.log(_REACH / usual[0]) ** 2 + np.log((_MIDDLE + _DEPTH) / usual[1]) ** 2
        oddness = oddness + 30 * unusual + 20 * _SLANT**2
    near = np.zeros(SHAPE, np.float32)
    strays = np.zeros((2, *_MIDDLE.shape), np.float32)
    for x, y, clearness in seen:
        apart = ((PATCH_X - x) ** 2 + (PATCH_Y - y) ** 2) / 0.105**2
        near = np.maximum(near, clearness / (1 + apart**2))
        inside = (abs(x - _SLANT[0] * y) < _REACH[0] + 0.1) & (abs(y) < _MIDDLE + _DEPTH + 0.1)
        strays[int(y > 0)] += 0.5 * clearness * inside
    worth = (2 * near - 0.8).astype(np.float32).ravel()
    scores = np.array([_USES @ worth[pixels] for pixels in _PIXELS])
    scores = scores.reshape(2, len(_LAYOUTS), *_MIDDLE.shape)
    scores -= (strays + oddness.astype(np.float32) / 2)[:, None]
    best = scores.max(axis=1)
    # In perspective one half is a little longer than the other.
    padded = np.pad(best, ((0, 0), (1, 1), (0, 0)), constant_values=-99)
    loose = np.maximum(best, np.maximum(padded[:, 2:], padded[:, :-2]) - 0.1)
    row, column = np.unravel_index((loose[0] + loose[1]).argmax(), _MIDDLE.shape)
    costs, pips = np.full((2, TOP + 1), np.inf), []
    for half in range(2):
        totals = (scores[half] + loose[1 - half]).reshape(len(_LAYOUTS), -1)
        np.minimum.at(costs[half], _COUNTS, totals.max() - totals.max(axis=1))
        layout, grid = np.unravel_index(totals.argmax(), totals.shape)
        points = np.array([each.reshape(len(_SITES), -1)[:, grid] for each in _POINTS[half]]).T
        pips.append(points[_USES[layout] > 0])
    reach, depth, middle, slant = (
        float(each[row, column]) for each in (_REACH, _DEPTH, _MIDDLE, _SLANT)
    )
    return Fit(costs, np.vstack(pips), reach, middle + depth, middle, slant)
