"""What the CP-SAT models of all tiling puzzles share. Importing this costs half a second.

A large model takes long to build, so its loops check the deadline too.
"""

from collections import defaultdict
from collections.abc import Generator, Iterable, Sequence
from contextlib import suppress
from queue import Empty, Full, Queue
from threading import Event, Thread
from typing import TypeAlias

from ortools.sat.python import cp_model

from dominolab.errors import SearchLimit
from dominolab.search import Deadline
from dominolab.solvers.runs.interrupts import ctrl_c_held

Pair: TypeAlias = tuple[int, int]

_POLL = 0.02  # seconds that either thread waits for the other before it checks whether to stop


def cover(
    model: cp_model.CpModel, cells: int, pairs: Iterable[Pair], deadline: Deadline
) -> dict[Pair, cp_model.IntVar]:
    """Add a variable for each place of a tile, with exactly one tile on each cell."""
    laid, on_cell = {}, defaultdict(list)
    for pair in pairs:
        deadline.check()
        laid[pair] = model.new_bool_var("")
        for cell in pair:
            on_cell[cell].append(laid[pair])
    for cell in range(cells):
        model.add_exactly_one(on_cell[cell])
    return laid


def partners(laid: dict[Pair, cp_model.IntVar], values: Sequence[int]) -> list[int]:
    """Return the partner of each cell in a solution."""
    chosen = [pair for pair, variable in laid.items() if values[variable.index]]
    return [other for _, other in sorted(chosen + [(b, a) for a, b in chosen])]


def solutions(
    model: cp_model.CpModel,
    deadline: Deadline,
    *,
    every: bool = True,
    seed: int = 0,
    **parameters: object,
) -> Generator[Sequence[int], None, None]:
    """Yield the values of all variables, by index, for every solution or only the first; with an
    objective, for better and better ones. `parameters` are CP-SAT's own.

    CP-SAT runs in a thread of its own, so that this one stays lazy and hears Ctrl-C. It gets one
    worker, which enumeration needs and which makes its answers repeatable.
    """
    deadline.check()
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.enumerate_all_solutions = every
    solver.parameters.random_seed = seed % 2**31
    solver.parameters.catch_sigint_signal = False
    for name, value in parameters.items():
        setattr(solver.parameters, name, value)
    found: Queue[Sequence[int] | bool] = Queue(64)  # solutions, then whether the search ended
    unwanted = Event()

    def hand_over(item: Sequence[int] | bool) -> None:
        while not unwanted.is_set():
            with suppress(Full):
                found.put(item, timeout=_POLL)
                break

    class Collector(cp_model.CpSolverSolutionCallback):
        def on_solution_callback(self) -> None:
            hand_over(list(self.response_proto.solution))

    def search() -> None:
        status = cp_model.UNKNOWN
        try:
            status = solver.solve(model, Collector())
        finally:
            hand_over(status in (cp_model.OPTIMAL, cp_model.INFEASIBLE))

    thread = Thread(target=search, daemon=True)
    try:
        with ctrl_c_held():
            thread.start()
        while True:
            deadline.check()
            with suppress(Empty):
                with ctrl_c_held():
                    item = found.get(timeout=_POLL)
                if item is False:
                    raise SearchLimit("CP-SAT stopped without an answer")
                if item is True:
                    return
                yield item
    finally:
        unwanted.set()
        while thread.is_alive():
            solver.stop_search()
            thread.join(_POLL)
