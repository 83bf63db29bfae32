"""Finding the layouts that meet some demands, with CP-SAT loaded only if it is needed."""

from collections.abc import Generator

from dominolab.puzzles.tilings.board import Layout
from dominolab.search import Deadline
from dominolab.solvers.arrangement.arguments import why_impossible
from dominolab.solvers.arrangement.demands import Demands
from dominolab.solvers.arrangement.regions import one_tiling


def solve_demands(demands: Demands, deadline: Deadline, seed: int | None = None) -> Layout | None:
    """Return a layout that meets some demands, if there is one. It has not been checked."""
    if why_impossible(demands):
        return None
    if demands.has_one_double and not demands.conditions and seed is None:
        dominoes = one_tiling(demands.places)
        numbers = {cell: only for cell, (only,) in demands.numbers.items()}
        return (
            demands.layout(numbers, dominoes) if 2 * len(dominoes) == len(demands.cells) else None
        )
    from dominolab.solvers.arrangement import search

    return search.first(search.Variables(demands, deadline), deadline, seed)


def list_demands(demands: Demands, deadline: Deadline) -> Generator[Layout, None, None]:
    if not why_impossible(demands):
        from dominolab.solvers.arrangement import search

        yield from search.every(search.Variables(demands, deadline), deadline)
