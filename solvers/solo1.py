"""Solo 1: solve, prove, count, hint, generate and survey."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from dominolab.errors import SearchLimit, in_choices
from dominolab.puzzles.base import Pictured
from dominolab.puzzles.lines.moves import Move
from dominolab.puzzles.patiences.solo import Moves
from dominolab.puzzles.patiences.solo1 import Solo1
from dominolab.search import Deadline, Status
from dominolab.solvers.hinting import HINT_TIME, until_limit
from dominolab.solvers.patiences import surveys
from dominolab.solvers.patiences.mistakes import Mistake
from dominolab.solvers.patiences.surveys import Survey
from dominolab.solvers.runs.generators import generators
from dominolab.solvers.runs.options import CheckpointFile, Jobs
from dominolab.solvers.runs.recipes import Recipe
from dominolab.solvers.solo.looking_back import (
    TakeBack,
    find_mistake,
    find_take_back,
    is_won_by,
)
from dominolab.solvers.solo.playing import (
    Answer,
    longest_play,
    odd_top_reason,
    proof_of_loss,
    studied_reason,
)
from dominolab.tiles import full_set

if TYPE_CHECKING:
    from fractions import Fraction

    import numpy as np
    from numpy.typing import ArrayLike, NDArray

    from dominolab.puzzles.patiences.solo_proof import Proof
    from dominolab.solvers.solo._search import Search

__all__ = [
    "Answer",
    "Choice",
    "Count",
    "Generated",
    "Hint",
    "Mistake",
    "Survey",
    "TakeBack",
    "count",
    "generate",
    "generate_many",
    "hint",
    "prove",
    "recipe",
    "solve",
    "survey",
    "winnable",
]

DIFFICULTIES = ("easy", "medium", "hard", "any")


@dataclass(frozen=True)
class Count:
    """The winning move sequences, and the chance that picking evenly among legal moves wins."""

    wins: int
    chance: "Fraction"

    @property
    def difficulty(self) -> str | None:
        """Easy from 1 in 500, hard below 1 in 10,000, or None if the deal can't be won."""
        if not self.wins:
            return None
        return (
            "easy" if self.chance * 500 >= 1 else "medium" if self.chance * 10_000 >= 1 else "hard"
        )


@dataclass(frozen=True)
class Choice:
    """A legal move, whether the game can be won after it, and the most tiles in the line then."""

    move: Move
    winnable: bool
    played: int


@dataclass(frozen=True)
class Hint(Pictured):
    """`moves` keep `puzzle`, the position reached, winnable; `choices` has every legal move.

    A lost game has a `reason`, the `mistake` among the moves given, and, if it was typed as a first
    layout and a line, what to `take_back`.
    """

    status: Status
    moves: tuple[Move, ...]
    choices: tuple[Choice, ...]
    mistake: Mistake[Move] | None
    reason: str | None
    puzzle: Solo1
    take_back: TakeBack | None = None


@dataclass(frozen=True)
class Generated(Pictured):
    """A winnable deal, with its number and its grade."""

    deal: int
    puzzle: Solo1
    difficulty: str
    chance: "Fraction"


def solve(puzzle: Solo1, *, timeout: float | None = None) -> Answer:
    """Find a win, or else the longest line that the position allows.

    >>> solve(Solo1.deal(4)).status.value, solve(Solo1.deal(1)).played
    ('solved', 25)
    """
    return longest_play(puzzle, _search(puzzle, Deadline(timeout)))


def prove(puzzle: Solo1, *, timeout: float | None = None) -> "Proof":
    """Return a checked proof that the position is lost, or raise Impossible if it can be won."""
    return proof_of_loss(puzzle, _search(puzzle, Deadline(timeout)))


def count(puzzle: Solo1, *, timeout: float | None = None) -> Count:
    """Count the wins exactly, in time proportional to the positions that play can reach.

    >>> count(Solo1.deal(4)).wins
    8008
    """
    return _count(puzzle, Deadline(timeout))


def hint(puzzle: Solo1, moves: Moves = (), *, timeout: float | None = HINT_TIME) -> Hint:
    """Judge each legal move after `moves`. If they lost a winnable game, say which one did."""
    deadline = Deadline(timeout)
    played = puzzle.replay(moves, exact=True).moves
    position = puzzle.after(played)
    choices, limit = until_limit(_choices(position, deadline))
    if (keeping := _keeping(choices)) or not position.tiles:
        return Hint(Status.SOLVED, keeping, choices, None, limit, position)
    if limit:
        return Hint(Status.UNKNOWN, (), choices, None, limit, position)

    def can_win(game: Solo1) -> bool:
        return is_won_by(_search(game, deadline), game)

    more = max((choice.played - len(position.line) for choice in choices), default=0)
    reason = studied_reason(position, more, _search(position, deadline))
    lost = Hint(Status.IMPOSSIBLE, (), choices, None, reason, position)
    with suppress(SearchLimit):
        lost = replace(lost, mistake=find_mistake(puzzle, played, can_win))
        return replace(lost, take_back=find_take_back(position.dealt, position.line, can_win))
    return replace(lost, puzzle=replace(position, dealt=None))  # it says nothing of the deal


def recipe(
    *, difficulty: str = "any", top: int = 6, rows: int | None = None, from_double: bool = False
) -> Recipe[Generated]:
    """A winnable deal of this difficulty: easy, medium, hard or any. Impossible is raised for a
    set that has no winnable deal."""
    in_choices("the difficulty", difficulty, DIFFICULTIES)
    game = _game(top, rows, from_double)
    settings = {**game.rules, "difficulty": difficulty}
    return Recipe("solo1 generate", Generated, _graded, settings, find=surveys.finder(game))


generate, generate_many = generators(recipe)


def survey(
    first: int = 1,
    count: int = 1_000_000,
    *,
    top: int = 6,
    rows: int | None = None,
    from_double: bool = False,
    jobs: Jobs = None,
    timeout: float | None = None,
    checkpoint: CheckpointFile = None,
    on_progress: Callable[[int], object] | None = None,
    on_win: Callable[[int], object] | None = None,
) -> Survey:
    """Solve `count` numbered deals from `first`, in constant memory.

    `on_win` is called with each winnable deal number in order, and `on_progress` now and then
    with the number of deals done.

    >>> survey(1, 1000).wins
    333
    """
    return surveys.survey(
        _game(top, rows, from_double), first, count, jobs, timeout, checkpoint, on_progress, on_win
    )


def winnable(
    deals: "ArrayLike",
    *,
    top: int = 6,
    rows: int | None = None,
    from_double: bool = False,
    jobs: int | None = None,
    timeout: float | None = None,
) -> "NDArray[np.bool_]":
    """For an array of deal numbers, return an array of the same shape: can each be won?

    >>> winnable([3, 4, 5, 6]).tolist()
    [False, True, False, True]
    """
    return surveys.winnable(_game(top, rows, from_double), deals, jobs, timeout)


def _search(puzzle: Solo1, deadline: Deadline) -> "Search":
    from dominolab.solvers.solo._search import Search

    size = len(puzzle.tiles)
    covered = [tile != row[-1] for row in puzzle.rows for tile in row]
    return Search(puzzle.tiles, covered, [size] * size, puzzle.ends, deadline)


def _count(puzzle: Solo1, deadline: Deadline) -> Count:
    from fractions import Fraction

    if odd_top_reason(puzzle.top):
        return Count(0, Fraction(0))
    wins, numerator, denominator = _search(puzzle, deadline).count()
    return Count(wins, Fraction(numerator, denominator))


def _choices(puzzle: Solo1, deadline: Deadline) -> Iterator[Choice]:
    for move in puzzle.legal_moves():
        position = puzzle.after([move])
        answer = longest_play(position, _search(position, deadline))
        if not answer.exact:
            deadline.check()
            raise SearchLimit("the search ran out of memory")
        yield Choice(move, answer.status is Status.SOLVED, answer.played)


def _keeping(choices: tuple[Choice, ...]) -> tuple[Move, ...]:
    return tuple(choice.move for choice in choices if choice.winnable)


def _game(top: int, rows: int | None, from_double: bool) -> surveys.Game:
    layout = Solo1.deal(0, top=top, rows=rows).rows
    rules = {"top": top, "rows": len(layout)} | ({"from_double": True} if from_double else {})
    if (top, len(layout)) == (6, 4):
        return surveys.Game("solo1", rules, partial(_mark_standard, from_double))
    row_of = [number for number, row in enumerate(layout) for _ in row]
    mark_wins = partial(_mark_wins, top, row_of, from_double)
    return surveys.Game("solo1", rules, mark_wins, odd_top_reason(top))


def _mark_standard(from_double: bool, deals: range | bytes, deadline: Deadline) -> surveys.Marks:
    from dominolab.solvers.solo import _solo1_survey as solo1_survey

    return solo1_survey.mark_wins(deals, solo1_survey.PATHS[0], from_double)


def _mark_wins(
    top: int, row_of: list[int], from_double: bool, deals: range | bytes, deadline: Deadline
) -> surveys.Marks:
    from dominolab.solvers.solo._solo1_meeting import Meeting

    return Meeting(full_set(top), row_of, from_double, deadline).mark_wins(deals)


def _graded(
    number: int, deadline: Deadline, difficulty: str, top: int, rows: int, from_double: bool = False
) -> Generated | None:
    puzzle = Solo1.deal(number, top=top, rows=rows, from_double=from_double)
    counted = _count(puzzle, deadline)
    if not counted.difficulty or difficulty not in ("any", counted.difficulty):
        return None
    return Generated(number, puzzle, counted.difficulty, counted.chance)
