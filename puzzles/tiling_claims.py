"""The claims that answers to all tiling puzzles can make: about one solution, or all of them."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice

from dominolab.errors import IllegalSolution
from dominolab.puzzles.board import Layout
from dominolab.puzzles.claims import Claims, OutOfSteps, Steps

Search = Callable[[Steps], Iterator[Layout]]  # yields every solution


def passing(layouts: Iterable[Layout], check: Callable[[Layout], None]) -> Iterator[Layout]:
    """Yield the layouts in which `check` finds no fault."""
    for layout in layouts:
        try:
            check(layout)
        except IllegalSolution:
            continue
        yield layout


def check_numbers_of_solutions(claims: Claims, search: Search, count: str = "solutions") -> bool:
    """Check `unique` and the key `count`. Return whether there was one, and it has been checked."""
    checked = False
    with suppress(OutOfSteps):
        if claims.has("unique"):
            claims.expect("unique", len(list(islice(search(claims.steps), 2))) == 1)
            checked = True
        if claims.has(count):
            claims.expect(count, sum(1 for _ in search(claims.steps)))
            checked = True
    return checked


def check_graded(claims: Claims, search: Search, only_numbers: bool = False) -> bool:
    """Check that a puzzle with a grade has one solution, or with `only_numbers` one grid.
    Return whether the search got to its end."""
    found = set()
    with suppress(OutOfSteps):
        for layout in search(claims.steps):
            found.add(layout.grid if only_numbers else layout)
            if len(found) > 1:
                raise IllegalSolution("the puzzle has a grade, but several solutions")
        if not found:
            raise IllegalSolution("the puzzle has a grade, but no solution")
        return True
    return False


def check_hint(
    claims: Claims, search: Search, fault: Callable[[Layout], str | None], *keys: str
) -> str | None:
    """Check a hint whose `keys` speak of every solution. `fault` says how one contradicts them."""
    with suppress(OutOfSteps):
        solvable = False
        for layout in search(claims.steps):
            solvable = True
            claims.expect("status", "solved")
            if found := fault(layout):
                raise IllegalSolution(found)
        if not solvable:
            raise IllegalSolution("the hint is for a puzzle that has no solution")
        claims.tick(*keys)
        return "the hint holds in every solution"
    return None
