"""Finding the cells of a Pips board, and grouping them into regions."""

from collections import deque
from collections.abc import Collection, Iterator, Mapping
from itertools import product, starmap

import cv2
import numpy as np

from dominolab.puzzles.tilings.board import Cell
from dominolab.vision import Pixels
from dominolab.vision.pips.lattice import SIDE, Array, Lattice

_REACH = 4  # how many cells away another piece of the board may lie
_SAME_COLOUR = 11  # the most that a channel differs within one region
_MOST_CELLS = 200


def find_cells(pixels: Pixels, lattice: Lattice, seeds: Collection[Cell]) -> dict[Cell, Array]:
    """Return the colour of each cell that can be reached from `seeds`. A piece of board with no
    seed in it must be all beige."""
    colours: dict[Cell, Array] = {}
    backdrops = _backdrops(pixels)
    pending, seen = deque(seeds), set(seeds)
    while pending and len(colours) < _MOST_CELLS:
        row, column = cell = pending.popleft()
        colour = _cell_colour(pixels, lattice, cell)
        if colour is None or any(np.abs(colour - each).max() < 4 for each in backdrops):
            continue
        colours[cell] = colour
        steps = product(range(-_REACH, _REACH + 1), repeat=2)
        near = {(row + down, column + across) for down, across in steps} - seen
        seen |= near
        pending += near
    pieces = {cell: {cell} for cell in colours}
    for a, b in _neighbours(colours):
        joined = pieces[a] | pieces[b]
        pieces.update(dict.fromkeys(joined, joined))
    return {
        cell: colours[cell]
        for cell, piece in pieces.items()
        if piece.intersection(seeds) or all(is_beige(colours[each]) for each in piece)
    }


def _backdrops(pixels: Pixels) -> list[Array]:
    """Return the colours that run along most of a side of the picture, as a desktop's does."""
    sides = pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]
    return [colour for side in sides if (colour := _flat_colour(side, 4)) is not None]


def _flat_colour(dots: Array, tolerance: int) -> Array | None:
    colour: Array = np.median(dots, axis=0)
    return colour if (np.abs(dots - colour).max(axis=1) < tolerance).mean() > 0.75 else None


def _cell_colour(pixels: Pixels, lattice: Lattice, cell: Cell) -> Array | None:
    """Return the colour of a square, if it is tinted, flat in the middle and has an edge."""
    height, width = pixels.shape[:2]
    x, y = lattice.corner(cell[0] + 0.5, cell[1] + 0.5)
    if min(x, y, width - x, height - y) < lattice.pitch / 4:
        return None
    square = lattice.cut(pixels, *cell, 24)
    colour = _flat_colour(square[6:18, 6:18].reshape(-1, 3), 20)
    if colour is None or np.ptp(colour) < 4 or not 70 < colour.mean() < 228:
        return None
    return colour if np.abs(square - colour).max() > 2 else None


def is_beige(colour: Array) -> bool:
    """Say whether this is the colour of a cell that has no rule."""
    red, green, blue = colour
    return bool(red - green > max(4, 0.6 * (green - blue)) and green + 3 > blue > 0.78 * red)


def has_tile(pixels: Pixels, lattice: Lattice, cell: Cell) -> bool:
    """Say whether half a tile lies on a cell: it shows a pip, or is white in a dark frame."""
    square = lattice.cut(pixels, *cell)
    brightness = square.max(axis=2)
    ground = float(np.median(brightness))

    def black(image: Array) -> Array:
        mask: Array = (image.max(axis=2) < 0.6 * ground) & (np.ptp(image, axis=2) < 40)
        return mask

    def framed(down: float, across: float) -> bool:
        side = black(lattice.cut(pixels, cell[0] + down, cell[1] + across, 48))
        return bool((side if down else side.T)[18:30, 20:28].any(axis=0).all())

    white = np.median(square.min(axis=2)) > 220
    if white and sum(starmap(framed, ((-0.5, 0), (0.5, 0), (0, -0.5), (0, 0.5)))) >= 3:
        return True
    _, _, spots, _ = cv2.connectedComponentsWithStats(black(square).astype(np.uint8))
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
