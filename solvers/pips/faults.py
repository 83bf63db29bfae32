"""What is wrong with the rules of a Pips board that has no solution."""

from functools import partial

from dominolab.errors import SearchLimit, listing
from dominolab.puzzles.tilings.pips import Pips
from dominolab.puzzles.tilings.regions import Region
from dominolab.search import Deadline
from dominolab.solvers.pips.kernel import search_for
from dominolab.solvers.pips.logic.arguments import deductions
from dominolab.solvers.pips.logic.names import region_name
from dominolab.solvers.pips.logic.notes import Notes
from dominolab.solvers.tilings.faults import Diagnosis, smallest_clash, with_holes

_NO_SOLUTION = "no way to lay the tiles keeps every rule"
_TYPO = "so look for a typo there or in the tiles"


def fault_in_rules(puzzle: Pips, deadline: Deadline) -> Diagnosis:
    """Name a smallest set of rules that clash, if that is found in time. A board with only a few
    rules left can be slow to refute."""
    regions, can_keep = puzzle.regions, partial(_can_keep, puzzle, deadline)
    try:
        clash = smallest_clash(regions, can_keep, deadline)
        cures = [each for each in clash if can_keep([r for r in regions if r != each])]
    except SearchLimit:
        return Diagnosis(with_holes(_NO_SOLUTION, puzzle.board))
    if not clash:
        cause = "tiles can't cover a board of this shape"
    elif len(clash) == 1:
        cause = f"these tiles can't make {region_name(clash[0])}, {_TYPO}"
    else:
        cause = f"{listing(map(region_name, clash), len(clash))} clash, {_TYPO}"
        if 0 < len(cures) < len(clash):
            cause += f"; it would be enough to change {listing(map(region_name, cures), word='or')}"
    board, reason = puzzle.board, f"{_NO_SOLUTION}: {cause}"
    is_shaped = board.height * board.width - len(board.cells) > 2  # so its holes are no typos
    return Diagnosis(reason if clash and is_shaped else with_holes(reason, board), clash=clash)


def _can_keep(puzzle: Pips, deadline: Deadline, regions: list[Region]) -> bool:
    """Say whether there is a solution with only these rules. Reasoning goes first, since it
    refutes at once some loose boards that a search would take long over."""
    loose = puzzle.with_constraints(regions)
    notes = Notes(loose)
    if not all(notes.can) or any(link.finding.broken for link in deductions(notes, 3, deadline)):
        return False
    return bool(search_for(loose, deadline).find(1))
