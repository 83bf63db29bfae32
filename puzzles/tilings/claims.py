"""The claims that answers to all tiling puzzles can make: about one solution, or all of them."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from dominolab.errors import IllegalSolution, InputError
from dominolab.puzzles.claims import Claims, OutOfSteps, Steps
from dominolab.puzzles.tilings.board import Cell, Domino, Layout, cell_name, domino_name
from dominolab.puzzles.tilings.json_cells import cell_from_json, dominoes_from_json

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


class StepClaim(NamedTuple):
    """What a step says of the solutions. Its words can't be checked."""

    laid: tuple[Domino, ...]  # one tile, or none
    struck: tuple[Domino, ...]
    numbers: dict[Cell, list[object]]
    is_choice: bool

    def fault(self, layout: Layout) -> str | None:
        """Say how a solution differs from the step, if it does."""
        for place in (*self.laid, *self.struck):
            is_tile = tuple(sorted(place)) in layout.dominoes
            if is_tile == (place in self.struck):
                return f"a solution has {'a' if is_tile else 'no'} tile at {domino_name(place)}"
        shown = layout.numbers
        for cell, can in self.numbers.items():
            if shown.get(cell) not in can:
                return f"a solution shows {shown.get(cell, 'nothing')} at {cell_name(cell)}"
        return None


def _read_step(step: object) -> StepClaim:
    if not isinstance(step, dict) or not isinstance(numbers := step.get("numbers", []), list):
        raise InputError('"steps" must be a list of steps, as solve --explain prints them')
    can = {}
    for each in numbers:
        if not (isinstance(each, list) and len(each) == 2 and isinstance(each[1], list)):
            raise InputError('the "numbers" of a step must each be a cell and a list')
        can[cell_from_json(each[0])] = each[1]
    return StepClaim(
        dominoes_from_json([step["laid"]] if step.get("laid") else [], "laid"),
        dominoes_from_json(step.get("struck", []), "struck"),
        can,
        bool(step.get("choice")),
    )


def check_steps(claims: Claims, search: Search) -> bool:
    """Refute `steps` unless each holds in every solution that keeps the choices before it, and some
    solution keeps all choices. Return whether there were steps, and the search got to its end.
    The key is not ticked off, since nothing checks their words."""
    if not (listed := claims.record.get("steps")):
        return False
    steps = [_read_step(step) for step in (listed if isinstance(listed, list) else [None])]

    def keeps_choices(layout: Layout) -> bool:
        for number, step in enumerate(steps, 1):
            if fault := step.fault(layout):
                if step.is_choice:
                    return False
                raise IllegalSolution(f"step {number} is wrong: {fault}")
        return True

    with suppress(OutOfSteps):
        if not sum(map(keeps_choices, search(claims.steps))):
            raise IllegalSolution("no solution follows the steps")
        return True
    return False
