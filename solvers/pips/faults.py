"""What is wrong with a Pips board that has no solution: its placed tiles, or its rules."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import NamedTuple

from dominolab.errors import SearchLimit, listing
from dominolab.puzzles.tilings.board import Domino, domino_name
from dominolab.puzzles.tilings.pips import Pips
from dominolab.puzzles.tilings.regions import Region
from dominolab.search import Deadline
from dominolab.solvers.pips.kernel import search_for
from dominolab.solvers.pips.logic.arguments import deductions
from dominolab.solvers.pips.logic.names import region_names
from dominolab.solvers.pips.logic.notes import Notes
from dominolab.solvers.tilings.answers import with_holes
from dominolab.solvers.tilings.hints import NO_COMPLETION, fewest_to_lift

NO_SOLUTION = "no way to lay the tiles keeps every rule"

_TYPO = "so look for a typo there or in the tiles"
_PATIENCE = 2.0  # seconds for a clash; a board with only a few rules left can be slow to refute


class Fault(NamedTuple):
    """The `reason` in words, with the `wrong` tiles to lift or the regions whose rules `clash`."""

    reason: str
    wrong: tuple[Domino, ...] = ()
    clash: tuple[Region, ...] = ()


def fault_of(puzzle: Pips, deadline: Deadline) -> Fault:
    """Say why a puzzle has no solution."""
    bare = replace(puzzle, placed=(), numbers={})
    if bare == puzzle or not search_for(bare, deadline).find(1):
        return _fault_in_rules(bare, deadline)

    def can_complete(kept: Collection[Domino]) -> bool:
        lifted = {cell for domino in puzzle.placed if domino not in kept for cell in domino}
        numbers = {cell: n for cell, n in puzzle.numbers.items() if cell not in lifted}
        fewer = replace(puzzle, placed=tuple(kept), numbers=numbers)
        return bool(search_for(fewer, deadline).find(1))

    def name(place: Domino) -> str:
        shown = [str(puzzle.numbers[cell]) for cell in place if cell in puzzle.numbers]
        return f"the {'-'.join(shown) if len(shown) == 2 else 'tile'} at {domino_name(place)}"

    if not can_complete(()):
        return Fault(f"{NO_COMPLETION}: the numbers given without a tile are in no solution")
    wrong = fewest_to_lift(puzzle.placed, can_complete)
    return Fault(f"{NO_COMPLETION}: lift {listing(map(name, wrong), len(wrong))}", wrong)


def _fault_in_rules(puzzle: Pips, deadline: Deadline) -> Fault:
    left = deadline.left()
    patience = Deadline(_PATIENCE if left is None else max(0.01, min(left, _PATIENCE)))
    try:
        clash = _smallest_clash(puzzle, patience)
        cures = [each for each in clash if _can_keep(puzzle, {*puzzle.regions} - {each}, patience)]
    except SearchLimit:
        return Fault(with_holes(NO_SOLUTION, puzzle.board))
    name = dict(zip(puzzle.regions, region_names(puzzle), strict=True)).__getitem__
    if not clash:
        cause = "tiles can't cover a board of this shape"
    elif len(clash) == 1:
        cause = f"these tiles can't make {name(clash[0])}, {_TYPO}"
    else:
        cause = f"{listing(map(name, clash), len(clash))} clash, {_TYPO}"
        if 0 < len(cures) < len(clash):
            cause += f"; it would be enough to change {listing(map(name, cures), word='or')}"
    board, reason = puzzle.board, f"{NO_SOLUTION}: {cause}"
    is_shaped = board.height * board.width - len(board.cells) > 2  # so its holes are no typos
    return Fault(reason if clash and is_shaped else with_holes(reason, board), clash=clash)


def _can_keep(puzzle: Pips, regions: Iterable[Region], deadline: Deadline) -> bool:
    """Say whether there is a solution with only these rules. Reasoning goes first, since it
    refutes at once some loose boards that a search would take long over."""
    loose = replace(puzzle, regions=tuple(regions))
    notes = Notes(loose)
    if not all(notes.can) or any(link.finding.broken for link in deductions(notes, 3, deadline)):
        return False
    return bool(search_for(loose, deadline).find(1))


def _smallest_clash(puzzle: Pips, deadline: Deadline) -> tuple[Region, ...]:
    """Return a smallest set of rules that can't all be kept.

    Each set that can be kept is grown as far as it goes, and a clash must have a rule outside it.
    So the smallest set that meets all those outsides is tried next, until one can't be kept.
    """
    outsides: list[list[Region]] = []
    size = 0
    while True:
        while (tried := _meeting(outsides, size, deadline)) is None:
            size += 1
        if not _can_keep(puzzle, tried, deadline):
            return tuple(sorted(tried))
        outsides.append(_left_out(puzzle, tried, deadline))


def _left_out(puzzle: Pips, kept: list[Region], deadline: Deadline) -> list[Region]:
    """Add rules to those kept while there is a solution. Return the others."""
    outside = []
    pending = [[region for region in puzzle.regions if region not in kept]]
    while pending:
        if _can_keep(puzzle, [*kept, *(more := pending.pop())], deadline):
            kept = [*kept, *more]
        elif len(more) == 1:
            outside += more
        else:
            pending += [more[: len(more) // 2], more[len(more) // 2 :]]
    return outside


def _meeting(groups: list[list[Region]], size: int, deadline: Deadline) -> list[Region] | None:
    """Return at most `size` regions that include one of each group, if there are such."""
    deadline.check()
    if not groups:
        return []
    for region in min(groups, key=len) if size else ():
        rest = _meeting([group for group in groups if region not in group], size - 1, deadline)
        if rest is not None:
            return [region, *rest]
    return None
