"""Pips, from a level's JSON to a checked answer, beside a plain CP-SAT model."""

import json
from collections.abc import Iterator
from functools import partial

from harness import SHARED, Row, baseline, best_times, one_core, seconds
from ortools.sat.python import cp_model

from dominolab.puzzles import Pips
from dominolab.puzzles.pips import LEVELS
from dominolab.solvers import pips


def levels() -> dict[str, dict]:
    days = {
        path.stem: json.loads(path.read_text()) for path in sorted(SHARED.glob("data/pips/*.json"))
    }
    real = {f"{day} {k}": days[day][k] for day in days for k in LEVELS if days[day][k]["regions"]}
    return real or {k: pips.generate(difficulty=k, seed=1).puzzle.to_level() for k in LEVELS}


def run_peer(peer, level: dict, every: bool) -> None:
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.enumerate_all_solutions = every
    solver.solve(peer.build(level), peer.Tally())


def rows() -> Iterator[Row]:
    peer, known = baseline("pips_cpsat"), levels()
    with one_core():
        times = {
            name: best_times(
                lambda level=level: pips.solve(Pips.from_level(level)),
                peer and partial(run_peer, peer, level, False),
            )
            for name, level in known.items()
        }
        ours, theirs = zip(*times.values(), strict=True)
        yield Row(
            f"Pips, solve {len(times)} puzzles", sum(ours), "CP-SAT", peer and sum(theirs), 100
        )
        # Above, CP-SAT empties the processor's caches before each of our turns. Here it does not.
        own, other = best_times(
            lambda: [pips.solve(Pips.from_level(level)) for level in known.values()],
            peer and (lambda: [run_peer(peer, level, False) for level in known.values()]),
        )
        yield Row("Pips, the same, each side solving them all in one go", own, "CP-SAT", other)
        worst = min(times, key=lambda name: (times[name][1] or 1) / times[name][0])
        yield Row(
            f"Pips, our worst of them ({worst})", times[worst][0], "CP-SAT", times[worst][1], 1
        )
        for name in known.keys() & {"2025-10-28 hard"}:
            (own,) = best_times(lambda name=name: pips.count(Pips.from_level(known[name])))
            other = peer and seconds(partial(run_peer, peer, known[name], True))
            yield Row(f"Pips, count {name}", own, "CP-SAT", other, 100)
        for name in known.keys() & {"2025-09-15 hard"}:
            (own,) = best_times(lambda name=name: pips.count(Pips.from_level(known[name])))
            yield Row(f"Pips, count {name}", own, target=1)
