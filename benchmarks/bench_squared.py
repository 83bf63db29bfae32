"""Squared dominoes, from the outline's text to a checked answer, beside a plain CP-SAT model."""

from collections.abc import Iterator

from harness import Row, baseline, best_times, one_core

from dominolab.puzzles import Squared
from dominolab.solvers import squared


def rows() -> Iterator[Row]:
    lucas, peers = Squared.default(), baseline("peers")
    text = str(lucas)
    block_of = {cell: at for at, block in enumerate(lucas.blocks) for cell in block}
    with one_core():
        for task, verb, limit in (("count", squared.count, None), ("solve", squared.solve, 1)):
            ours, theirs = best_times(
                lambda verb=verb: [verb(Squared.parse(text)) for _ in range(20)],
                peers and (lambda limit=limit: peers.squared_cp_sat(block_of, limit)),
                rounds=10,
            )
            yield Row(f"Squared, {task} Lucas's frame", ours / 20, "CP-SAT", theirs, 100)
        ten = Squared.default(top=10)
        ours, theirs = best_times(
            lambda: squared.solve(ten), lambda: squared.solve(ten, solver="cp-sat"), rounds=1
        )
        yield Row("Squared, solve the double-ten frame", ours, "`--solver cp-sat`", theirs)
