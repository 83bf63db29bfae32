"""Making Squared puzzles: random frames, and clues that leave one grid."""

import tomllib
from dataclasses import replace
from functools import cache
from importlib.resources import files
from random import Random

from dominolab.puzzles.tilings.board import Board, Cell
from dominolab.puzzles.tilings.squared import Squared
from dominolab.search import Deadline
from dominolab.solvers.grades import GRADES
from dominolab.solvers.squared.search import Filling, Problem
from dominolab.solvers.squared.steps import Explainer
from dominolab.solvers.tilings.steps import logic_of
from dominolab.tiles import set_name, set_size

_STEPS_PER_FRAME = 2_000_000  # a random frame that takes longer to solve is passed over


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


def with_logic(puzzle: Squared, logic: str, rng: Random, deadline: Deadline) -> Squared | None:
    """Add clues to a puzzle with one grid until its hardest step has this grade. Return None if
    it gets easier than that first, or no block would be left to fill."""
    problem = Problem(puzzle, deadline)
    solution = problem.layout(next(problem.all()))
    hidden = [block[0] for block in puzzle.blocks if block[0] not in puzzle.shown]
    for cell in rng.sample(hidden, len(hidden)):
        explainer = Explainer(problem.about(puzzle), solution)
        if logic in GRADES[:3]:  # the techniques alone must do, which spares the slow trials
            explainer.climb()
        if logic not in GRADES[:3] or not explainer.notes.unknown:
            found = logic_of(explainer.explain())
            if GRADES.index(found) <= GRADES.index(logic):
                return puzzle if found == logic else None
        puzzle = replace(puzzle, clues={**puzzle.clues, cell: solution.numbers[cell]})
    return None
