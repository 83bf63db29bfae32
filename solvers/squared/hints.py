"""The hint of Squared dominoes: the steps to the next block or tile."""

from dataclasses import replace
from itertools import chain

from dominolab.puzzles.tilings.board import Cell, cell_name
from dominolab.puzzles.tilings.squared import Squared
from dominolab.search import Status
from dominolab.solvers.squared.steps import Explainer
from dominolab.solvers.squared.techniques import RULES
from dominolab.solvers.tilings.hints import NOT_FORCED
from dominolab.solvers.tilings.results import Hint
from dominolab.solvers.tilings.steps import Step

SHORT_HINT = 5  # the most steps to a block, if a tile takes fewer


def next_move(explainer: Explainer) -> Hint:
    """Return the hint for an unfinished puzzle: the block with the shortest reason or, if that is
    long, the tile with the shortest."""
    notes, unknown = explainer.notes, explainer.notes.unknown

    def nearest_block() -> int | None:
        reached = (at for at in unknown if at in notes.known)
        return min(reached, key=lambda at: notes.known[at].bit_count(), default=None)

    explainer.climb()
    is_forced = nearest_block() is not None or explainer.forced_block() is not None
    if unknown and not is_forced:
        explainer.leap()  # a choice
    while nearest_block() is None and not any(notes.laid.values()):
        explainer.leap()
        explainer.climb()
    tile = min(filter(None, notes.laid.values()), key=int.bit_count, default=0)
    if (block := nearest_block()) is not None:
        because = notes.known[block]
        if not tile or because.bit_count() <= max(SHORT_HINT, tile.bit_count()):
            steps, number = explainer.steps(because), explainer.numbers[block]
            return _for_block(notes.puzzle, steps, notes.puzzle.blocks[block], number, is_forced)
    return _for_tile(notes.puzzle, explainer.steps(tile))


def _for_block(
    puzzle: Squared, steps: tuple[Step, ...], block: tuple[Cell, ...], number: int, is_forced: bool
) -> Hint:
    reason = None if is_forced else "no block is forced, as the puzzle has several grids"
    hint = _looking(puzzle, steps, "the number of", block)
    return replace(hint, block=block, number=number, forced=is_forced, reason=reason)


def _for_tile(puzzle: Squared, steps: tuple[Step, ...]) -> Hint:
    place, is_forced = steps[-1].laid, not any(step.choice for step in steps)
    assert place  # the steps behind a tile end with it
    hint = _looking(puzzle, steps, "a tile on", place)
    return replace(hint, laid=place, forced=is_forced, reason=None if is_forced else NOT_FORCED)


def _looking(puzzle: Squared, steps: tuple[Step, ...], what: str, goal: tuple[Cell, ...]) -> Hint:
    """Return a hint that says to look for something in the block where its `goal` starts."""
    block = puzzle.block_of(goal[0])
    return Hint(
        status=Status.SOLVED,
        puzzle=puzzle,
        steps=steps,
        look=f"Look for {what} the block at {cell_name(block[0])}.",
        cells=tuple(dict.fromkeys(chain(*(step.cells for step in steps), goal))),
        first_cells=block,
        question=RULES[steps[-1].rule][1],
    )
