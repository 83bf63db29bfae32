"""The verbs of the lines. A puzzle gives its search to each, and the verb checks what it finds."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from dominolab.errors import Impossible, SearchLimit
from dominolab.json_input import Record
from dominolab.puzzles.difficulty import by_chance
from dominolab.puzzles.lines.chain import Chain
from dominolab.puzzles.lines.checks import read_line
from dominolab.puzzles.lines.line_puzzle import LinePuzzle
from dominolab.puzzles.lines.speed import Speed
from dominolab.search import Deadline, Status
from dominolab.solvers.hinting import until_limit
from dominolab.solvers.lines.results import Answer, Count, Generated, Hint, P
from dominolab.tiles import Line

Graded = TypeVar("Graded", Chain, Speed)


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


def generated(puzzle: Graded, line: Line, deadline: Deadline) -> Generated[Graded]:
    """Check the line of a fresh puzzle, and grade the puzzle."""
    from dominolab.solvers.lines.chances import random_play

    puzzle.check(line)
    chance, exact = random_play(puzzle, deadline)
    difficulty = by_chance(chance, puzzle.grades)
    return Generated(puzzle=puzzle, line=line, difficulty=difficulty, chance=chance, exact=exact)


def restored(kind: type[Graded], record: Record) -> Generated[Graded]:
    """Read back a fresh puzzle. One from an earlier release has no grade, and gets it now."""
    from fractions import Fraction

    puzzle, line = kind.parse(record["puzzle"]), tuple(read_line(record["line"]))
    if not (difficulty := record.get("difficulty")):
        return generated(puzzle, line, Deadline())
    chance, exact = Fraction(record["chance"]), record["exact"]
    return Generated(puzzle=puzzle, line=line, difficulty=difficulty, chance=chance, exact=exact)
