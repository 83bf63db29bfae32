"""The longest chain, beside an exhaustive search; and its worst case."""

from collections.abc import Iterator
from functools import partial
from random import Random

from baselines import chains
from harness import Row, one_core, race, seconds

from dominolab import full_set
from dominolab.puzzles import Chain
from dominolab.solvers import chain, concentration


def longest(hand: list, start: int | None, by: str = "tiles") -> int:
    return chain.longest(Chain(tuple(hand), start=start), by=by).tiles


def longest_row() -> Row:
    rng = Random(1)
    hands = [rng.sample(full_set(9), 22) for _ in range(5)]
    ours, theirs = race(
        lambda: [longest(hand, 9) for hand in hands],
        lambda: [chains.longest(hand, 9) for hand in hands],
        rounds=2,
    )
    task = "Longest chain, five hands of 22 from double-nine"
    return Row(task, ours, "exhaustive, in Python", theirs, 1000)


def rows() -> Iterator[Row]:
    rng = Random(1)
    with one_core():
        yield longest_row()
        whole, worst = full_set(18), 0.0
        for size in range(10, 101):
            for index in range(1000):  # each measure, with and without a start
                start, by = (None, 18)[index % 2], chain.MEASURES[index // 2 % 2]
                worst = max(worst, seconds(partial(longest, rng.sample(whole, size), start, by)))
        task = "Longest chain, worst of 1,000 double-eighteen hands of each size from 10 to 100"
        yield Row(task, worst, target=1)
        yield Row(
            "Count the lines of double-eight",
            seconds(lambda: chain.count(Chain(full_set(8)))),
            target=1,
        )
        yield Row("Concentration odds, double-six", seconds(concentration.odds))
