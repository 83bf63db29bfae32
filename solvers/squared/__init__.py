"""Squared dominoes: solve, count, hint and generate."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

from dominolab.arguments import checked
from dominolab.errors import (
    IllegalSolution,
    Impossible,
    SearchLimit,
    in_choices,
    listing,
)
from dominolab.puzzles.base import Pictured
from dominolab.puzzles.board import Cell, Domino, Layout, around, cell_name
from dominolab.puzzles.board_moves import Write
from dominolab.puzzles.frames import FRAMES, check_top, usual_frame
from dominolab.puzzles.squared import Squared
from dominolab.search import Deadline, Status
from dominolab.solvers.runs.recipes import Recipe, generators
from dominolab.solvers.runs.sampling import seed_or_random
from dominolab.solvers.squared import setter
from dominolab.solvers.squared.search import Essentials, Problem
from dominolab.solvers.tilings.answers import Answer, every_answer, with_holes
from dominolab.solvers.tilings.hints import TilingHint, found_by_search, to_lift
from dominolab.solvers.tilings.steps import Step
from dominolab.tiles import Tile, full_set

__all__ = [
    "Answer",
    "Count",
    "Generated",
    "Hint",
    "count",
    "generate",
    "generate_many",
    "hint",
    "solutions",
    "solve",
]

DIFFICULTIES = ("easy", "medium", "hard", "any")
MAX_GRIDS = 3_000_000


@dataclass(frozen=True)
class Count:
    """`layouts` are numbers with their tiling, and `grids` numbers alone. `essential` counts
    layouts up to renaming and the frame's symmetries; with clues or placed tiles it is None."""

    layouts: int
    grids: int
    essential: int | None


@dataclass(frozen=True)
class Hint(TilingHint):
    """A block to fill next. If not `forced`, its number is only that of one solution among others.
    `block` is None when every block has its number, or no solution was found."""

    status: Status
    block: tuple[Cell, ...] | None
    number: int | None
    forced: bool
    reason: str | None
    puzzle: Squared
    steps: tuple[Step, ...] = ()
    wrong: tuple[Domino, ...] = ()


@dataclass(frozen=True)
class Generated(Pictured):
    """A puzzle with exactly one grid, and no clue to spare."""

    puzzle: Squared
    difficulty: str
    clues: int


@checked
def solve(
    puzzle: Squared,
    *,
    seed: int | None = None,
    solver: str | None = None,
    timeout: float | None = None,
) -> Answer:
    """Find one solution. The seed picks the tiling and the names of the free numbers.

    >>> solve(Squared.parse("double-two")).grid
    ((0, 0, 1, 1), (0, 0, 1, 1), (None, 2, 2, None), (None, 2, 2, None))
    """
    problem, choice = Problem(puzzle, Deadline(timeout), solver), seed_or_random(seed or 0)

    def search() -> Layout | None:
        if not (found := problem.first(choice)):
            return None
        numbers = problem.renamed(found.numbers, _permutation(problem.free, choice))
        return problem.layout(found._replace(numbers=numbers))

    return Answer._from_search(puzzle, search, lambda: _why_not(puzzle))


@checked
def solutions(
    puzzle: Squared, *, solver: str | None = None, timeout: float | None = None
) -> Iterator[Layout]:
    """Yield the essential solutions: one for each class under renaming the numbers that no
    condition names and, without clues or placed tiles, under the frame's symmetries."""
    problem = Problem(puzzle, Deadline(timeout), solver)
    essentials = Essentials(problem)
    return (
        problem.layout(found._replace(numbers=problem.renamed(found.numbers)))
        for found in problem.all()
        if found in essentials
    )


@checked
def solve_all(
    puzzle: Squared, *, solver: str | None = None, timeout: float | None = None
) -> Iterator[Answer]:
    """Yield an answer for each of `solutions`, or a single one that says why there is none."""
    return every_answer(
        puzzle,
        solutions(puzzle, solver=solver, timeout=timeout),
        lambda: Answer(Status.IMPOSSIBLE, None, None, _why_not(puzzle), puzzle),
    )


@checked
def count(puzzle: Squared, *, solver: str | None = None, timeout: float | None = None) -> Count:
    """Count exactly. Lucas's frame has Delannoy's 34 essential solutions.

    >>> count(Squared.default())
    Count(layouts=685440, grids=372960, essential=34)
    """
    problem = Problem(puzzle, Deadline(timeout), solver)
    essentials, layouts, essential, grids = Essentials(problem), 0, 0, set()
    for found in problem.all():
        layouts += 1
        essential += found in essentials
        grids.add(problem.renamed(found.numbers))
        if len(grids) > MAX_GRIDS:
            raise SearchLimit(f"there are more than {MAX_GRIDS:,} grids, even up to renaming")
    each, fixed = problem.renamings, puzzle.clues or puzzle.placed
    return Count(layouts * each, len(grids) * each, None if fixed else essential)


@checked
def hint(puzzle: Squared, *, solver: str | None = None, timeout: float | None = None) -> Hint:
    """Give an open block that has the same number in all solutions, preferring one beside known
    blocks."""
    try:
        return _hint(puzzle, Problem(puzzle, Deadline(timeout), solver))
    except SearchLimit as limit:
        return Hint(Status.UNKNOWN, None, None, False, str(limit), puzzle)


def _hint(puzzle: Squared, problem: Problem) -> Hint:
    if not (first := problem.first()):
        wrong = _wrong(problem)
        return Hint(Status.IMPOSSIBLE, None, None, False, _why_not(puzzle), puzzle, wrong=wrong)
    problem.layout(first)  # checks the solution that the hint comes from
    known = {cell for block in puzzle.blocks if puzzle.clues.keys() & block for cell in block}
    open_blocks = sorted(
        (at for at, block in enumerate(puzzle.blocks) if block[0] not in known),
        key=lambda at: -sum(near in known for cell in puzzle.blocks[at] for near in around(cell)),
    )
    if not open_blocks:
        return Hint(Status.SOLVED, None, None, False, "every block has its number", puzzle)
    for at in open_blocks:
        number = first.numbers[at]
        if problem.renamings == 1 or number not in problem.free:
            problem.allowed[at] ^= 1 << number
            if not problem.first():
                return _hint_to_write(puzzle, puzzle.blocks[at], number, forced=True)
            problem.allowed[at] ^= 1 << number
    at = open_blocks[0]
    return _hint_to_write(puzzle, puzzle.blocks[at], first.numbers[at], forced=False)


def _hint_to_write(puzzle: Squared, block: tuple[Cell, ...], number: int, forced: bool) -> Hint:
    which = "Every" if forced else "One"
    text = f"{which} solution has {number} in the block at {cell_name(block[0])}."
    moves = [Write(block[0], number)]
    step = found_by_search(text, block, [number] * len(block), moves, choice=not forced)
    reason = None if forced else "no block is forced, as the puzzle has several grids"
    return Hint(Status.SOLVED, block, number, forced, reason, puzzle, (step,))


def _wrong(problem: Problem) -> tuple[Domino, ...]:
    """Return the placed tiles to lift; none if the clues or the frame are at fault."""
    puzzle, solver = problem.puzzle, "cp-sat" if problem.cp_sat else None

    def can_complete(kept: list[Domino]) -> bool:
        return bool(Problem(replace(puzzle, placed=tuple(kept)), problem.deadline, solver).first())

    return to_lift(puzzle.placed, can_complete) if puzzle.placed and can_complete([]) else ()


def _recipe(
    *,
    frame: str | Squared | None = None,
    difficulty: str = "any",
    top: int | None = None,
    split_doubles: bool = True,
    off_rim: int | None = None,
) -> Recipe[Generated]:
    """A puzzle with one grid, on a `frame`: a name, an outline, or "random" for new ones.

    Naming the numbers takes `top` clues. A hard puzzle has no more than those, a medium one has one
    more, and an easy one has several more.
    """
    in_choices("the difficulty", difficulty, DIFFICULTIES)
    invent, usual = isinstance(frame, str) and frame.lower() == "random", 6 if top is None else top
    if invent:
        like = Squared(
            setter.random_board(check_top(usual), Random(0)),
            split_doubles=split_doubles,
            off_rim=off_rim,
        )
    else:
        like = Squared.parse(
            str(frame or usual_frame(usual)), top=top, split_doubles=split_doubles, off_rim=off_rim
        )
    settings = {"difficulty": difficulty, "frame": like, "invent": invent}
    return Recipe("squared generate", Generated, _attempt, settings, 20_000 if invent else 2000)


generate, generate_many = generators(_recipe)


def _attempt(
    rng: Random, deadline: Deadline, difficulty: str, frame: Squared, invent: bool
) -> Generated | None:
    if invent:
        start = setter.random_frame(frame, rng, deadline)
    elif found := Problem(frame, deadline).first(rng.getrandbits(64)):
        start = frame, found
    else:
        raise Impossible(f"this frame has no solution: {_why_not(frame)}")
    if not start:
        return None
    puzzle = setter.with_clues(*start, rng, deadline)
    spare = len(puzzle.clues) - puzzle.top + (puzzle.off_rim is not None)
    grade = "hard" if spare <= 0 else "medium" if spare == 1 else "easy"
    return Generated(puzzle, grade, len(puzzle.clues)) if difficulty in ("any", grade) else None


def _why_not(puzzle: Squared) -> str:
    """Say why there is no solution. A named frame can't have been misread, so its holes are left
    out."""
    named = puzzle.board.spell({}).replace("\n", "/") in FRAMES.values()
    return _fault(puzzle) if named else with_holes(_fault(puzzle), puzzle.board)


def _fault(puzzle: Squared) -> str:
    """Return the reason why there is no solution, naming a block or a tile if one is clearly at
    fault."""
    try:
        puzzle.check_blocks(puzzle.clues)
    except IllegalSolution as fault:
        return str(fault)
    cells, shown = puzzle.board.cells, puzzle.clues
    if len(shown) < len(cells):
        conditions = " under these conditions" if shown or puzzle.condition_lines() else ""
        return f"the set can't fill this frame{conditions}"
    pairs = puzzle.board.pairs(puzzle.placed)
    touching = {Tile.of(shown[cells[a]], shown[cells[b]]) for a, b in pairs}
    if homeless := [tile for tile in full_set(puzzle.top) if tile not in touching]:
        return f"there is no place for {listing(homeless)}"
    return "these numbers can't be split into the set's tiles, each once"


def _permutation(numbers: bytes, index: int) -> bytes:
    """Return an order of the numbers. Consecutive indexes give all orders before any repeats."""
    left, order = list(numbers), []
    index *= 1_000_003  # a prime, so that neighbouring seeds differ in more than one place
    while left:
        index, at = divmod(index, len(left))
        order.append(left.pop(at))
    return bytes(order)
