"""The steps of Dominosa, Squared and arrangements, held against the tests' plain checks. A step
whose premises are not on the board, or don't force what it finds, stops the run."""

import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from random import Random
from statistics import median
from time import process_time
from typing import Any

from harness import Row

from dominolab.puzzles import Arrangement
from dominolab.puzzles.tilings.moves import Lay
from dominolab.solvers import arrangement, dominosa, squared
from dominolab.solvers.grades import GRADES

sys.path.append(str(Path(__file__).resolve().parents[1] / "tests"))

from plain_arrangement_steps import arrangement_steps, check_arrangement_step
from plain_marks import walk
from plain_premises import check_dominosa_step, check_squared_step

SUMMARIES = ("search", "forced-run")
SOURCES = [
    Arrangement.parse("window"),
    Arrangement.of(board="###\n#.#\n###", tiles="0..4", rules=["sum(runs) = S", "S > 3"]),
    Arrangement.of(board="4x4", tiles="0..6", rules=["sum(rows, cols, diagonals) = 10"]),
    Arrangement.of(board="3x4", tiles="0..4", rules=["different(rows, cols)"]),
    Arrangement.of(board="1x10", tiles="0..4", rules=["match", "count(all, 1) = 3"]),
]


def checked(
    name: str,
    solver: Any,
    puzzles: Iterable[Any],
    walk_through: Callable[[Any, Any], Iterable[Any]],
    check: Callable[[Any, Any], None],
) -> Iterator[Row]:
    """Check each puzzle's explanation, and the conflicts of a few wrong tiles."""
    rng, count, spare, times, conflicts = Random(1), 0, 0, [], []
    for puzzle in puzzles:
        start = process_time()
        walks = [(puzzle, solver.solve(puzzle, explain=True).steps)]
        times.append(process_time() - start)
        lays = [move for move in puzzle.legal_moves() if isinstance(move, Lay)]
        for hint in (
            solver.hint(puzzle.play(move)) for move in rng.sample(lays, min(3, len(lays)))
        ):
            if hint.wrong:
                walks.append((hint.puzzle, steps := hint.conflict or ()))
                conflicts.append(0 < len(steps) <= 6 and steps[0].rule not in SUMMARIES)
        for position, steps in walks:
            for step in walk_through(position, steps):
                count += 1
                try:
                    check(position, step)
                except AssertionError as fault:
                    if " is spare in: " not in str(fault):
                        raise
                    spare += 1
    found = f"{count:,} steps, {spare} with a premise to spare"
    short = f"{sum(conflicts)} of {len(conflicts)} wrong tiles refuted within six steps"
    yield Row(f"Explain {name}, median ({found}; {short})", median(times), target=1)


def rows() -> Iterator[Row]:
    grids = (
        dominosa.generate(top=top, logic=logic, seed=seed).puzzle
        for top in (4, 6)
        for logic in GRADES[1:]
        for seed in range(8)
    )
    yield from checked("a Dominosa", dominosa, grids, walk, check_dominosa_step)
    frames = (
        squared.generate(frame="random", logic=logic, seed=seed, **conditions).puzzle
        for conditions in ({}, {"split_doubles": False}, {"off_rim": 0})
        for logic in GRADES[1:4]
        for seed in range(4)
    )
    yield from checked("a Squared", squared, frames, walk, check_squared_step)
    made = (
        arrangement.generate(puzzle=source, difficulty=difficulty, seed=seed).puzzle
        for source in SOURCES
        for difficulty in (None, "hard" if source in SOURCES[:2] else "easy")
        for seed in range(7)
    )
    yield from checked(
        "an arrangement", arrangement, made, arrangement_steps, check_arrangement_step
    )
