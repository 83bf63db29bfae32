"""The hint of Squared dominoes: the steps to the next block or tile, or what to take back."""

from dataclasses import dataclass, replace
from itertools import chain

from dominolab.errors import SearchLimit, listing
from dominolab.puzzles.tilings.board import Cell, Domino, Layout, cell_name, domino_name
from dominolab.puzzles.tilings.moves import BoardMove, Erase
from dominolab.puzzles.tilings.squared import Squared
from dominolab.search import Status
from dominolab.solvers.squared.search import Found, Problem
from dominolab.solvers.squared.steps import Explainer
from dominolab.solvers.squared.techniques import RULES
from dominolab.solvers.tilings.hints import (
    UNPROVED,
    TilingHint,
    at_stage,
    fewest_to_lift,
    unproved_step,
)
from dominolab.solvers.tilings.steps import Step

SHORT_HINT = 5  # the most steps to a block, if a tile takes fewer


@dataclass(frozen=True)
class Hint(TilingHint):
    """A block to fill next. If not `forced`, its number is only that of one solution among others.
    `block` is None when every block has its number, or no solution was found.

    The `steps` lead to that number, unless `laid` is set: where the way is long, or no block is
    left, they lead to that tile instead, and don't explain `block` and `number`. `look` says where
    to look, `question` what to ask for the last step, and `cells` which to mark. Without a
    solution, the player should lift the `wrong` tiles and erase the `wrong_numbers`; or else the
    clues at `clash` can't all be right.
    """

    status: Status
    block: tuple[Cell, ...] | None
    number: int | None
    forced: bool
    reason: str | None
    puzzle: Squared
    steps: tuple[Step, ...] = ()
    wrong: tuple[Domino, ...] = ()
    laid: Domino | None = None
    look: str | None = None
    question: str | None = None
    cells: tuple[Cell, ...] | None = None
    wrong_numbers: tuple[Cell, ...] | None = None
    clash: tuple[Cell, ...] | None = None

    @property
    def moves(self) -> tuple[BoardMove, ...]:
        return (*map(Erase, self.wrong_numbers or ()), *super().moves)


def next_move(problem: Problem, found: Found) -> Hint:
    """Return the hint for a puzzle that has this solution: the block with the shortest reason or,
    if that is long, the tile with the shortest. If the time runs out, it is from this solution."""
    explainer = Explainer(problem, problem.layout(found))
    try:
        return _explained(problem.puzzle, explainer)
    except SearchLimit:
        return _unproved(problem.puzzle, explainer.solution)


def _unproved(puzzle: Squared, solution: Layout) -> Hint:
    hint = Hint(Status.SOLVED, None, None, False, "no forced move was found in the time", puzzle)
    for block in puzzle.blocks:
        if puzzle.clues.keys().isdisjoint(block):
            reason = f"{hint.reason}, and there may be several solutions"
            return replace(hint, block=block, number=solution.numbers[block[0]], reason=reason)
    place = next(each for each in solution.dominoes if each not in puzzle.placed)
    return _with_steps(hint, (unproved_step(place),), place)


def _explained(puzzle: Squared, explainer: Explainer) -> Hint:
    notes, unknown = explainer.notes, explainer.notes.unknown
    hint = Hint(Status.SOLVED, None, None, False, "every block has its number", puzzle)
    if explainer.is_done:
        return hint

    def nearest_block() -> int | None:
        reached = (at for at in unknown if at in notes.known)
        return min(reached, key=lambda at: notes.known[at].bit_count(), default=None)

    explainer.climb()
    block = explainer.forced_block() if nearest_block() is None else nearest_block()
    if unknown and block is None:
        explainer.leap()  # a choice
    while nearest_block() is None and not any(notes.laid.values()):
        explainer.leap()
        explainer.climb()
    forced, block = block is not None, block if nearest_block() is None else nearest_block()
    if block is not None:
        reason = None if forced else "no block is forced, as the puzzle has several grids"
        hint = Hint(
            Status.SOLVED, puzzle.blocks[block], explainer.numbers[block], forced, reason, puzzle
        )
    tile = min(filter(None, notes.laid.values()), key=int.bit_count, default=0)
    because = 0 if block is None else notes.known.get(block, 0)
    if because and (not tile or because.bit_count() <= max(SHORT_HINT, tile.bit_count())):
        return _with_steps(hint, explainer.steps(because), None)
    steps = explainer.steps(tile)
    return _with_steps(hint, steps, steps[-1].laid)


def _with_steps(hint: Hint, steps: tuple[Step, ...], laid: Domino | None) -> Hint:
    corner = _goal(hint, laid)[0]
    look = f"Look for {'a tile on' if laid else 'the number of'} the block at {cell_name(corner)}."
    cells = dict.fromkeys(chain(*(step.cells for step in steps), laid or hint.block or ()))
    rule = steps[-1].rule
    question = "Where would you try a tile?" if rule == UNPROVED else RULES[rule][1]
    return replace(hint, steps=steps, laid=laid, look=look, question=question, cells=tuple(cells))


def _goal(hint: Hint, laid: Domino | None) -> tuple[Cell, ...]:
    """Return the block that a hint is about: its own, or the first under its tile."""
    if laid:
        return next(block for block in hint.puzzle.blocks if laid[0] in block)
    return hint.block or ()


def staged(hint: Hint, stage: int) -> Hint:
    """Return the hint at a stage. The first marks only the block to look at."""
    cells = _goal(hint, hint.laid) if stage == 1 and hint.steps else hint.cells
    return at_stage(hint, stage, block=None, number=None, wrong_numbers=None, cells=cells)


def what_is_wrong(problem: Problem, puzzle: Squared, reason: str) -> Hint:
    """Return the hint for a puzzle that has no solution with the player's tiles and numbers."""

    def can_complete(kept: list[Domino | Cell]) -> bool:
        placed = tuple(tile for tile in puzzle.placed if tile in kept)
        written = {cell: number for cell, number in puzzle.written.items() if cell in kept}
        position = replace(puzzle, placed=placed, written=written)
        return bool(problem.about(position.with_written_as_clues()).first())

    hint = Hint(Status.IMPOSSIBLE, None, None, False, reason, puzzle)
    made: list[Domino | Cell] = [*puzzle.placed, *puzzle.written]
    try:
        if not can_complete([]):
            return replace(hint, clash=_clash(problem, replace(puzzle, placed=())) or None)
        wrong = fewest_to_lift(made[::-1], can_complete)  # of equals, the last
    except SearchLimit:
        return hint
    tiles = tuple(tile for tile in puzzle.placed if tile in wrong)
    numbers = tuple(cell for cell in puzzle.written if cell in wrong)
    return replace(hint, wrong=tiles, wrong_numbers=numbers or None)


def remedy(hint: Hint) -> str | None:
    """Say what to take back, or which clues to check."""
    if hint.clash:
        clues = listing((f"{hint.puzzle.clues[c]} at {cell_name(c)}" for c in hint.clash), most=99)
        return f"check {clues}: no solution has {'them all' if len(hint.clash) > 1 else 'it'}"
    lifts = [f"lift the tile at {domino_name(tile)}" for tile in hint.wrong]
    written = hint.puzzle.written
    erasures = [f"erase the {written[c]} at {cell_name(c)}" for c in hint.wrong_numbers or ()]
    return listing([*lifts, *erasures], most=99) or None


def _clash(problem: Problem, puzzle: Squared) -> tuple[Cell, ...]:
    """Return clues that no solution has together, with none to spare; none if the frame itself
    has no solution."""
    clues = dict(puzzle.clues)
    for cell in puzzle.clues:
        fewer = {other: number for other, number in clues.items() if other != cell}
        if not problem.about(replace(puzzle, clues=fewer)).first():
            clues = fewer
    return tuple(clues)
