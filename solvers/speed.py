"""Speed: the shortest or longest valid line, and pools that have exactly one."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import combinations_with_replacement, islice, pairwise
from random import Random

from dominolab.errors import Impossible, in_range
from dominolab.lines import whole_line
from dominolab.puzzles.lines.speed import MAX_TOP, Speed
from dominolab.search import Deadline
from dominolab.solvers.grades import ANY, difficulty_asked
from dominolab.solvers.hinting import HINT_TIME
from dominolab.solvers.lines import verbs
from dominolab.solvers.lines.counts import count_returns
from dominolab.solvers.lines.results import Answer, Count, Generated, Hint
from dominolab.solvers.lines.trails import Trails
from dominolab.solvers.runs.generators import generators
from dominolab.solvers.runs.recipes import Recipe
from dominolab.tiles import Line, Turned

__all__ = [
    "Answer",
    "Count",
    "Generated",
    "Hint",
    "count",
    "generate",
    "generate_many",
    "hint",
    "recipe",
    "solutions",
    "solve",
]

_DECOYS = {None: 5, "easy": 3, "medium": 5, "hard": 8}  # the most, by the difficulty asked for
_TRIES = 300
_MAX_REMEMBERED = 2_000_000


def solve(puzzle: Speed, *, longest: bool = False, timeout: float | None = None) -> Answer:
    """Find the shortest valid line, or the longest.

    >>> print(*solve(Speed.default(4)).line)
    4-0 0-1 1-2 2-4
    """
    return verbs.solve(puzzle, partial(_find, longest=longest), timeout)


def solutions(puzzle: Speed, *, timeout: float | None = None) -> Iterator[Line]:
    """Yield each line that `count` counts, lazily and the shortest first. Raise SearchLimit if the
    time runs out."""
    return verbs.solutions(puzzle, _every_line(puzzle, Deadline(timeout)))


def count(puzzle: Speed, *, timeout: float | None = None) -> Count:
    """Count the valid lines of every length.

    >>> count(Speed.default(3, top=3)).solutions
    12
    """
    return verbs.count(count_returns(puzzle.tiles, puzzle.double, puzzle.least, Deadline(timeout)))


def hint(puzzle: Speed, *, timeout: float | None = HINT_TIME) -> Hint:
    """Find each move after which the line that has been laid can still be made valid."""
    return verbs.hint(puzzle, _can_finish, timeout)


def recipe(
    *, difficulty: str = ANY, double: int | None = None, top: int = 9, twice: bool = False
) -> Recipe[Generated[Speed]]:
    """A small pool of this difficulty with exactly one answer, up to reversal, for this double or
    for any. It holds that line, and decoys that add no second one."""
    top, twice = in_range("the top", top, 2, MAX_TOP), bool(twice)
    asked = range(top + 1) if double is None else [double]
    doubles = [n for n in asked if Speed.default(n, top=top, twice=twice).least <= top + 1]
    if not doubles:
        raise Impossible(
            "no pool has just one answer: a line this long passes some number twice, "
            "and reversing that loop gives a second line"
        )
    settings = {
        "doubles": doubles,
        "top": top,
        "twice": twice,
        "difficulty": difficulty_asked(difficulty),
    }
    restore = partial(verbs.restored, Speed)
    return Recipe("speed generate", Generated, _attempt, settings, _TRIES, restore=restore)


generate, generate_many = generators(recipe)


def _attempt(
    rng: Random,
    deadline: Deadline,
    doubles: list[int],
    top: int,
    twice: bool,
    difficulty: str | None,
) -> Generated[Speed] | None:
    whole = Speed.default(rng.choice(doubles), top=top, twice=twice)
    shown, length = whole.double, max(whole.least, min(top + 1, rng.randint(4, 6)))
    inner = rng.sample([number for number in range(top + 1) if number != shown], length - 1)
    line = tuple(Turned(*pair) for pair in pairwise([shown, *inner, shown]))
    pool = [turned.tile for turned in line]
    for decoy in rng.sample(whole.tiles, len(whole.tiles)):
        if len(pool) == length + _DECOYS[difficulty]:
            break
        if decoy not in pool and _has_one_line(Speed(shown, (*pool, decoy), twice=twice), deadline):
            pool.append(decoy)
    made = verbs.generated(Speed(shown, tuple(sorted(pool)), twice=twice), line, deadline)
    return made if difficulty in (None, made.difficulty) else None


def _has_one_line(puzzle: Speed, deadline: Deadline) -> bool:
    lines = _lines_up_to(puzzle, len(puzzle.tiles), deadline)
    return len(list(islice(lines, 3))) == 2  # the line, and its reversal


def _find(puzzle: Speed, deadline: Deadline, longest: bool) -> Line:
    line = _longest(puzzle, deadline)
    if len(line) < puzzle.least:
        reason = f"no line leaves {puzzle.double} and comes back to it"
        if line:
            reason += f" in {puzzle.least} tiles or more; the longest has {len(line)}"
        raise Impossible(reason)
    return line if longest else next(_lines_up_to(puzzle, len(line) - 1, deadline), line)


def _every_line(puzzle: Speed, deadline: Deadline) -> Iterator[Line]:
    yield from _lines_up_to(puzzle, len(_longest(puzzle, deadline)), deadline)


def _lines_up_to(puzzle: Speed, most: int, deadline: Deadline) -> Iterator[Line]:
    for length in range(puzzle.least, most + 1):
        yield from _lines(puzzle, length, deadline)


def _can_finish(puzzle: Speed, deadline: Deadline) -> bool:
    """Tell whether the longest way back from the open end, by any last tile, is long enough."""
    shown, (end,) = puzzle.double, puzzle.open_ends
    if shown in (turned.right for turned in puzzle.line):
        return puzzle.is_over
    inner = Counter(tile for tile in puzzle.left if shown not in tile)
    trails = Trails(lambda tile: 1, deadline)
    return any(
        trails.improve(inner, [end, last.other(shown)], [last])
        and len(puzzle.line) + trails.worth >= puzzle.least
        for last in dict.fromkeys(puzzle.left)
        if shown in last
    )


def _longest(puzzle: Speed, deadline: Deadline) -> Line:
    """Return the longest line from the double back to it. Each two tiles that show it are tried as
    the outer ones, with the longest line between them."""
    shown, pool = puzzle.double, Counter(puzzle.tiles)
    inner = {tile: count for tile, count in pool.items() if shown not in tile}
    trails = Trails(lambda tile: 1, deadline)
    for outer in combinations_with_replacement([tile for tile in pool if shown in tile], 2):
        if outer[0] != outer[1] or pool[outer[0]] > 1:
            trails.improve(inner, [tile.other(shown) for tile in outer], outer)
    return whole_line(trails.best.elements(), shown) or ()


def _lines(puzzle: Speed, length: int, deadline: Deadline) -> Iterator[Line]:
    """Yield every valid line of exactly this length."""
    shown, left = puzzle.double, Counter(puzzle.tiles)
    tiles = sorted(left)
    weight = {tile: (len(puzzle.tiles) + 1) ** at for at, tile in enumerate(tiles)}
    home = [{shown}]  # home[k]: the numbers that k more tiles might bring back
    for _ in range(length):
        home.append({t.other(n) for t in tiles for n in t if n in home[-1]} - {shown})
    dead_ends: set[tuple[int, int]] = set()

    def extend(line: Line, end: int, used: int) -> Iterator[Line]:
        deadline.check()
        if len(line) == length:
            yield line
        elif (end, used) not in dead_ends:
            found = False
            for tile in tiles:
                if end in tile and left[tile] and tile.other(end) in home[length - len(line) - 1]:
                    left[tile] -= 1
                    turned = Turned(end, tile.other(end))
                    for whole in extend((*line, turned), turned.right, used + weight[tile]):
                        found = True
                        yield whole
                    left[tile] += 1
            if not found and len(dead_ends) < _MAX_REMEMBERED:
                dead_ends.add((end, used))

    return extend((), shown, 0)
