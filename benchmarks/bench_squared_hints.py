"""The hints of Squared dominoes: every one that a player gets on the way through some puzzles."""

from collections.abc import Iterator
from statistics import median
from time import process_time

from harness import Row

from dominolab.puzzles import Squared
from dominolab.solvers import squared


def hint_times(position: Squared) -> Iterator[float]:
    """Follow the hints to the end, and yield the processor time of each."""
    while not position.is_over:
        start = process_time()
        hint = squared.hint(position)
        yield process_time() - start
        for move in hint.moves:
            position = position.play(move)


def rows() -> Iterator[Row]:
    puzzles = [Squared.default()] + [
        squared.generate(frame=frame, seed=seed).puzzle
        for frame in ("lucas", "perplexus", "random")
        for seed in range(5)
    ]
    times = [time for puzzle in puzzles for time in hint_times(puzzle)]
    yield Row("Squared, a hint on double-six, median", median(times), target=0.1)
    yield Row("Squared, a hint on double-six, worst", max(times), target=1.0)
