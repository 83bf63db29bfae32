"""Making Squared puzzles: random frames, and clues that leave one grid."""

import tomllib
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from importlib.resources import files
from itertools import islice
from random import Random

from dominolab.puzzles.tilings.board import Board, Cell, Layout
from dominolab.puzzles.tilings.squared import Squared
from dominolab.search import Deadline
from dominolab.solvers.grades import GRADES
from dominolab.solvers.squared.search import Filling, Problem
from dominolab.solvers.squared.steps import Explainer
from dominolab.solvers.squared.techniques import UP_TO
from dominolab.solvers.tilings.steps import Step, logic_of
from dominolab.tiles import set_name, set_size

_STEPS_PER_FRAME = 2_000_000  # a random frame that takes longer to solve is passed over
_ONE_TILING: dict[Squared, bool] = {}  # what `can_have_one_tiling` has found


@cache
def known_boards(top: int) -> list[Board]:
    """Return the stored frames that this set can fill, if there are any."""
    stored = tomllib.loads(files(__package__).joinpath("frames.toml").read_text("utf-8"))
    return [Squared.parse(outline).board for outline in stored.get(set_name(top), ())]


def random_board(top: int, rng: Random) -> Board:
    """Return a stored frame, turned at random, or else a random stack. Frames are stored for
    double-six, since it can fill very few of the stacks."""
    if known := known_boards(top):
        return Board(tuple(rng.choice(list(rng.choice(known).turns())).values()))
    return _stack(top, rng)


def _stack(top: int, rng: Random) -> Board:
    """Stack bands of blocks, each shifted by at most a cell from the middle, in a rough square."""
    blocks = set_size(top) // 2
    bands = max(2, round(blocks**0.5 + rng.uniform(-0.8, 0.8)))
    widths = [max(1, blocks // bands - 1)] * bands
    while sum(widths) < blocks:
        band = rng.randrange(bands)
        widths[band] += widths[band] <= blocks // bands + 1
    cells = []
    for band, width in enumerate(widths):
        left = rng.randint(-1, 1) - width
        cells += [(2 * band + r, left + c) for r in (0, 1) for c in range(2 * width)]
    margin, turned = min(column for _, column in cells), rng.random() < 0.5
    return Board(tuple((c - margin, r) if turned else (r, c - margin) for r, c in cells))


def random_frame(like: Squared, rng: Random, deadline: Deadline) -> tuple[Squared, Filling] | None:
    """Try one random frame under the same conditions, and return it with a solution."""
    frame = replace(like, board=random_board(like.top, rng))
    found = Problem(frame, deadline).first(rng.getrandbits(64), _STEPS_PER_FRAME)
    return (frame, found) if found else None


def has_one_grid(puzzle: Squared, deadline: Deadline) -> bool:
    problem = Problem(puzzle, deadline)
    if problem.renamings > 1:
        return False
    grids = set()
    for found in problem.all(most=2):
        grids.add(found.numbers)
        if len(grids) > 1:
            break
    return len(grids) == 1


def has_one_tiling(frame: Squared, found: Filling, deadline: Deadline) -> bool:
    """Say whether the tiles fit the numbers of a solution in only one way."""
    clues = {block[0]: number for block, number in zip(frame.blocks, found.numbers, strict=True)}
    return len(list(islice(Problem(replace(frame, clues=clues), deadline).all(), 2))) == 1


def can_have_one_tiling(frame: Squared, deadline: Deadline) -> bool:
    """Say whether any grid of a frame has only one tiling."""
    if frame not in _ONE_TILING:
        solutions = Problem(frame, deadline).all()
        _ONE_TILING[frame] = any(has_one_tiling(frame, each, deadline) for each in solutions)
    return _ONE_TILING[frame]


def asks_only_numbers(puzzle: Squared, deadline: Deadline) -> bool:
    """Say whether a puzzle has one grid, which the tiles fit in several ways."""
    if not has_one_grid(puzzle, deadline):
        return False
    return len(list(islice(Problem(puzzle, deadline).all(), 2))) > 1


def with_clues(frame: Squared, found: Filling, rng: Random, deadline: Deadline) -> Squared:
    """Show every block of a solution, then hide them in random order while one grid is left.
    Hiding more only adds grids, so a clue that had to stay is still needed at the end."""
    problem = Problem(frame, deadline)
    numbers = problem.renamed(found.numbers, bytes(rng.sample(problem.free, len(problem.free))))
    hidden: dict[Cell, int] = {
        block[0]: number
        for block, number in zip(frame.blocks, numbers, strict=True)
        if frame.clues.keys().isdisjoint(block)
    }
    puzzle = replace(frame, clues={**frame.clues, **hidden})
    for cell in rng.sample(list(hidden), len(hidden)) + list(frame.clues):
        fewer = replace(puzzle, clues={c: n for c, n in puzzle.clues.items() if c != cell})
        if has_one_grid(fewer, deadline):
            puzzle = fewer
    return puzzle


def with_logic(
    puzzle: Squared, logic: str | None, rng: Random, deadline: Deadline
) -> tuple[Squared, tuple[Step, ...]] | None:
    """Add clues to a puzzle with one grid until its hardest step has this grade or, without one,
    until it needs no trial. Return it with its steps, or None if that grade is missed."""
    problem = Problem(puzzle, deadline)
    solution = problem.layout(next(problem.all()))
    if logic is None or logic in UP_TO:
        puzzles = _within_reach(Explainer(problem, solution), logic or "hard", rng)
    else:
        puzzles = _ever_easier(puzzle, solution, rng)
    for each in puzzles:
        explainer = Explainer(problem.about(each), solution)
        if logic and logic != GRADES[0]:  # this spares the words of a puzzle that is too easy
            explainer.climb("trivial" if logic == "basic" else "basic")
            if explainer.is_done:
                return None
        steps = explainer.explain()
        found = logic_of(steps)
        if GRADES.index(found) <= GRADES.index(logic or "hard"):
            return (each, steps) if logic in (None, found) else None
    return None


def _within_reach(explainer: Explainer, logic: str, rng: Random) -> Iterator[Squared]:
    """Yield the puzzle with a clue for a block wherever the techniques of a grade get stuck, unless
    they don't find the tiles either."""
    notes, puzzle = explainer.notes, explainer.notes.puzzle
    clues = dict(puzzle.clues)
    explainer.climb(logic)
    while notes.unknown:
        block = rng.choice(notes.unknown)
        notes.give(block, explainer.numbers[block])
        clues[puzzle.blocks[block][0]] = explainer.numbers[block]
        explainer.climb(logic)
    puzzle = replace(puzzle, clues=clues)
    is_open = len(puzzle.shown) < len(puzzle.board.cells)
    if is_open and (explainer.is_done or asks_only_numbers(puzzle, explainer.problem.deadline)):
        yield puzzle


def _ever_easier(puzzle: Squared, solution: Layout, rng: Random) -> Iterator[Squared]:
    """Yield the puzzle with one more clue each time, while a block is left to fill."""
    hidden = [block[0] for block in puzzle.blocks if block[0] not in puzzle.shown]
    for cell in rng.sample(hidden, len(hidden)):
        yield puzzle
        puzzle = replace(puzzle, clues={**puzzle.clues, cell: solution.numbers[cell]})
