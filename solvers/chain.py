"""Chains: one line or ring from all the tiles, the longest line, and the number of lines."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from math import factorial, prod
from random import Random

from dominolab.errors import Impossible, InputError, SearchLimit, in_choices, in_range
from dominolab.lines import whole_line
from dominolab.puzzles.base import Pictured
from dominolab.puzzles.lines.chain import Chain
from dominolab.search import Deadline, Status
from dominolab.solvers.grades import ANY, difficulty_asked
from dominolab.solvers.hinting import HINT_TIME
from dominolab.solvers.lines import verbs
from dominolab.solvers.lines.counts import count_circuits
from dominolab.solvers.lines.euler import takes_the_rest, whole_lines, why_no_line
from dominolab.solvers.lines.results import Answer, Count, Generated, Hint
from dominolab.solvers.lines.trails import Trails
from dominolab.solvers.runs.generators import generators
from dominolab.solvers.runs.recipes import Recipe
from dominolab.tiles import Line, Tile, Turned, ends_of, full_set, odd_numbers, set_name, set_size

__all__ = [
    "Answer",
    "Count",
    "Generated",
    "Hint",
    "Longest",
    "count",
    "generate",
    "generate_many",
    "hint",
    "longest",
    "recipe",
    "solutions",
    "solve",
]

MEASURES = ("tiles", "pips")
MAX_COUNTED = 1000
MAX_GENERATED_TOP = 18

_TRIES = 300


@dataclass(frozen=True, kw_only=True)
class Longest(Pictured):
    """The best line, its size in `tiles` and `pips`, and the tiles `unplayed`, which are also under
    `left`. If `status` is unknown, a limit ended the search and this is the best line so far."""

    status: Status
    line: Line
    tiles: int
    pips: int
    left: tuple[Tile, ...]
    unplayed: tuple[Tile, ...]
    puzzle: Chain
    reason: str | None = None


def solve(puzzle: Chain, *, timeout: float | None = None) -> Answer:
    """Lay all the tiles, in linear time. No tiles make an empty line, which is also a ring.

    >>> print(solve(Chain.parse("1-2 3-2", ring=True)).reason)
    1 and 3 occur an odd number of times, and in a ring every number pairs up
    """
    return verbs.solve(puzzle, _find, timeout)


def solutions(puzzle: Chain, *, timeout: float | None = None) -> Iterator[Line]:
    """Yield each line that `count` counts, lazily. Raise SearchLimit if the time runs out.

    >>> [" ".join(map(str, line)) for line in solutions(Chain.parse("1-2 2-3"))]
    ['1-2 2-3', '3-2 2-1']
    """
    return verbs.solutions(puzzle, whole_lines(puzzle, Deadline(timeout)))


def hint(puzzle: Chain, *, timeout: float | None = HINT_TIME) -> Hint:
    """Find each move after which the line that has been laid can still take all the tiles.

    >>> print(*hint(Chain.parse("1-2 2-2 2-3 laid: 1-2")).moves)
    2-2 on 2
    """
    return verbs.hint(puzzle, _can_finish, timeout)


def longest(
    puzzle: Chain, *, by: str = "tiles", end_double: bool = True, timeout: float | None = None
) -> Longest:
    """Find the line with the most tiles or pips; the other measure breaks ties.
    Without `end_double`, its last tile is not a double.

    >>> longest(Chain.parse("0-2 2-2 2-3 3-4 3-5 0-1 1-10 9-10", start=0), by="pips").pips
    31
    """
    in_choices("the measure", by, MEASURES)
    if puzzle.ring:
        raise InputError("longest finds lines, not rings")
    hand, deadline = Counter(puzzle.tiles), Deadline(timeout)
    ends = [] if puzzle.start is None else [puzzle.start]
    scale = 1 + sum(tile.pips + 1 for tile in puzzle.tiles)

    def value(tile: Tile) -> int:
        return scale + tile.pips if by == "tiles" else scale * tile.pips + 1

    trails, status, reason, last = Trails(value, deadline), Status.SOLVED, None, None
    try:
        trails.improve(hand, ends)
        if not end_double:
            trails, most = Trails(value, deadline), trails.worth
            for turned in (Turned(*t[::way]) for t in hand if not t.is_double for way in (1, -1)):
                rest = hand - Counter([turned.tile])
                if trails.worth < most and trails.improve(
                    rest, [*ends, turned.left], [turned.tile]
                ):
                    last = turned
    except SearchLimit as limit:
        status, reason = Status.UNKNOWN, str(limit)
    line = _lay(trails.best, puzzle.start, last, end_double)
    puzzle.check(line, whole=False)
    left = tuple((hand - Counter(turned.tile for turned in line)).elements())
    return Longest(
        status=status,
        line=line,
        tiles=len(line),
        pips=sum(map(sum, line)),
        left=left,
        unplayed=left,
        puzzle=puzzle,
        reason=reason,
    )


def count(puzzle: Chain, *, timeout: float | None = None) -> Count:
    """Count the lines that use all the tiles and meet the puzzle's conditions.

    >>> count(Chain.parse("1-2 2-2 2-3 3-3 1-3")).solutions
    10
    """
    tiles, deadline = puzzle.tiles, Deadline(timeout)
    if why_no_line(puzzle) or not tiles:
        return verbs.count(int(not tiles))
    in_range("the number of tiles to count", len(tiles), 0, MAX_COUNTED)
    if odd := odd_numbers(tiles):  # an extra tile closes the line, and marks where to open it
        tiles, openings = (*tiles, Tile(*odd)), 2 if puzzle.start is None else 1
    else:
        openings = sum(puzzle.start in (None, half) for tile in tiles for half in tile)
    copies = Counter(puzzle.tiles)
    alike = prod(factorial(n) * (2**n if tile.is_double else 1) for tile, n in copies.items())
    return verbs.count(count_circuits(tiles, deadline) * openings // alike)


def recipe(
    *, difficulty: str = ANY, tiles: int | None = None, top: int = 6
) -> Recipe[Generated[Chain]]:
    """A hand of this difficulty whose tiles all go in one line, by default of 10 tiles. It is a
    stretch of a random longest line of the set."""
    top, asked = in_range("the top", top, 0, MAX_GENERATED_TOP), difficulty_asked(difficulty)
    settings = {"tiles": hand_size(tiles, top), "top": top, "difficulty": asked}
    restore = partial(verbs.restored, Chain)
    return Recipe("chain generate", Generated, _attempt, settings, _TRIES, restore=restore)


def hand_size(tiles: int | None, top: int) -> int:
    """Return how many tiles a generated hand has, or raise InputError if no line is that long."""
    most = set_size(top) - (top // 2 if top % 2 else 0)
    tiles = min(10, most) if tiles is None else tiles
    return in_range(f"the tiles in a line from {set_name(top)}", tiles, 1, most)


generate, generate_many = generators(recipe)


def _attempt(
    rng: Random, deadline: Deadline, tiles: int, top: int, difficulty: str | None
) -> Generated[Chain] | None:
    odd = rng.sample(range(top + 1), top - 1 if top % 2 else 0)
    dropped = set(map(Tile.of, odd[::2], odd[1::2]))
    kept = [tile for tile in full_set(top) if tile not in dropped]
    first = rng.randrange(len(kept) - tiles + 1)
    line = _random_line(kept, rng)[first : first + tiles]
    made = verbs.generated(Chain(tuple(sorted(turned.tile for turned in line))), line, deadline)
    return made if difficulty in (None, made.difficulty) else None


def _random_line(tiles: list[Tile], rng: Random) -> Line:
    """Lay different tiles that make a line, by Hierholzer's method with a random tile at each turn.
    `whole_line` would not do: it gives much the same line for any order of a whole set."""
    left, around = set(tiles), defaultdict[int, list[Tile]](list)
    for tile in rng.sample(tiles, len(tiles)):
        for number in tile:
            around[number].append(tile)
    path, numbers = [rng.choice(odd_numbers(tiles) or list(around))], []
    while path:
        if not around[path[-1]]:
            numbers.append(path.pop())
        elif (tile := around[path[-1]].pop()) in left:
            left.remove(tile)
            path.append(tile.other(path[-1]))
    return tuple(Turned(*pair) for pair in pairwise(numbers))


def _find(puzzle: Chain, deadline: Deadline) -> Line:
    if reason := why_no_line(puzzle):
        raise Impossible(reason)
    return whole_line(puzzle.tiles, puzzle.start) or ()


def _can_finish(puzzle: Chain, deadline: Deadline) -> bool:
    deadline.check()
    if puzzle.start is None and not puzzle.ring:
        return takes_the_rest(puzzle)
    left, right = ends_of(puzzle.line)
    rest = whole_line(puzzle.left, right)
    return rest is not None and (not puzzle.ring or (rest[-1].right if rest else right) == left)


def _lay(tiles: Counter[Tile], start: int | None, last: Turned | None, end_double: bool) -> Line:
    """Put the chosen tiles in order, ending with `last` if there is one."""
    backwards = last and whole_line((tiles - Counter([last.tile])).elements(), last.left)
    if last and backwards is not None:
        line = (*(Turned(t.right, t.left) for t in reversed(backwards)), last)
        if start in (None, line[0].left):
            return line
    line = whole_line(tiles.elements(), start) or ()
    while not end_double and line and line[-1].tile.is_double:  # only after a limit
        line = line[:-1]
    return line
