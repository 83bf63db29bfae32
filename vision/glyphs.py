"""Recognising printed digits and the signs = ≠ < >, by their likeness to drawn templates.

`ink` is always a 2-D array from 0 (paper) to 1 (ink). A glyph is cropped, stretched to a square,
and described by the directions of its edges in each part of the square, which differ little
between fonts. Digits are drawn with open fonts when they are first needed, and signs with lines.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files
from itertools import combinations, pairwise, product
from typing import Any, NamedTuple, TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

Ink: TypeAlias = NDArray[Any]

DIGITS = "0123456789"
SIGNS = "=≠<>"

_FONTS = (
    ("font_source_sans_pro", "files/SourceSansPro-Regular.ttf"),
    ("font_source_sans_pro", "files/SourceSansPro-Bold.ttf"),
    ("font_source_sans_pro", "files/SourceSansPro-Black.ttf"),
    ("font_source_serif_pro", "files/SourceSerifPro-Bold.ttf"),
    ("reportlab", "fonts/Vera.ttf"),
    ("reportlab", "fonts/VeraBd.ttf"),
)
_SIDE = 32  # of the square, in pixels
_DIRECTIONS = 8
_SHAPE_WEIGHT = 0.1  # the score that a glyph loses for being e times too wide or too narrow


class Likeness(NamedTuple):
    """What the ink may say. A `score` of 1 is a perfect likeness; a right guess in a strange font
    scores about 0.9, and one that leads the next by under 0.02 is doubtful."""

    text: str
    score: float


def guesses(ink: Ink, alphabet: str = DIGITS + SIGNS) -> list[Likeness]:
    """Rank the characters of `alphabet` for one glyph, the likeliest first. No ink gives none."""
    if (glyph := _cropped(ink)) is None:
        return []
    characters, edges, shapes = _templates()
    scores = edges @ _edges(glyph) - _SHAPE_WEIGHT * np.abs(shapes - _shape(glyph))
    return _ranked([Likeness(each, float(scores[characters == each].max())) for each in alphabet])


def word_guesses(ink: Ink, words: Sequence[str]) -> list[Likeness]:
    """Rank `words`, such as '7' and '<12', for a short line of glyphs, which may touch.

    The line is cut at its thinnest columns in every way. A word scores the mean of its glyphs.
    """
    if (line := _cropped(ink)) is None:
        return []

    @cache
    def scores(left: int, right: int) -> dict[str, float]:
        return dict(guesses(line[:, left:right]))

    cuts = _thin_columns(line)

    def score(word: str) -> float:
        best = 0.0
        for chosen in combinations(cuts, len(word) - 1):
            spans = zip(word, pairwise((0, *chosen, line.shape[1])), strict=True)
            best = max(best, sum(scores(*span).get(each, 0) for each, span in spans) / len(word))
        return best

    return _ranked([Likeness(word, score(word)) for word in words])


def _ranked(unsorted: list[Likeness]) -> list[Likeness]:
    return sorted(unsorted, key=lambda guess: -guess.score)


def _thin_columns(line: Ink) -> list[int]:
    """Return up to five columns that have less ink than those near them, from left to right."""
    height, width = line.shape
    amounts, apart = line.sum(axis=0), max(1, round(height / 5))
    columns: list[int] = []
    for x in sorted(range(apart, width - apart), key=lambda x: amounts[x]):
        lowest = amounts[x] <= amounts[x - 1 : x + 2].min()
        if lowest and all(abs(x - other) > apart for other in columns):
            columns.append(x)
    return sorted(columns[:5])


def _cropped(ink: Ink) -> Ink | None:
    left, top, width, height = cv2.boundingRect((ink > 0.5).astype(np.uint8))
    return ink[top : top + height, left : left + width].astype(np.float32) if width else None


def _shape(glyph: Ink) -> float:
    return float(np.log(glyph.shape[1] / glyph.shape[0]))


def _edges(glyph: Ink) -> Ink:
    """Return a unit vector of how much edge faces each way in each part of the glyph."""
    method = cv2.INTER_AREA if len(glyph) > _SIDE else cv2.INTER_LINEAR
    square = np.pad(cv2.resize(glyph, (_SIDE, _SIDE), interpolation=method), 4)
    down, across = np.gradient(cv2.GaussianBlur(square, (0, 0), 1))
    turn = np.arctan2(down, across)[..., None] * _DIRECTIONS / (2 * np.pi) - np.arange(_DIRECTIONS)
    away = np.abs((turn + _DIRECTIONS / 2) % _DIRECTIONS - _DIRECTIONS / 2)
    planes = (np.hypot(down, across)[..., None] * np.maximum(0, 1 - away)).astype(np.float32)
    vector: Ink = cv2.GaussianBlur(planes, (0, 0), 2.5)[2::4, 2::4].ravel() ** 0.75
    return vector / max(float(np.linalg.norm(vector)), 1e-9)


@cache
def _templates() -> tuple[Ink, Ink, Ink]:
    """Return the character, the edges and the shape of every template."""
    characters, glyphs = [], []
    for (character, image), blur in product([*_drawn_digits(), *_drawn_signs()], (0.5, 2.5)):
        glyph = _cropped(cv2.GaussianBlur(np.asarray(image, np.float32) / 255, (0, 0), blur))
        if glyph is not None:
            characters.append(character)
            glyphs.append(glyph)
    edges, shapes = list(map(_edges, glyphs)), list(map(_shape, glyphs))
    return np.array(characters), np.array(edges), np.array(shapes)


def _drawn_digits() -> Iterator[tuple[str, Image.Image]]:
    fonts = [ImageFont.truetype(str(files(package) / path), 64) for package, path in _FONTS]
    for font, digit in product([*fonts, ImageFont.load_default(64)], DIGITS):
        image = Image.new("L", (80, 80))
        ImageDraw.Draw(image).text((40, 40), digit, 255, font, "mm")
        yield digit, image


def _drawn_signs() -> Iterator[tuple[str, Image.Image]]:
    for weight, spread in product((6, 11), (9, 13)):
        bars = [[(16, y), (64, y)] for y in (40 - spread, 40 + spread)]
        top, bottom = 40 - 1.8 * spread, 40 + 1.8 * spread
        strokes: list[tuple[str, Sequence[Sequence[tuple[float, float]]]]] = [
            ("=", bars),
            ("≠", [*bars, [(52, 12), (28, 68)]]),
            ("≠", [*bars, [(58, 14), (22, 66)]]),
            ("≠", [*bars, [(54, 40 - 2.2 * spread), (26, 40 + 2.2 * spread)]]),
            ("<", [[(60, top), (20, 40), (60, bottom)]]),
            (">", [[(20, top), (60, 40), (20, bottom)]]),
        ]
        for sign, lines in strokes:
            image = Image.new("L", (80, 80))
            draw = ImageDraw.Draw(image)
            for line in lines:
                draw.line(line, 255, weight, "curve")
            yield sign, image.copy()
            if sign == "≠":  # also with a gap on each side of the stroke
                draw.line(lines[-1], 0, weight + 7)
                draw.line(lines[-1], 255, weight - 2)
                yield sign, image
