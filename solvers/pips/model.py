"""Pips as a CP-SAT model."""

from collections import Counter, defaultdict
from collections.abc import Generator

from ortools.sat.python import cp_model

from dominolab.puzzles.tilings.pips import Pips
from dominolab.search import Deadline
from dominolab.solvers.tilings import cp_sat


def solutions(puzzle: Pips, deadline: Deadline) -> Generator[tuple[bytes, bytes], None, None]:
    """Yield the partner and the number of each cell, for every solution."""
    model, board, copies = cp_model.CpModel(), puzzle.board, Counter(puzzle.tiles)
    laid = cp_sat.cover(model, len(board.cells), board.pairs(puzzle.placed), deadline)
    shows = [model.new_int_var(0, max(tile.high for tile in copies), "") for _ in board.cells]
    uses, terms = defaultdict(list), defaultdict(list)
    for pair, variable in laid.items():
        deadline.check()
        ways = []
        for tile in copies:
            for halves in sorted({tile[:], tile[::-1]}):
                ways.append(way := model.new_bool_var(""))
                uses[tile].append(way)
                for at, half in zip(pair, halves, strict=True):
                    terms[at].append(half * way)
        model.add(sum(ways) == variable)
    for tile, count in copies.items():
        deadline.check()
        model.add(sum(uses[tile]) == count)
    for at, variable in enumerate(shows):
        deadline.check()
        model.add(variable == sum(terms[at]))
    for cell, number in puzzle.numbers.items():
        model.add(shows[board.index[cell]] == number)
    for cells, rule, target in puzzle.regions:
        own = [shows[board.index[cell]] for cell in cells]
        if rule == "unequal":
            model.add_all_different(own)
        elif target is None:
            for other in own[1:]:
                model.add(other == own[0])
        else:
            model.add(
                {
                    "sum": sum(own) == target,
                    "less": sum(own) < target,
                    "greater": sum(own) > target,
                }[rule]
            )
    for values in cp_sat.solutions(model, deadline):
        yield bytes(cp_sat.partners(laid, values)), bytes(values[each.index] for each in shows)
