"""Finding the tiles in the tray, and counting their pips."""

from collections.abc import Collection
from typing import NamedTuple

import cv2
import numpy as np

from dominolab.puzzles.tilings.board import Cell
from dominolab.vision import Pixels
from dominolab.vision.pips.lattice import Array, Lattice, resized

_HALF = 48  # the side of half a tile, in pixels, once it is cut out
_WHITES = (185, 205, 160, 130, 220)  # levels of grey that may part a tile's face from its outline


class Bounds(NamedTuple):
    left: int
    top: int
    width: int
    height: int


class TrayTile(NamedTuple):
    """`clear` says that the pips of both halves lie as they do on a tile."""

    box: Bounds
    halves: tuple[int, int]
    clear: bool


def find_tiles(pixels: Pixels, lattice: Lattice, cells: Collection[Cell]) -> list[TrayTile]:
    """Return the tiles in reading order. Blurred outlines are tried at several levels of grey,
    until there is a tile for every two cells."""
    grey = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY)
    boxes: list[Bounds] = []
    for white in _WHITES:
        faces = _faces(grey, white, lattice, cells)
        boxes = max(faces, boxes, key=lambda each: -abs(2 * len(each) - len(cells)))
        if 2 * len(boxes) == len(cells):
            break
    return [_tile(grey, box) for box in _in_reading_order(boxes)]


def _faces(grey: Array, white: int, lattice: Lattice, cells: Collection[Cell]) -> list[Bounds]:
    """Return the largest set of white oblongs of one size that lie clear of the board."""
    _, _, stats, _ = cv2.connectedComponentsWithStats(
        (grey > white).astype(np.uint8), connectivity=4
    )
    rows, columns = zip(*cells, strict=True)
    left, top = lattice.corner(min(rows), min(columns))
    right, bottom = lattice.corner(max(rows) + 1, max(columns) + 1)
    long, short = stats[:, 2:4].max(axis=1), stats[:, 2:4].min(axis=1)
    x, y = (stats[:, :2] + stats[:, 2:4] / 2).T
    oblong = (long > 1.6 * short) & (long < 2.6 * short) & (stats[:, 4] > 0.6 * long * short)
    sized = (long > max(0.5 * lattice.pitch, 16)) & (long < 4 * lattice.pitch)
    clear = (y > bottom) | (y > top) & ((x < left) | (x > right))
    boxes = [Bounds(*map(int, each[:4])) for each in stats[oblong & sized & clear][:300]]
    alike = ([b for b in boxes if abs(max(b[2:]) / max(a[2:]) - 1) < 0.08] for a in boxes)
    return max(alike, key=len, default=[])


def _in_reading_order(boxes: list[Bounds]) -> list[Bounds]:
    rows: list[list[Bounds]] = []
    for box in sorted(boxes, key=lambda box: box.top + box.height / 2):
        if not rows or box.top + box.height / 2 > rows[-1][0].top + rows[-1][0].height:
            rows.append([])
        rows[-1].append(box)
    return [box for row in rows for box in sorted(row)]


def _tile(grey: Array, box: Bounds) -> TrayTile:
    face = grey[box.top : box.top + box.height, box.left : box.left + box.width]
    face = resized(face if box.width > box.height else face.T, 2 * _HALF, _HALF)
    darkness = 1 - face.astype(np.float32) / max(float(np.percentile(face, 75)), 1)
    (a, a_clear), (b, b_clear) = _pips(darkness[:, :_HALF]), _pips(darkness[:, _HALF:])
    return TrayTile(box, (a, b), a_clear and b_clear)


def _pips(darkness: Array) -> tuple[int, bool]:
    """Count the dark spots on half a tile, and say whether they are alike and balanced."""
    blurred = cv2.GaussianBlur(darkness, (0, 0), 2.2)
    tops = (blurred == cv2.dilate(blurred, np.ones((9, 9), np.uint8))) & (blurred > 0.25)
    tops[:6] = tops[-6:] = tops[:, :5] = tops[:, -5:] = False
    joined = cv2.dilate(tops.astype(np.uint8), np.ones((5, 5), np.uint8))
    spots = cv2.connectedComponentsWithStats(joined)[3][1:]
    if not len(spots):
        return 0, bool(blurred[10:-10, 10:-10].max() < 0.15)
    centre = spots.mean(axis=0)
    opposite = np.linalg.norm(spots[:, None] + spots - 2 * centre, axis=2).min(axis=1)
    balanced = opposite.max() < 4 and np.abs(centre - _HALF / 2).max() < 5
    alike = blurred[tops].min() > 0.7 * blurred[tops].max()
    return min(len(spots), 6), bool(balanced and alike and len(spots) <= 6)
