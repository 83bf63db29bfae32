"""Dominosa, beside `xcover`, a plain CP-SAT model and Simon Tatham's generator."""

import re
import warnings
from collections.abc import Iterator
from functools import partial
from statistics import median

from harness import SHARED, Row, baseline, best_times, one_core, output, seconds, tatham

from dominolab.puzzles import Dominosa
from dominolab.solvers import dominosa

MANY = "00060465/20504626/52012466/45122236/51312333/11143035/61444355"  # daizisheng/dominosa-max
# The top, the grade, how many to make, and the ratio to reach.
BATCHES = [
    (6, "trivial", 200, 1),
    (6, "basic", 200, 25),
    (6, "hard", 100, 10),
    (6, "extreme", 50, 10),
    (9, "trivial", 100, 1),
    (9, "basic", 100, 25),
    (9, "hard", 10, 10),
    (9, "extreme", 5, 10),
]


def corpus() -> list[str]:
    if (path := SHARED / "data" / "dominosa.tsv").exists():
        return [line.split("\t")[0] for line in path.read_text().splitlines()]
    return [str(each.puzzle) for top in (6, 9, 15) for each in make(top, "basic", 20)]


def make(top: int, difficulty: str, count: int) -> list:
    return list(dominosa.generate_many(count, top=top, difficulty=difficulty, seed=1, jobs=1))


def verdict(text: str) -> bool | None:
    return dominosa.solve(Dominosa.parse(text)).unique


def peer_verdict(solver, text: str) -> bool:
    params, _, numbers = text.partition(":")
    width = int(re.match(r"\d+", params)[0]) + 2
    flat = [int(each.strip("[]")) for each in re.findall(r"\[\d+]|\d", numbers)]
    return solver([flat[at : at + width] for at in range(0, len(flat), width)]) == 1


def solving(peers, by_xcover) -> Iterator[Row]:
    times = {}
    for text in corpus():
        top = Dominosa.parse(text).top
        cp_sat = peers and partial(peer_verdict, peers.dominosa_cp_sat, text)
        xcover = by_xcover and top in (6, 9, 15) and partial(peer_verdict, by_xcover, text)
        assert not cp_sat or cp_sat() == verdict(text)
        ours, *theirs = best_times(
            lambda text=text: [verdict(text) for _ in range(10)], xcover or None, cp_sat, rounds=3
        )
        times[text] = top, ours / 10, *theirs
    for top in (6, 9, 15):
        _, ours, *columns = zip(*(each for each in times.values() if each[0] == top), strict=True)
        for name, theirs, target in zip(("`xcover`", "CP-SAT"), columns, (10, 40), strict=True):
            task = f"Dominosa, solve and prove unique, median at top {top}"
            yield Row(task, median(ours), name, theirs[0] and median(theirs), target)
    top, ours, _, theirs = min(times.values(), key=lambda each: (each[3] or 1) / each[1])
    yield Row(f"Dominosa, our worst puzzle (top {top})", ours, "CP-SAT", theirs, 1)


def rows() -> Iterator[Row]:
    peers, many = baseline("peers"), Dominosa.parse(MANY)
    by_xcover = peers and baseline("xcover") and peers.dominosa_xcover
    warnings.simplefilter("ignore")  # xcover's, as it compiles
    with one_core():
        yield from solving(peers, by_xcover)
        (ours,) = best_times(lambda: dominosa.count(Dominosa.parse(MANY)))
        theirs = by_xcover and seconds(lambda: by_xcover(many.grid, None))
        yield Row("Dominosa, count 853,985 solutions", ours, "`xcover`", theirs, 20)
        for top, grade, count, target in BATCHES:
            command = tatham()
            peer = command and partial(output, *command, "--generate", count, f"{top}d{grade[0]}")
            ours, theirs = best_times(partial(make, top, grade, count), peer, rounds=1)
            yield Row(
                f"Dominosa, make {count} {grade} at top {top}", ours, "Tatham", theirs, target
            )
        for top in (12, 15, 20):
            for grade in ("hard", "extreme"):
                made = partial(dominosa.generate, top=top, difficulty=grade)
                slowest = max(seconds(partial(made, seed=seed)) for seed in range(10))
                yield Row(f"Dominosa, make {grade} at top {top}, slowest of 10", slowest, target=10)
