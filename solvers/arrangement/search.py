"""Running CP-SAT on an arrangement's model: for one layout, for all, or for the best."""

from collections.abc import Generator
from contextlib import closing
from itertools import count, cycle

from dominolab.errors import SearchLimit
from dominolab.puzzles.tilings.arrangement.puzzle import Arrangement
from dominolab.puzzles.tilings.board import Layout
from dominolab.search import Deadline
from dominolab.solvers.arrangement.model import Variables as Variables
from dominolab.solvers.tilings import cp_sat

# Linear relaxation settles what a total decides, and slows all else down. So the search takes turns
# without it and with it, each turn twice as long as the last. Their length is in CP-SAT's own
# measure of work, which is the same on every machine, so that a seed repeats.
_LEVELS = (0, 1)
_FIRST_TURN = 1.5


def first(model: Variables, deadline: Deadline, seed: int | None = None) -> Layout | None:
    """Return a layout, if there is one. A `seed` picks among several."""
    for turn, level in zip(count(), cycle(_LEVELS)):
        found = cp_sat.solutions(
            model.cp,
            deadline,
            every=False,
            seed=(seed or 0) + turn,
            linearization_level=level,
            max_deterministic_time=_FIRST_TURN * 2**turn,
            permute_variable_randomly=seed is not None,
        )
        try:
            with closing(found):
                return next(map(model.layout, found), None)
        except SearchLimit:
            deadline.check()
    raise AssertionError("the turns never end")


def every(model: Variables, deadline: Deadline) -> Generator[Layout, None, None]:
    with closing(cp_sat.solutions(model.cp, deadline)) as found:
        yield from map(model.layout, found)


def best(model: Variables, puzzle: Arrangement, deadline: Deadline) -> Layout | None:
    """Return a layout that is proved to be the best for the puzzle's aim, if there is any."""
    aim, layout = puzzle.statement.aim, None
    assert aim
    value, own = model.scaled(aim.term), model.cp.clone()
    own.maximize(value if aim.key == "maximize" else -value)
    better = cp_sat.solutions(own, deadline, every=False, cp_model_probing_level=0)
    try:
        with closing(better):
            for layout in map(model.layout, better):
                puzzle.check(layout)
    except SearchLimit as limit:
        if not layout:
            raise
        so_far = f"the best so far has {aim.text} = {puzzle.value_of(layout)}"
        raise SearchLimit(f"{limit}; {so_far}") from None
    return layout
