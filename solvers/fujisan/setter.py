"""Making Fujisan puzzles whose shortest solution has a given length.

Long ones are rare among shuffles, so the setter climbs: it turns or swaps tiles, and keeps a change
that brings the length no further from its aim, or by chance one that does.
"""

from math import exp
from typing import TYPE_CHECKING

from dominolab.errors import InputError, in_choices, in_range
from dominolab.puzzles.patiences.fujisan import EXTREME, GRADES, GROUND, TILES, Fujisan, grade_of
from dominolab.puzzles.patiences.fujisan_text import COLUMNS
from dominolab.search import Deadline
from dominolab.solvers.fujisan.search import new_kernel, to_bits
from dominolab.solvers.grades import ANY
from dominolab.solvers.patiences.generation import recipe_of
from dominolab.solvers.patiences.results import Generated
from dominolab.solvers.patiences.verbs import solve
from dominolab.solvers.runs.generators import generators
from dominolab.solvers.runs.recipes import Recipe

if TYPE_CHECKING:
    from random import Random

DIFFICULTIES = (*GRADES, "extreme", ANY)
SHORTEST, LONGEST = 8, 80  # that can be asked for

_AIMS = {"easy": (10, 14), "medium": (15, 24), "hard": (25, EXTREME - 1), "extreme": (EXTREME, 50)}
_STEPS = 2000  # in one climb
_TEMPERATURE = 1.0  # a change that loses this many moves is kept 1 time in e


def recipe(
    *, difficulty: str = "any", length: int | None = None, no_sideways: bool = False
) -> Recipe[Generated[Fujisan]]:
    """A puzzle of this difficulty, or whose shortest solution has exactly `length` moves.
    `extreme` asks for a hard one of at least 40."""
    in_choices("the difficulty", difficulty, DIFFICULTIES)
    if length is not None:
        grade = grade_of(in_range("the length", length, SHORTEST, LONGEST))
        if difficulty not in (ANY, grade) and not (difficulty == "extreme" and length >= EXTREME):
            raise InputError(f"a puzzle of {length} moves is {grade}, not {difficulty}")
    settings = {"difficulty": difficulty, "length": length, "no_sideways": no_sideways}
    return recipe_of(Fujisan, _climb, settings, tries=100)


generate, generate_many = generators(recipe)


def _climb(
    rng: "Random", deadline: Deadline, difficulty: str, length: int | None, no_sideways: bool
) -> Generated[Fujisan] | None:
    aim = length or (rng.randint(*_AIMS[difficulty]) if difficulty in _AIMS else None)
    search, start = new_kernel(not no_sideways), to_bits(GROUND)
    tiles = [tile[:: rng.choice((1, -1))] for tile in rng.sample(TILES, len(TILES))]
    miss = LONGEST
    for _ in range(_STEPS):
        deadline.check()
        changed = _changed(tiles, rng)
        upper, lower = zip(*changed[:COLUMNS], strict=True)
        if not (path := search.shortest(bytes(upper + lower), start)):
            continue
        moves = len(path) - 1
        if aim in (None, moves):
            puzzle = Fujisan((upper, lower), sideways=not no_sideways)
            solve(puzzle)  # which has its moves checked
            return Generated(deal=None, puzzle=puzzle, difficulty=grade_of(moves), length=moves)
        if aim and rng.random() < exp((miss - abs(aim - moves)) / _TEMPERATURE):
            tiles, miss = changed, abs(aim - moves)
    return None


def _changed(tiles: list[tuple[int, ...]], rng: "Random") -> list[tuple[int, ...]]:
    """Swap a tile of the mountain with any other, and turn each of the two at random."""
    changed, a, b = tiles.copy(), rng.randrange(COLUMNS), rng.randrange(len(tiles))
    changed[a], changed[b] = (tiles[at][:: rng.choice((1, -1))] for at in (b, a))
    return changed
