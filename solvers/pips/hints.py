"""Pips: hints and grades."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace

from dominolab.errors import SearchLimit, in_range
from dominolab.puzzles.tilings.board import Cell, Domino, Layout
from dominolab.puzzles.tilings.pips import Pips
from dominolab.puzzles.tilings.regions import Region
from dominolab.search import Deadline, Status
from dominolab.solvers.hinting import HINT_TIME, share_of
from dominolab.solvers.pips.faults import NO_SOLUTION, fault_of
from dominolab.solvers.pips.kernel import search_for
from dominolab.solvers.pips.logic.explaining import contradiction, effort, reasons, searched
from dominolab.solvers.tilings.hints import NO_COMPLETION, UNPROVED, TilingHint, at_stage
from dominolab.solvers.tilings.steps import GRADES, Step
from dominolab.tiles import Turned


@dataclass(frozen=True)
class Hint(TilingHint):
    """The `steps` to the next tile. If that is forced, `tile` lies on the cells `laid`, its left
    half on the first, in every solution; if not, `reason` says why.

    A hint can be revealed in stages: first `look` and its `cells`; then all steps but the last,
    with the `question` in its place; then the last step.

    `status` says whether the placed tiles can be completed. If not, `wrong` has the fewest to
    lift, or `clash` a smallest set of rules that can't all be kept; and `conflict` has the steps
    to a contradiction, if a few are enough.
    """

    status: Status
    tile: Turned | None
    laid: Domino | None
    reason: str | None
    puzzle: Pips
    steps: tuple[Step, ...] = ()
    wrong: tuple[Domino, ...] = ()
    look: str | None = None
    cells: tuple[Cell, ...] | None = None
    question: str | None = None
    clash: tuple[Region, ...] | None = None
    conflict: tuple[Step, ...] | None = None


@dataclass(frozen=True)
class Grade:
    """Of the steps in a puzzle's explanation: the hardest one's grade as `logic`, their `effort`,
    and how often each of the `techniques` is used. Neither is a measure of human time."""

    status: Status
    logic: str | None
    effort: int | None
    techniques: dict[str, int] | None
    reason: str | None
    level: str | None


def hint(puzzle: Pips, *, stage: int = 3, timeout: float | None = HINT_TIME) -> Hint:
    """Give the tile with the smallest reason, or say what is wrong. Stage 1 says only where to
    look, stage 2 adds why, and stage 3 the move. If time runs short, a search gives the tile.

    >>> hint(Pips.parse("aa / b#; a=3, b>4; 1-5 2-2"), stage=1).look
    'Look at which tiles can cover r1c1.'
    """
    in_range("the stage", stage, 1, 3)
    try:
        whole = _hint(puzzle, Deadline(timeout))
    except SearchLimit as limit:
        return Hint(Status.UNKNOWN, None, None, str(limit), puzzle)
    conflict = None if stage == 1 and whole.wrong else whole.conflict
    return at_stage(whole, stage, tile=None, conflict=conflict)


def _hint(puzzle: Pips, deadline: Deadline) -> Hint:
    if not (solution := _solution(puzzle, deadline)):
        return _what_is_wrong(puzzle, deadline)
    try:
        reason = next(reasons(puzzle, share_of(deadline, 0.6)), None)
    except SearchLimit:
        reason = searched(puzzle, solution, share_of(deadline, 0.25))
    if not reason:
        return Hint(Status.SOLVED, None, None, "the puzzle is solved", puzzle)
    steps, look, question = reason
    found = Hint(Status.SOLVED, None, None, None, puzzle, steps, (), look, steps[0].cells, question)
    if steps[-1].rule == UNPROVED:
        return replace(found, reason="no forced tile was found in the time")
    if steps[-1].choice:
        return replace(found, reason="no other tile lies the same way in every solution")
    tile = Turned(*(number for _, (number,) in steps[-1].numbers))
    return replace(found, tile=tile, laid=steps[-1].laid)


def _what_is_wrong(puzzle: Pips, deadline: Deadline) -> Hint:
    found = Hint(
        Status.IMPOSSIBLE, None, None, NO_COMPLETION if puzzle.placed else NO_SOLUTION, puzzle
    )
    with suppress(SearchLimit):
        why, wrong, clash = fault_of(puzzle, deadline)
        found = replace(found, reason=why, wrong=wrong, clash=clash or None)
        at_fault = replace(puzzle, regions=clash, placed=(), numbers={}) if clash else puzzle
        if wrong or clash:
            found = replace(found, conflict=contradiction(at_fault, deadline) or None)
    return found


def grade(puzzle: Pips, *, timeout: float | None = None) -> Grade:
    """Grade a puzzle by its explanation, from any tiles already placed.

    >>> grade(Pips.parse("aa / b#; a=3, b>4; 1-5 2-2")).logic
    'trivial'
    """
    deadline = Deadline(timeout)
    try:
        if not _solution(puzzle, deadline):
            why = fault_of(puzzle, deadline).reason
            return Grade(Status.IMPOSSIBLE, None, None, None, why, puzzle.level)
        steps, _ = explanation(puzzle, deadline)
    except SearchLimit as limit:
        return Grade(Status.UNKNOWN, None, None, None, str(limit), puzzle.level)
    logic = max((step.grade for step in steps), key=GRADES.index, default=GRADES[0])
    techniques = dict(Counter(step.rule for step in steps).most_common())
    return Grade(Status.SOLVED, logic, effort(steps), techniques, None, puzzle.level)


def explanation(puzzle: Pips, deadline: Deadline) -> tuple[tuple[Step, ...], Layout]:
    """Return every step for a puzzle that has a solution, and the checked layout they lead to."""
    steps = tuple(step for reason in reasons(puzzle, deadline) for step in reason.steps)
    numbers = {**puzzle.numbers, **{cell: can[0] for step in steps for cell, can in step.numbers}}
    places = {*puzzle.placed, *(step.laid for step in steps if step.laid)}
    grid = puzzle.board.grid(numbers[cell] for cell in puzzle.board.cells)
    puzzle.check(layout := Layout(grid, tuple(sorted(places))))
    return steps, layout


def _solution(puzzle: Pips, deadline: Deadline) -> tuple[bytes, bytes] | None:
    found = search_for(puzzle, deadline).find(1)
    for partners, numbers in found:
        puzzle.check(Layout(puzzle.board.grid(numbers), puzzle.board.dominoes(partners)))
    return found[0] if found else None
