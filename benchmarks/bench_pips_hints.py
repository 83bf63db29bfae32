"""Pips's hints on the real levels: their times, and how many levels need a what-if."""

import json
from collections.abc import Iterator
from functools import partial, reduce
from statistics import median

from bench_pips import levels
from harness import SHARED, Row, one_core, seconds

from dominolab.puzzles import Pips
from dominolab.solvers import pips


def puzzles() -> list[Pips]:
    pictured = sorted(SHARED.glob("data/pictures/pips/*.json"))
    records = [*levels().values(), *(json.loads(path.read_text()) for path in pictured)]
    return list(dict.fromkeys(map(Pips.from_level, records)))


def hint_times(position: Pips) -> Iterator[float]:
    """Time each hint, from the bare board to the last tile."""
    while not position.is_over:
        hints = []
        yield seconds(lambda now=position, hints=hints: hints.append(pips.hint(now)))
        position = reduce(Pips.play, hints[0].moves, position)


def rows() -> Iterator[Row]:
    known = puzzles()
    with one_core():
        times = [list(hint_times(puzzle)) for puzzle in known]
        whole = [seconds(partial(pips.grade, puzzle)) for puzzle in known]
    first, every = [each[0] for each in times], [time for each in times for time in each]
    yield Row(f"Pips, first hint, median of {len(first)} levels", median(first), target=0.1)
    yield Row(f"Pips, any hint, worst of {len(every)}", max(every), target=1)
    grades = [pips.grade(puzzle).techniques for puzzle in known]
    unique = [each for each in grades if "choice" not in each]
    plain = sum(each.keys().isdisjoint({"what-if", "search"}) for each in unique)
    share = f"{plain} of {len(unique)} with one solution need no what-if"
    yield Row(f"Pips, whole explanation, worst ({share})", max(whole), target=1)
