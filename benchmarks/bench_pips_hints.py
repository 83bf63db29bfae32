"""Pips's hints on generated levels and any real ones: their times, and how many need a what-if."""

import json
from collections.abc import Iterable, Iterator
from functools import partial, reduce
from statistics import median

from bench_pips import own_levels, real_levels
from harness import Row, one_core, outside, seconds

from dominolab.puzzles import Pips
from dominolab.solvers import pips


def hint_times(position: Pips) -> Iterator[float]:
    """Time each hint, from the bare board to the last tile."""
    while not position.is_over:
        hints = []
        yield seconds(lambda now=position, hints=hints: hints.append(pips.hint(now)))
        position = reduce(Pips.play, hints[0].moves, position)


def hint_rows(levels: Iterable[dict], source: str) -> Iterator[Row]:
    known = list(dict.fromkeys(map(Pips.from_level, levels)))
    with one_core():
        times = [list(hint_times(puzzle)) for puzzle in known]
        whole = [seconds(partial(pips.grade, puzzle)) for puzzle in known]
    first, every = [each[0] for each in times], [time for each in times for time in each]
    yield Row(
        f"Pips, first hint, median of {len(first)} {source} levels", median(first), target=0.1
    )
    yield Row(f"Pips, any hint, worst of {len(every)}", max(every), target=1)
    grades = [pips.grade(puzzle).techniques for puzzle in known]
    unique = [each for each in grades if "choice" not in each]
    plain = sum(each.keys().isdisjoint({"what-if", "search"}) for each in unique)
    share = f"{plain} of {len(unique)} with one solution need no what-if"
    yield Row(f"Pips, whole explanation, worst ({share})", max(whole), target=1)


def rows() -> Iterator[Row]:
    yield from hint_rows(own_levels().values(), "generated")
    pictured = (json.loads(path.read_text()) for path in outside("pictures/pips/*.json"))
    if real := [*real_levels().values(), *pictured]:
        yield from hint_rows(real, "real")
