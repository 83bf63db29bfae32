"""Generating arrangements at each difficulty."""

from collections.abc import Iterator
from functools import partial
from statistics import median

from harness import Row, one_core, seconds

from dominolab.puzzles import Arrangement
from dominolab.solvers import arrangement

SOURCES = {
    "window": Arrangement.parse("window"),
    "4x4 magic square": Arrangement.of(
        board="4x4", outline="across", tiles="0..6", rules=["sum(rows, cols, diagonals) = 10"]
    ),
}
SEEDS = range(10)


def rows() -> Iterator[Row]:
    for name, source in SOURCES.items():
        make = partial(arrangement.generate, puzzle=source)
        for difficulty in "easy", "medium", "hard":
            with one_core():
                times = [seconds(partial(make, seed=n, difficulty=difficulty)) for n in SEEDS]
            yield Row(f"Generate a {name}, {difficulty}, median", median(times), target=1)
