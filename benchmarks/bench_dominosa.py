"""Dominosa, beside `xcover`, a plain CP-SAT model and Simon Tatham's generator."""

import warnings
from collections.abc import Iterator
from functools import partial
from statistics import median

from baselines import tilings
from harness import Row, baseline, best_times, one_core, output, outside, race, seconds, tatham

from dominolab.puzzles import Dominosa
from dominolab.solvers import dominosa

MANY = "00060465/20504626/52012466/45122236/51312333/11143035/61444355"  # daizisheng/dominosa-max
# Each peer's solver, if it is installed, and the ratio to reach.
PEERS = {
    "`xcover`": (baseline("xcover") and tilings.dominosa_by_xcover, 40),
    "CP-SAT": (tilings.dominosa, 40),
}
# For a top and a grade: how many to make, and the ratio to reach.
BATCHES = {
    (6, "trivial"): (200, 1),
    (6, "basic"): (200, 25),
    (6, "hard"): (100, 10),
    (6, "extreme"): (50, 10),
    (9, "trivial"): (100, 1),
    (9, "basic"): (100, 25),
    (9, "hard"): (10, 10),
    (9, "extreme"): (5, 10),
}

warnings.filterwarnings("ignore", module="xcover|numba")  # they warn as they compile


def asking_for(grade: str) -> dict[str, str]:
    return {"difficulty" if grade == "any" else "logic": grade}


def make(top: int, grade: str, count: int) -> list[Dominosa]:
    made = dominosa.generate_many(count, top=top, seed=1, jobs=1, **asking_for(grade))
    return [each.puzzle for each in made]


def corpus(top: int) -> list[Dominosa]:
    """Return five puzzles of each grade, and five that may have several solutions."""
    grades = "trivial", "basic", "hard", "extreme", "any"
    return [puzzle for grade in grades for puzzle in make(top, grade, 5)]


def solving_times(puzzle: Dominosa, peer: str) -> tuple[float, float | None]:
    """Time solving a puzzle and saying whether it is unique. Only our side has to read its text."""
    text, grid, (plain, _) = str(puzzle), puzzle.grid, PEERS[peer]
    ours, theirs = race(
        lambda: {dominosa.solve(Dominosa.parse(text)).unique for _ in range(10)},
        plain and (lambda: {plain(grid, 2) == 1}),
    )
    return ours / 10, theirs


def solving_row(top: int, peer: str) -> Row:
    ours, theirs = zip(*(solving_times(puzzle, peer) for puzzle in corpus(top)), strict=True)
    task = f"Dominosa, solve and prove unique, median at top {top}"
    return Row(task, median(ours), peer, theirs[0] and median(theirs), PEERS[peer][1])


def worst_row(puzzles: list[Dominosa], source: str) -> Row:
    times = {puzzle: solving_times(puzzle, "CP-SAT") for puzzle in puzzles}
    worst = min(times, key=lambda puzzle: times[puzzle][1] / times[puzzle][0])
    task = f"Dominosa, our worst of {len(times)} {source} puzzles (top {worst.top})"
    return Row(task, times[worst][0], "CP-SAT", times[worst][1], 1)


def counting_row() -> Row:
    plain, _ = PEERS["`xcover`"]
    ours, theirs = race(
        lambda: dominosa.count(Dominosa.parse(MANY)).solutions,
        plain and partial(plain, Dominosa.parse(MANY).grid, None),
    )
    return Row("Dominosa, count 853,985 solutions", ours, "`xcover`", theirs, 20)


def making_row(top: int, grade: str) -> Row:
    (count, target), command = BATCHES[top, grade], tatham()
    peer = command and partial(output, *command, "--generate", count, f"{top}d{grade[0]}")
    ours, theirs = best_times(partial(make, top, grade, count), peer, rounds=1)
    return Row(f"Dominosa, make {count} {grade} at top {top}", ours, "Tatham", theirs, target)


def rows() -> Iterator[Row]:
    with one_core():
        yield from (solving_row(top, peer) for top in (6, 9, 15) for peer in PEERS)
        yield worst_row([puzzle for top in (6, 15, 30) for puzzle in corpus(top)], "generated")
        for path in outside("dominosa.tsv"):
            ids = [line.split("\t")[0] for line in path.read_text().splitlines()]
            yield worst_row(list(map(Dominosa.parse, ids)), "outside")
        yield counting_row()
        yield from (making_row(top, grade) for top, grade in BATCHES)
        for top in (12, 15, 20):
            for grade in ("hard", "extreme"):
                made = partial(dominosa.generate, top=top, **asking_for(grade))
                slowest = max(seconds(partial(made, seed=seed)) for seed in range(10))
                yield Row(f"Dominosa, make {grade} at top {top}, slowest of 10", slowest, target=10)
