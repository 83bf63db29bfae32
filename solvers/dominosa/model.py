"""Dominosa as a CP-SAT model."""

from collections import defaultdict
from collections.abc import Generator

from ortools.sat.python import cp_model

from dominolab.puzzles.tilings.dominosa import Dominosa
from dominolab.search import Deadline
from dominolab.solvers.tilings import cp_sat
from dominolab.tiles import Tile


def solutions(puzzle: Dominosa, deadline: Deadline) -> Generator[list[int], None, None]:
    """Yield the partner of each cell, for every solution."""
    model, numbers = cp_model.CpModel(), puzzle.numbers
    laid = cp_sat.cover(model, len(numbers), puzzle.board.pairs(puzzle.placed), deadline)
    places = defaultdict(list)
    for (a, b), variable in laid.items():
        places[Tile.of(numbers[a], numbers[b])].append(variable)
    for variables in places.values():  # as many tiles are laid as the set has, so none is left out
        model.add_exactly_one(variables)
    return (cp_sat.partners(laid, values) for values in cp_sat.solutions(model, deadline))
