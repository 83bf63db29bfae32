"""Generating Pips puzzles: the options, and one attempt."""

from collections.abc import Mapping
from random import Random
from typing import TypeVar

from dominolab.errors import InputError, in_choices, in_range, plural
from dominolab.json_input import Record
from dominolab.puzzles.tilings.board import Board
from dominolab.puzzles.tilings.grammar import read_outline
from dominolab.puzzles.tilings.pips import Pips
from dominolab.search import Deadline
from dominolab.solvers.grades import DIFFICULTIES, EASY_GRADES, GRADES, grades_asked
from dominolab.solvers.pips.backend import PipsBackend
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

    `logic` is the exact grade, `tiles` the size, and `frame` an outline of `#` and `.`. At a size
    that is not its own, a difficulty goes by logic: trivial, basic or hard. Without a `difficulty`
    it is the one that suits the size, or else medium. No easy board needs more than basic logic.
    """
    if logic is not None:
        in_choices("the logic", logic, GRADES)
    if tiles is not None:
        tiles = in_range("the tiles", tiles, 1, MAX_TILES)
    board = None if frame is None else _outline(frame, tiles)
    size = len(board.cells) // 2 if board else tiles
    settings: dict[str, object] = {"logic": logic, "tiles": size, "frame": board}
    needs_more_than_easy = logic not in (None, *EASY_GRADES)
    if difficulty is not None:
        in_choices("the difficulty", difficulty, DIFFICULTIES)
        if difficulty == "easy" and needs_more_than_easy:
            raise InputError(f"the logic of easy puzzles is trivial or basic, not {logic}")
    if difficulty or not needs_more_than_easy:  # else a checkpoint that has "easy" must still fit
        settings["difficulty"] = difficulty or _level_for(size)
    tries = 8 if size and size > 16 else 30  # a large try takes longer
    return Recipe("pips generate", Generated, _attempt, settings, tries, restore=_restored)


generate, generate_many = generators(recipe)


def _restored(record: Record) -> Generated[Pips]:
    """Read back a fresh puzzle. Earlier releases stored no `effort`, and the first no `logic`."""
    if record.get("effort") is None:
        return _graded(Pips.parse(record["puzzle"]), record["difficulty"], Deadline())
    return restored(Pips, record)


def _graded(puzzle: Pips, level: str, deadline: Deadline) -> Generated[Pips]:
    """Grade a board that has the looks of this level."""
    search = PipsBackend(puzzle, deadline)
    solution = search.first()
    assert solution
    grade = search.grade(solution)
    return Generated(
        puzzle=puzzle,
        difficulty="medium" if level == "easy" and grade.logic not in EASY_GRADES else level,
        logic=grade.logic,
        effort=grade.effort,
        **puzzle.to_level(),
    )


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
    logic: str | None,
    tiles: int | None,
    frame: Board | None,
    difficulty: str | None = None,
) -> Generated[Pips] | None:
    from dominolab.solvers.pips.setter import Setter
    from dominolab.solvers.pips.shapes import random_shape
    from dominolab.solvers.pips.styles import STYLES

    level = difficulty or _level_for(tiles)
    if tiles and not logic and level != _level_for(tiles):
        logic = grades_asked(level, None)[0]
    style = STYLES[level]
    logic, tiles = logic or _drawn(style.logic, rng), tiles or _drawn(style.tiles, rng)
    setter = Setter(style.suited_to(tiles, logic), rng, deadline)
    for _ in range(_TRIES_PER_GRADE):
        if puzzle := setter.attempt(frame or random_shape(tiles, rng), logic):
            return _graded(puzzle, level, deadline)
    return None


def _drawn(weights: Mapping[T, float], rng: Random) -> T:
    return rng.choices(list(weights), list(weights.values()))[0]
