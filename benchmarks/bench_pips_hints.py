"""Pips's hints on generated levels and any real ones: their times, lengths and premises."""

import json
import sys
import time
from collections.abc import Iterable, Iterator
from functools import partial, reduce
from pathlib import Path
from random import Random
from statistics import median

from bench_pips import own_levels, real_levels
from harness import Row, one_core, outside, seconds

from dominolab.puzzles import Pips
from dominolab.puzzles.tilings.moves import Lay
from dominolab.search import Deadline
from dominolab.solvers import pips
from dominolab.solvers.pips.logic.arguments import contradictions
from dominolab.solvers.pips.logic.explaining import reasons
from dominolab.solvers.pips.logic.notes import Notes

sys.path.append(str(Path(__file__).resolve().parents[1] / "tests"))
from plain_pips_steps import Pencil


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
    first, every = [each[0] for each in times], [one for each in times for one in each]
    yield Row(
        f"Pips, first hint, median of {len(first)} {source} levels", median(first), target=0.1
    )
    yield Row(f"Pips, any hint, worst of {len(every)}", max(every), target=1)
    grades = [pips.grade(puzzle).techniques for puzzle in known]
    unique = [each for each in grades if "choice" not in each]
    plain = sum(each.keys().isdisjoint({"what-if", "search"}) for each in unique)
    share = f"{plain} of {len(unique)} with one solution need no what-if"
    yield Row(f"Pips, whole explanation, worst ({share})", max(whole), target=1)
    yield from reason_rows(known, source)


def wrongly_played(puzzle: Pips, rng: Random) -> Iterator[Pips]:
    """Yield boards with one wrong tile that breaks no rule at a glance, among some right ones."""
    layout = pips.solve(puzzle).layout
    for right in (0, len(layout.dominoes) // 3):
        position = puzzle
        for place in rng.sample(layout.dominoes, right):
            position = position.play(
                Lay(place, (layout.numbers[place[0]], layout.numbers[place[1]]))
            )
        lays = [move for move in position.legal_moves() if isinstance(move, Lay)]
        for lay in rng.sample(lays, len(lays)):
            notes = Notes(tried := position.play(lay))
            if not all(notes.can) or any(x.argument.level == 0 for x in contradictions(notes)):
                continue
            if pips.solve(tried).layout is None:
                yield tried
                break


def words_in(steps: Iterable[pips.Step]) -> int:
    return sum(len(step.text.split()) + words_in(step.trial) for step in steps)


def reason_rows(puzzles: list[Pips], source: str) -> Iterator[Row]:
    """Check every step's premises and length, which raises at a fault, and measure the hints."""
    checked, words, lengths, rng = 0, [], [], Random(1)
    start = time.perf_counter()
    for puzzle in puzzles:
        hints = [reason.steps for reason in reasons(puzzle, Deadline())]
        checked += Pencil(puzzle).follow(step for steps in hints for step in steps)
        words += map(words_in, hints)
        for position in wrongly_played(puzzle, rng):
            conflict = pips.hint(position).conflict or ()
            lengths.append(Pencil(position).follow(conflict))
    found = [length for length in lengths if length]
    yield Row(
        f"Pips, premises of {checked + sum(found):,} steps checked on {source} levels (a hint has "
        f"{median(words):.0f} words in the median, {sum(n > 200 for n in words)} of {len(words)} "
        f"over 200; {len(found)} of {len(lengths)} wrong tiles are refuted, in {median(found):.0f} "
        "steps in the median)",
        time.perf_counter() - start,
    )


def rows() -> Iterator[Row]:
    yield from hint_rows(own_levels().values(), "generated")
    pictured = (json.loads(path.read_text()) for path in outside("pictures/pips/*.json"))
    if real := [*real_levels().values(), *pictured]:
        yield from hint_rows(real, "real")
