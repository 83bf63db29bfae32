"""Generating Pips puzzles: the options, and one attempt."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import TypeVar

from dominolab.errors import InputError, in_choices, in_range, plural
from dominolab.json_input import Record
from dominolab.puzzles.tilings.board import Board
from dominolab.puzzles.tilings.grammar import read_outline
from dominolab.puzzles.tilings.pips import LEVELS, Pips
from dominolab.search import Deadline
from dominolab.solvers.grades import GRADES
from dominolab.solvers.pips.logic import rate
from dominolab.solvers.runs.generators import generators
from dominolab.solvers.runs.recipes import Recipe
from dominolab.solvers.tilings.results import Generated, restored

MAX_TILES = 28  # a double-six set

# A try keeps the grade that it drew for several boards, so that rare grades get their share.
_TRIES_PER_GRADE = 4

T = TypeVar("T")


def recipe(
    *,
    difficulty: str | None = None,
    logic: str | None = None,
    tiles: int | None = None,
    frame: str | Board | None = None,
) -> Recipe[Generated[Pips]]:
    """A board with one solution: easy, medium or hard, of about 4, 7 or 12 tiles.

    The level sets the looks, and the size and grade unless these are given: `logic` is the exact
    grade, `tiles` the size, and `frame` an outline of `#` and `.`. Without a `difficulty` the level
    is the one that suits the size, or else medium.
    """
    if logic is not None:
        in_choices("the logic", logic, GRADES)
    if tiles is not None:
        tiles = in_range("the tiles", tiles, 1, MAX_TILES)
    board = None if frame is None else _outline(frame, tiles)
    size = len(board.cells) // 2 if board else tiles
    if difficulty is None:
        difficulty = _level_for(size)
    in_choices("the difficulty", difficulty, LEVELS)
    settings = {"difficulty": difficulty, "logic": logic, "tiles": size, "frame": board}
    tries = 8 if size and size > 16 else 30  # a large try takes longer
    return Recipe("pips generate", Generated, _attempt, settings, tries, restore=_restored)


generate, generate_many = generators(recipe)


def _restored(record: Record) -> Generated[Pips]:
    """Read back a fresh puzzle. The checkpoints of the first release lack its `logic`."""
    fresh = restored(Pips, record)
    if fresh.logic:
        return fresh
    rating = rate(fresh.puzzle, Deadline())
    return replace(fresh, logic=rating[0] if rating else GRADES[-1])


def _outline(frame: str | Board, tiles: int | None) -> Board:
    from dominolab.solvers.pips.shapes import random_tiling

    board = frame if isinstance(frame, Board) else read_outline(frame)
    takes, odd = divmod(len(board.cells), 2)
    subject = f"the frame of {plural(len(board.cells), 'cell')}"
    if odd:
        raise InputError(f"{subject} is odd, and a tile covers two")
    if takes > MAX_TILES:
        raise InputError(f"{subject} takes {takes} tiles, and the set has {MAX_TILES}")
    if tiles not in (None, takes):
        raise InputError(f"{subject} takes {plural(takes, 'tile')}, not {tiles}")
    if not random_tiling(board.cells, Random(0)):
        raise InputError(f"{subject} can't be covered with tiles")
    return board


def _level_for(tiles: int | None) -> str:
    from dominolab.solvers.pips.styles import STYLES

    if tiles is None:
        return "medium"
    return next((name for name, style in STYLES.items() if tiles <= max(style.tiles)), "hard")


def _attempt(
    rng: Random,
    deadline: Deadline,
    difficulty: str,
    logic: str | None,
    tiles: int | None,
    frame: Board | None,
) -> Generated[Pips] | None:
    from dominolab.solvers.pips.setter import Setter
    from dominolab.solvers.pips.shapes import random_shape
    from dominolab.solvers.pips.styles import STYLES

    style = STYLES[difficulty]
    logic, tiles = logic or _drawn(style.logic, rng), tiles or _drawn(style.tiles, rng)
    setter = Setter(style.suited_to(tiles, logic), rng, deadline)
    for _ in range(_TRIES_PER_GRADE):
        if puzzle := setter.attempt(frame or random_shape(tiles, rng), logic):
            return Generated(puzzle=puzzle, difficulty=difficulty, logic=logic, **puzzle.to_level())
    return None


def _drawn(weights: Mapping[T, float], rng: Random) -> T:
    return rng.choices(list(weights), list(weights.values()))[0]
