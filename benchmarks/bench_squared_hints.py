"""The hints of Squared dominoes, which are every one that a player gets on the way through some
puzzles, and the length of its explanations. `bench_steps.py` checks their premises."""

from collections.abc import Iterator
from statistics import median
from time import process_time

from harness import Row

from dominolab.puzzles import Squared
from dominolab.solvers import squared
from dominolab.solvers.grades import DIFFICULTIES


def hint_times(position: Squared) -> Iterator[float]:
    """Follow the hints to the end, and yield the processor time of each."""
    while not position.is_over:
        start = process_time()
        hint = squared.hint(position)
        yield process_time() - start
        for move in hint.moves:
            position = position.play(move)


def generated_row(difficulty: str, count: int = 40) -> Row:
    """Time the making of some puzzles, and count the words that explain them."""
    start = process_time()
    made = list(squared.generate_many(count, seed=1, jobs=1, frame="random", difficulty=difficulty))
    each = (process_time() - start) / count
    explanations = (squared.solve(fresh.puzzle, explain=True).steps or () for fresh in made)
    words = [[len(step.text.split()) for step in steps] for steps in explanations]
    length = f"{median(map(len, words)):.0f} steps and {median(map(sum, words)):.0f} words"
    longest = f"{max(map(max, words))} in the longest step"
    return Row(f"Squared, make one {difficulty} (median {length}; {longest})", each, target=0.2)


def rows() -> Iterator[Row]:
    yield from map(generated_row, DIFFICULTIES)
    puzzles = [Squared.default()] + [
        squared.generate(frame=frame, logic="extreme", seed=seed).puzzle
        for frame in ("lucas", "perplexus", "random")
        for seed in range(5)
    ]
    times = [time for puzzle in puzzles for time in hint_times(puzzle)]
    yield Row("Squared, a hint on double-six, median", median(times), target=0.1)
    yield Row("Squared, a hint on double-six, worst", max(times), target=1.0)
