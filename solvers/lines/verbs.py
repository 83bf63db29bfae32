"""The verbs of the lines. A puzzle gives its search to each, and the verb checks what it finds."""

from collections.abc import Callable, Iterable, Iterator

from dominolab.errors import Impossible, SearchLimit
from dominolab.puzzles.lines.line_puzzle import LinePuzzle
from dominolab.search import Deadline, Status
from dominolab.solvers.hinting import until_limit
from dominolab.solvers.lines.results import Answer, Count, Generated, Hint, P
from dominolab.tiles import Line


def solve(puzzle: P, find: Callable[[P, Deadline], Line], timeout: float | None) -> Answer:
    """Answer with the line that `find` returns, or with the reason that it raises as Impossible."""
    try:
        line = find(puzzle, Deadline(timeout))
    except Impossible as reason:
        return Answer(status=Status.IMPOSSIBLE, reason=str(reason), puzzle=puzzle)
    except SearchLimit as limit:
        return Answer(status=Status.UNKNOWN, reason=str(limit), puzzle=puzzle)
    puzzle.check(line)
    return Answer(status=Status.SOLVED, line=line, puzzle=puzzle)


def solutions(puzzle: LinePuzzle, lines: Iterable[Line]) -> Iterator[Line]:
    """Yield the lines, each once it is checked."""
    for line in lines:
        puzzle.check(line)
        yield line


def count(lines: int) -> Count:
    return Count(solutions=lines, lines=lines)


def hint(puzzle: P, can_finish: Callable[[P, Deadline], bool], timeout: float | None) -> Hint:
    """Find each legal move after which the line can still be finished."""
    deadline = Deadline(timeout)
    if puzzle.is_over:
        return Hint(status=Status.SOLVED, reason="the line is finished", puzzle=puzzle)
    moves, limit = until_limit(
        move for move in puzzle.legal_moves() if can_finish(puzzle.play(move), deadline)
    )
    if moves or limit:
        status = Status.SOLVED if moves else Status.UNKNOWN
        return Hint(status=status, moves=moves, reason=limit, puzzle=puzzle)
    reason = "the line can't be finished from here"
    return Hint(status=Status.IMPOSSIBLE, reason=reason, puzzle=puzzle)


def generated(puzzle: P, line: Line) -> Generated[P]:
    puzzle.check(line)
    return Generated(puzzle=puzzle, line=line)
