"""The least of a player's progress to take back, found by one optimisation."""

from collections.abc import Sequence
from contextlib import closing, suppress

from dominolab.errors import SearchLimit
from dominolab.puzzles.tilings.arrangement.puzzle import Arrangement
from dominolab.puzzles.tilings.arrangement.terms import Equals, Joined, Shown, Term, bounds
from dominolab.puzzles.tilings.board import Layout
from dominolab.puzzles.tilings.tiling import Laid
from dominolab.search import Deadline
from dominolab.solvers.arrangement.demands import Demands
from dominolab.solvers.arrangement.model import Variables
from dominolab.solvers.tilings import cp_sat


def to_lift(
    puzzle: Arrangement, progress: Sequence[Laid], bare: Demands, known: Layout, deadline: Deadline
) -> list[Laid]:
    """Return the progress that differs from the nearest solution of the `bare` demands, of which
    one is `known`. At the deadline, the nearest so far has to do."""
    claims, nearest = {laid: _claims(puzzle, laid) for laid in progress}, known
    with suppress(SearchLimit):
        model, gains = Variables(bare, deadline), []
        for rank, laid in enumerate(progress):  # of equally few, the latest are lifted
            is_kept = model.cp.new_bool_var("")
            gains.append((len(progress) ** 2 - rank) * is_kept)
            for claim in claims[laid]:
                model.cp.add(is_kept <= model.scaled(claim))
        model.cp.maximize(sum(gains))
        for cell, number in known.numbers.items():
            model.cp.add_hint(model.cells[cell], number)
        for place, variable in model.laid.items():
            model.cp.add_hint(variable, place in known.dominoes)
        nearer = cp_sat.solutions(
            model.cp, deadline, every=False, linearization_level=0, cp_model_probing_level=0
        )
        with closing(nearer):
            for values in nearer:
                nearest = model.layout(values)
    puzzle.with_progress(()).check(nearest)
    shown = puzzle.statement.knowing(nearest.numbers, nearest.dominoes)
    return [laid for laid in progress if not all(bounds(c, shown)[0] for c in claims[laid])]


def _claims(puzzle: Arrangement, laid: Laid) -> list[Term]:
    """Return terms that are all 1 in just those layouts that keep a tile or a number."""
    claims: list[Term] = [Joined(place) for place in puzzle.placed if place == laid]
    numbers = puzzle.with_progress([laid]).numbers
    return [*claims, *(Equals(Shown(cell), number) for cell, number in numbers.items())]
