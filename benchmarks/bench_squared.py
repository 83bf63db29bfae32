"""Squared dominoes, from the outline's text to a checked answer, beside a plain CP-SAT model."""

from collections.abc import Iterator
from functools import partial
from math import factorial

from baselines import tilings
from harness import Row, best_times, one_core

from dominolab.puzzles import Squared
from dominolab.solvers import squared

LUCAS = Squared.default()


def lucas_row(verb: str) -> Row:
    block_of = {cell: at for at, block in enumerate(LUCAS.blocks) for cell in block}
    plain, text = partial(tilings.squared, block_of, LUCAS.top), str(LUCAS)
    assert plain(None) * factorial(LUCAS.top + 1) == squared.count(LUCAS).layouts
    verbs = {"count": (squared.count, None, 200), "solve": (squared.solve, 1, 100)}
    run, limit, target = verbs[verb]
    ours, theirs = best_times(
        lambda: [run(Squared.parse(text)) for _ in range(20)], partial(plain, limit), rounds=10
    )
    return Row(f"Squared, {verb} Lucas's frame", ours / 20, "CP-SAT", theirs, target)


def rows() -> Iterator[Row]:
    with one_core():
        yield from map(lucas_row, ("count", "solve"))
        ten = Squared.default(top=10)
        ours, theirs = best_times(
            lambda: squared.solve(ten), lambda: squared.solve(ten, solver="cp-sat"), rounds=1
        )
        yield Row("Squared, solve the double-ten frame", ours, "`--solver cp-sat`", theirs)
