"""Help with a Chain or a Speed line that a player has begun."""

from dataclasses import dataclass

from dominolab.errors import listing, sentence
from dominolab.lines import whole_line
from dominolab.puzzles.lines.chain import Chain
from dominolab.puzzles.lines.line_puzzle import LinePuzzle
from dominolab.puzzles.lines.moves import Move
from dominolab.search import Deadline, Status
from dominolab.solvers.hinting import HINT_TIME, until_limit
from dominolab.tiles import Tile, ends_of


@dataclass(frozen=True)
class Hint:
    """Whether the line can be finished, and the `moves` after which it still can."""

    status: Status
    moves: tuple[Move, ...]
    reason: str | None
    puzzle: LinePuzzle

    def __str__(self) -> str:
        return sentence(f"try {listing(self.moves, word='or')}" if self.moves else str(self.reason))


def hint(puzzle: LinePuzzle, *, timeout: float | None = HINT_TIME) -> Hint:
    """Find each legal move that leaves a way to finish.

    >>> print(hint(Chain.parse("1-2 2-2 2-3 laid: 1-2")))
    Try 2-2 on 2.
    """
    if puzzle.is_over:
        return Hint(Status.SOLVED, (), "the line is finished", puzzle)
    deadline = Deadline(timeout)
    moves, limit = until_limit(
        move for move in puzzle.legal_moves() if _can_finish(puzzle.play(move), deadline)
    )
    if moves or limit:
        return Hint(Status.SOLVED if moves else Status.UNKNOWN, moves, limit, puzzle)
    return Hint(Status.IMPOSSIBLE, (), "the line can't be finished from here", puzzle)


def _can_finish(puzzle: LinePuzzle, deadline: Deadline) -> bool:
    """A Chain is settled by parity. Any other line is searched, as its rules allow few moves."""
    deadline.check()
    if not isinstance(puzzle, Chain):
        after = map(puzzle.play, puzzle.legal_moves())
        return puzzle.is_over or any(_can_finish(each, deadline) for each in after)
    left, right = ends_of(puzzle.line)
    if puzzle.start is None and not puzzle.ring:  # the line so far counts as one tile
        return whole_line([*puzzle.left, Tile.of(left, right)]) is not None
    rest = whole_line(puzzle.left, right)
    return rest is not None and (not puzzle.ring or (rest[-1].right if rest else right) == left)
