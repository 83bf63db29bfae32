"""Finding the cells of a Pips board, and grouping them into regions."""

from collections.abc import Collection, Iterator, Mapping
from itertools import product

import cv2
import numpy as np

from dominolab.pictures.reading import Pixels
from dominolab.pictures.reading.pips.lattice import SIDE, Array, Lattice
from dominolab.puzzles.board import Cell

_REACH = 4  # how many cells away another piece of the board may lie
_SAME_COLOUR = 11  # the most that a channel differs within one region
_MOST_CELLS = 200


def find_cells(pixels: Pixels, lattice: Lattice, seeds: Collection[Cell]) -> dict[Cell, Array]:
    """Return the colour of each flat, tinted square that can be reached from `seeds`."""
    height, width = pixels.shape[:2]
    colours: dict[Cell, Array] = {}
    pending, seen = list(seeds), set(seeds)
    while pending and len(colours) < _MOST_CELLS:
        row, column = cell = pending.pop()
        x, y = lattice.corner(row + 0.5, column + 0.5)
        if min(x, y, width - x, height - y) < lattice.pitch / 4:
            continue
        middle = lattice.cut(pixels, row, column, 24)[6:18, 6:18].reshape(-1, 3)
        colour = np.median(middle, axis=0)
        flat = (np.abs(middle - colour).max(axis=1) < 14).mean() > 0.75
        if flat and np.ptp(colour) > 4 and 90 < colour.mean() < 228:
            colours[cell] = colour
            steps = product(range(-_REACH, _REACH + 1), repeat=2)
            near = {(row + down, column + across) for down, across in steps} - seen
            seen |= near
            pending += near
    return colours


def is_beige(colour: Array) -> bool:
    """Say whether this is the colour of a cell that has no rule."""
    red, green, blue = colour
    return bool(red - green > max(4, 0.6 * (green - blue)) and green + 3 > blue > 0.7 * red)


def has_tile(pixels: Pixels, lattice: Lattice, cell: Cell) -> bool:
    """Say whether half a tile lies on a cell: it shows a pip, or is white in a dark frame."""
    square = lattice.cut(pixels, *cell)
    brightness = square.max(axis=2)
    ground = np.median(brightness)
    dark = (brightness < 0.6 * ground) & (np.ptp(square, axis=2) < 40)
    sides = (np.rot90(dark, turn)[: SIDE // 8, SIDE // 3 : -SIDE // 3] for turn in range(4))
    if ground > 225 and sum(side.any(axis=0).all() for side in sides) >= 3:
        return True
    _, _, spots, _ = cv2.connectedComponentsWithStats(dark.astype(np.uint8))
    return any(
        min(x, y, SIDE - x - width, SIDE - y - height) > 0.08 * SIDE
        and 0.1 * SIDE < min(width, height) <= max(width, height) < 0.3 * SIDE
        and area > 0.65 * width * height
        and np.median(brightness[y - 3 : y + height + 3, x - 3]) > 0.8 * ground
        for x, y, width, height, area in spots[1:]
    )


def find_regions(
    pixels: Pixels, lattice: Lattice, colours: Mapping[Cell, Array], badged: Collection[Cell]
) -> tuple[list[list[Cell]], set[Cell]]:
    """Return the groups of coloured cells, and the cells at which a border is unclear.

    Neighbours of one colour are joined, those with the plainest gap first, unless that would give
    a group two badges. So no threshold has to tell faint dashes from the gap within a region.
    """
    groups = {cell: [cell] for cell in colours if cell in badged or not is_beige(colours[cell])}
    gaps = sorted(
        (_dashes(pixels, lattice, a, b, colours[a]), a, b)
        for a, b in _neighbours(groups)
        if np.abs(colours[a] - colours[b]).max() <= _SAME_COLOUR
    )
    unclear: set[Cell] = set()
    for dashes, a, b in gaps:
        if groups[a] is groups[b]:
            continue
        joined = sorted(groups[a] + groups[b])
        apart = sum(cell in badged for cell in joined) > 1
        if not apart:
            groups.update(dict.fromkeys(joined, joined))
        if dashes < 25 if apart else dashes > 45:
            unclear |= {a, b}
    return [group for cell, group in sorted(groups.items()) if cell == group[0]], unclear


def _neighbours(cells: Collection[Cell]) -> Iterator[tuple[Cell, Cell]]:
    for row, column in cells:
        for other in (row, column + 1), (row + 1, column):
            if other in cells:
                yield (row, column), other


def _dashes(pixels: Pixels, lattice: Lattice, a: Cell, b: Cell, colour: Array) -> float:
    """Return how much darker than the cells the middle of the gap between them is, at most."""
    square = lattice.cut(pixels, (a[0] + b[0]) / 2, (a[1] + b[1]) / 2, 48)
    gap = (square if a[0] == b[0] else square.swapaxes(0, 1))[20:28, 18:30]
    return float(np.percentile((colour - gap).mean(axis=2), 96))
