"""Pips, from a level's JSON to a checked answer, beside a plain CP-SAT model."""

import json
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import islice

from baselines import tilings
from harness import Row, best_times, one_core, outside, race

from dominolab.puzzles import Pips
from dominolab.puzzles.tilings.pips import LEVELS
from dominolab.solvers import pips

Levels = dict[str, dict]
MOST_LISTED = 20_000


def own_levels() -> Levels:
    return {
        f"{level} {number}": made.puzzle.to_level()
        for level in LEVELS
        for number, made in enumerate(pips.generate_many(14, difficulty=level, seed=1, jobs=1), 1)
    }


def real_levels() -> Levels:
    days = {path.stem: json.loads(path.read_text()) for path in outside("pips/*.json")}
    return {f"{day} {k}": days[day][k] for day in days for k in LEVELS if days[day][k]["regions"]}


def loose_level() -> dict:
    """Return a hard board with rules taken off, as long as CP-SAT can still list the solutions."""
    puzzle = pips.generate(difficulty="hard", seed=1).puzzle
    for region in puzzle.regions:
        looser = replace(puzzle, regions=[each for each in puzzle.regions if each != region])
        if len(list(islice(pips.solutions(looser), MOST_LISTED))) < MOST_LISTED:
            puzzle = looser
    return puzzle.to_level()


def solve(level: dict) -> bool:
    return pips.solve(Pips.from_level(level)).status == "solved"


def count(level: dict) -> int:
    return pips.count(Pips.from_level(level)).solutions


def solving_rows(levels: Levels, source: str) -> tuple[Row, Row]:
    """Return the total time, and the level on which we gain least."""
    times = {
        name: race(partial(solve, level), partial(tilings.pips, level, 1), rounds=5)
        for name, level in levels.items()
    }
    ours, theirs = map(sum, zip(*times.values(), strict=True))
    worst = min(times, key=lambda name: times[name][1] / times[name][0])
    return (
        Row(f"Pips, solve {len(times)} {source} puzzles", ours, "CP-SAT", theirs, 100),
        Row(f"Pips, our worst of them ({worst})", times[worst][0], "CP-SAT", times[worst][1], 1),
    )


def batch_row(levels: Levels, source: str) -> Row:
    """Let each side solve all the levels in its turn. In `solving_rows` they take turns at every
    level, so ours starts each with the processor's caches full of CP-SAT."""
    ours, theirs = race(
        lambda: [solve(level) for level in levels.values()],
        lambda: [tilings.pips(level, 1) for level in levels.values()],
        rounds=5,
    )
    return Row(f"Pips, solve {len(levels)} {source} puzzles in a row", ours, "CP-SAT", theirs, 100)


def counting_row(level: dict, name: str) -> Row:
    ours, theirs = race(partial(count, level), partial(tilings.pips, level, None), rounds=1)
    return Row(f"Pips, count the {count(level):,} solutions of {name}", ours, "CP-SAT", theirs, 100)


def rows() -> Iterator[Row]:
    with one_core():
        yield from solving_rows(own := own_levels(), "generated")
        yield batch_row(own, "generated")
        yield counting_row(loose_level(), "a board with few rules")
        if real := real_levels():
            yield from solving_rows(real, "real")
        if level := real.get("2025-10-28 hard"):
            yield counting_row(level, "2025-10-28 hard")
        if level := real.get("2025-09-15 hard"):  # too many solutions for CP-SAT to list
            yield Row("Pips, count 2025-09-15 hard", *best_times(partial(count, level)), target=1)
