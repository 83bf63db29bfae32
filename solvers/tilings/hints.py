"""What the hints of all tiling puzzles share."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, TypeVar, cast

from dominolab.puzzles.base import Pictured
from dominolab.puzzles.tilings.board import Domino, domino_name
from dominolab.puzzles.tilings.moves import BoardMove, Lay, Lift
from dominolab.puzzles.tilings.tiling import Tiling
from dominolab.search import Status
from dominolab.solvers.tilings.steps import GRADES, Step

T = TypeVar("T")
H = TypeVar("H", bound="TilingHint")

NO_COMPLETION = "the placed tiles can't be completed"
UNPROVED = "one-solution"  # the rule of a step that the time did not suffice to prove


class TilingHint(Pictured):
    """The `steps` to take next or, if the placed tiles can't be completed, the `wrong` ones to
    lift. `status` says whether they can be, and `reason` why no step is forced. `look`
    says where to look, and `question` stands in for the last step.

    Each puzzle's Hint is a dataclass with these fields among its own, in its own order.
    """

    status: Status
    steps: tuple[Step, ...]
    wrong: tuple[Domino, ...]
    reason: str | None
    puzzle: Tiling
    look: str | None
    question: str | None

    @property
    def moves(self) -> tuple[BoardMove, ...]:
        """The moves that follow the hint, without the marks that the player has already made."""
        lifts = [Lift(first) for first, _ in self.wrong]
        moves = [move for step in self.steps for move in step.moves]
        return (*lifts, *(move for move in moves if move not in self.puzzle.marks))


def at_stage(hint: H, stage: int, **hidden: object) -> H:
    """Leave out what a stage keeps back. Stage 2 lacks the last step and the move, or what to take
    back; stage 1 lacks the other steps too. `hidden` has the values, until stage 3, of the fields
    that only this puzzle's hint has."""
    if stage == 3:
        return hint
    hidden |= {"laid": None, "wrong": (), "steps": hint.steps[:-1]}
    if stage == 1:
        hidden |= {"steps": (), "question": None}
    if hint.wrong:
        hidden["reason"] = NO_COMPLETION
    return cast("H", replace(cast("Any", hint), **hidden))


def unproved_step(place: Domino) -> Step:
    """Return the step that lays a tile of one solution, for a hint whose time has run out."""
    text = f"No forced tile was found in the time, but a solution has one at {domino_name(place)}."
    return Step(GRADES[0], text, place, place, rule=UNPROVED, choice=True, moves=(Lay(place),))


def fewest_to_lift(placed: Sequence[T], can_complete: Callable[[list[T]], object]) -> tuple[T, ...]:
    """Return as few placed tiles as possible whose lifting leaves a board that can be completed.
    The bare board must have a solution."""
    doomed = [tile for tile in placed if not can_complete([tile])]
    others = [tile for tile in placed if tile not in doomed]

    def lifting(count: int, kept: list[T], rest: list[T]) -> list[T] | None:
        """Return at most `count` of the rest to lift. The kept tiles can be completed."""
        if can_complete([*kept, *rest]):
            return []
        for at, tile in enumerate(rest if count else ()):
            if (more := lifting(count - 1, kept, rest[at + 1 :])) is not None:
                return [tile, *more]
            if not can_complete(kept := [*kept, tile]):
                break
        return None

    tries = (lifting(count, [], others) for count in range(len(others) + 1))
    lifted = next(each for each in tries if each is not None)
    return tuple(tile for tile in placed if tile in doomed or tile in lifted)
