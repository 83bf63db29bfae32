"""Reading the rule that is written in white on a badge."""

import cv2
import numpy as np

from dominolab.puzzles.tilings.board import Cell
from dominolab.vision import Pixels
from dominolab.vision.glyphs import Likeness, word_guesses
from dominolab.vision.pips.lattice import (
    BADGE,
    SIDE,
    Array,
    Lattice,
    steps_from_centre,
    strong_colour,
)

_STEPS = steps_from_centre(SIDE) / (BADGE * SIDE)  # 1 on the outline of a badge
_RIM = (_STEPS > 0.5) & (_STEPS < 0.85)


def _badge(pixels: Pixels, lattice: Lattice, cell: Cell) -> Array:
    return lattice.cut(pixels, cell[0] + 0.5, cell[1] + 0.5)


def has_badge(pixels: Pixels, lattice: Lattice, cell: Cell, colour: Array) -> bool:
    """Say whether a badge sits on the lower right corner of a cell of this colour."""
    badge = _badge(pixels, lattice, cell)
    solid = cv2.morphologyEx(strong_colour(badge), cv2.MORPH_OPEN, np.ones((7, 7), np.uint8))
    rim = badge[_RIM]  # a small JPEG washes the colour out, but leaves it darker than the cell
    deep = (np.ptp(rim, axis=1) > 50) & (rim.min(axis=1) < 0.66 * colour.min())
    return bool((solid[_RIM] > 0).mean() > 0.25 or deep.mean() > 0.5)


def rule_guesses(pixels: Pixels, lattice: Lattice, cell: Cell, size: int) -> list[Likeness]:
    """Rank the rules that the badge of a region of `size` cells may show."""
    words = [f"{sign}{total}" for sign in ("", "<", ">") for total in range(6 * size + 1)]
    return word_guesses(_writing(_badge(pixels, lattice, cell)), [*words, "=", "≠"])


def _writing(badge: Array) -> Array:
    """Return the white writing as ink, without the page and the cells that show around it."""
    grey = cv2.cvtColor(badge, cv2.COLOR_RGB2GRAY).astype(np.float32)
    coloured = np.ptp(badge, axis=2) > 30
    if not (coloured & _RIM).any():
        return np.zeros_like(grey)
    ground = float(np.percentile(grey[coloured & _RIM], 35))
    white = max(float(np.percentile(grey[_STEPS < 0.6], 98)), ground + 40)
    ink = np.clip((grey - ground) / (white - ground), 0, 1)

    solid = ((ink < 0.25) & coloured & (_STEPS < 1.15)).astype(np.uint8)
    solid = cv2.morphologyEx(solid, cv2.MORPH_OPEN, np.ones((3, 3), np.uint8))
    if not solid.any():
        return np.zeros_like(grey)
    inside = np.zeros_like(solid)
    cv2.fillConvexPoly(inside, cv2.convexHull(cv2.findNonZero(solid)), (1,))
    outside = (cv2.erode(inside, np.ones((3, 3), np.uint8)) == 0) | (_STEPS >= 1.05)

    # What is around the badge is flooded from outside, but not into anything as white as writing.
    pale = ((ink > 0.4) & (ink < 0.85) | outside).astype(np.uint8)
    pale = cv2.morphologyEx(pale, cv2.MORPH_OPEN, np.ones((5, 5), np.uint8))
    _, areas = cv2.connectedComponents(pale)
    ink[outside | (areas == areas[0, 0]) & (_STEPS > 0.65)] = 0

    count, marks = cv2.connectedComponents((ink > 0.55).astype(np.uint8), connectivity=4)
    kept = np.zeros_like(solid)
    for mark in (marks == label for label in range(1, count)):
        if _STEPS[mark].min() < 0.55 and mark.sum() > 12 and ink[mark].max() > 0.7:
            kept[mark] = 1
    writing: Array = ink * cv2.dilate(kept, np.ones((5, 5), np.uint8))
    return writing
