"""Prophet: predict the ends, reveal the tile, keep the audience on course, and its odds."""

from dataclasses import dataclass
from random import Random

from dominolab.errors import Impossible, InputError, SearchLimit, in_range, listing
from dominolab.lines import pieces, whole_line
from dominolab.puzzles.base import Pictured
from dominolab.puzzles.lines.chain import Chain
from dominolab.puzzles.lines.moves import Move
from dominolab.puzzles.lines.prophet import Prophet, Reveal
from dominolab.sampling import seed_or_random, wilson_interval
from dominolab.search import Deadline, Status, check_timeout
from dominolab.solvers.chain import why_no_line
from dominolab.solvers.runs.generators import generators
from dominolab.solvers.runs.recipes import Recipe
from dominolab.tiles import Line, Tile, ends_of, full_set, odd_numbers, set_name

__all__ = [
    "Generated",
    "Odds",
    "Prediction",
    "Progress",
    "Revelation",
    "check",
    "generate",
    "generate_many",
    "odds",
    "predict",
    "recipe",
    "reveal",
]

_BATCH = 10_000


@dataclass(frozen=True)
class Prediction(Pictured):
    """Whether the other tiles make a line, every pair of ends that it can have, and a sample."""

    status: Status
    possible: bool
    ends: tuple[tuple[int, int], ...]
    reason: str
    line: Line | None
    puzzle: Prophet


@dataclass(frozen=True)
class Revelation:
    """The `hidden` tiles if they are certain, or else the `candidates` for a single one."""

    status: Status
    hidden: tuple[Tile, ...]
    candidates: tuple[Tile, ...]
    reason: str


@dataclass(frozen=True)
class Progress:
    """Whether the rest can still be laid, the `moves` that keep it so, and those `blocking` it."""

    status: Status
    possible: bool | None  # None if the time ran out
    moves: tuple[Move, ...]
    blocking: tuple[Move, ...]
    reason: str | None


@dataclass(frozen=True)
class Odds:
    """How many of the simulated games laid every tile, with the 95 % Wilson interval."""

    games: int
    complete: int
    rate: float
    interval: tuple[float, float]


@dataclass(frozen=True)
class Generated(Pictured):
    """A hidden tile, and one complete line of the others."""

    hidden: Tile
    line: Line
    puzzle: Prophet


def predict(puzzle: Prophet, *, timeout: float | None = None) -> Prediction:
    """Name the ends that the line will have, or say why no line exists.

    >>> predict(Prophet.parse("2-5")).ends
    ((2, 5),)
    """
    check_timeout(timeout)
    if reason := why_no_line(Chain(puzzle.shown)):
        return Prediction(Status.IMPOSSIBLE, False, (), f"no line exists: {reason}", None, puzzle)
    odd, line = odd_numbers(puzzle.shown), whole_line(puzzle.shown) or ()
    puzzle.check(line)
    reason = "inside a line the halves pair up, so only its ends can occur an odd number of times. "
    if odd:
        reason += f"Without {listing(puzzle.hidden) or 'a hidden tile'}, just {listing(odd)} do"
    else:
        reason += "Here none does, so the ends are equal, but which number they show is open"
    return Prediction(Status.SOLVED, True, _possible_ends(puzzle.shown), reason, line, puzzle)


def reveal(seen: Reveal, *, timeout: float | None = None) -> Revelation:
    """Name the hidden tiles from a finished line, or a single one from its ends."""
    check_timeout(timeout)
    whole, laid = full_set(seen.top), {turned.tile for turned in seen.line}
    if len(laid) != 1:
        missing = tuple(tile for tile in whole if tile not in laid)
        return Revelation(Status.SOLVED, missing, (), "the line has every other tile of the set")
    ends = tuple(laid.pop())
    fitting = tuple(t for t in whole if ends in _possible_ends(tuple(u for u in whole if u != t)))
    if not fitting:
        reason = f"no {set_name(seen.top)} line that lacks just one tile has these ends"
        return Revelation(Status.IMPOSSIBLE, (), (), reason)
    if len(fitting) > 1:
        return Revelation(Status.SOLVED, (), fitting, "equal ends don't tell which it is")
    return Revelation(Status.SOLVED, fitting, (), "no other single tile leaves these ends")


def check(puzzle: Prophet, *, timeout: float | None = None) -> Progress:
    """Tell whether the line so far can take all the rest, and judge each legal move."""
    try:
        return _check(puzzle, Deadline(timeout))
    except SearchLimit as limit:
        return Progress(Status.UNKNOWN, None, (), (), str(limit))


def _check(puzzle: Prophet, deadline: Deadline) -> Progress:
    ends = ends_of(puzzle.line)
    left = set(puzzle.shown) - {turned.tile for turned in puzzle.line}
    keeping, blocking = list[Move](), list[Move]()
    for tile in sorted(left):
        deadline.check()
        for on in sorted(set(tile) & set(ends)) if ends else [None]:
            after = tile if on is None else Tile.of(tile.other(on), sum(ends) - on)
            blocked = why_no_line(Chain((*left - {tile}, after)))  # the line acts as one tile
            (blocking if blocked else keeping).append(Move(tile, on))
    if keeping or not left:
        return Progress(Status.SOLVED, True, tuple(keeping), tuple(blocking), None)
    if not (reason := why_no_line(Chain(puzzle.shown))):
        reached = next(group for group in pieces([*left, Tile.of(*ends)]) if ends[0] in group)
        reason = f"no end leads to {listing(t for t in sorted(left) if t.low not in reached)}"
    return Progress(Status.IMPOSSIBLE, False, (), tuple(blocking), reason)


def odds(
    puzzle: Prophet, *, count: int = 100_000, seed: int | None = None, timeout: float | None = None
) -> Odds:
    """Simulate an audience that picks evenly among the legal moves, from the line so far."""
    import numpy as np

    count, deadline = in_range("the count", count, 1, 10**12), Deadline(timeout)
    rng, size, complete = np.random.default_rng(seed_or_random(seed)), puzzle.top + 1, 0
    left = sorted(set(puzzle.shown) - {turned.tile for turned in puzzle.line})
    table = np.zeros((size, size), dtype=bool)
    for a, b in left:
        table[a, b] = table[b, a] = True
    for done in range(0, count if left else 0, _BATCH):
        deadline.check()
        game = np.arange(min(_BATCH, count - done))
        unlaid = np.tile(table, (game.size, 1, 1))
        ends = rng.choice([ends_of(puzzle.line)] if puzzle.line else left, game.size)
        if not puzzle.line:
            unlaid[game, ends[:, 0], ends[:, 1]] = unlaid[game, ends[:, 1], ends[:, 0]] = False
        for _ in range(len(left) - (not puzzle.line)):
            # With equal ends every move is listed twice, which leaves their chances even.
            moves = unlaid[game[:, None], ends].reshape(game.size, -1).cumsum(axis=1)
            pick = (moves > (rng.random(game.size) * moves[:, -1])[:, None]).argmax(axis=1)
            side, number = np.divmod(pick, size)
            rows = np.arange(game.size)
            on = ends[rows, side]
            unlaid[game, on, number] = unlaid[game, number, on] = False
            ends[rows, side] = number
            game, ends = game[moves[:, -1] > 0], ends[moves[:, -1] > 0]
            if not game.size:
                break
        complete += game.size
    complete = complete if left else count
    return Odds(count, complete, complete / count, wilson_interval(complete, count))


def recipe(*, top: int = 6) -> Recipe[Generated]:
    """A trick: a hidden tile that is no double, with a complete line of the others. Impossible is
    raised for a set that leaves no line."""
    if not top:
        raise InputError("a double-zero set has only a double to hide")
    if reason := why_no_line(Chain(Prophet((Tile(0, 1),), top=top).shown)):
        raise Impossible(f"whichever tile is hidden, no line exists; without 0-1, {reason}")
    return Recipe("prophet generate", Generated, _attempt, {"top": top})


generate, generate_many = generators(recipe)


def _attempt(rng: Random, deadline: Deadline, top: int) -> Generated:
    puzzle = Prophet((Tile.of(*rng.sample(range(top + 1), 2)),), top=top)
    line = whole_line(rng.sample(puzzle.shown, len(puzzle.shown))) or ()
    puzzle.check(line)
    return Generated(puzzle.hidden[0], line, puzzle)


def _possible_ends(tiles: tuple[Tile, ...]) -> tuple[tuple[int, int], ...]:
    odd, groups = odd_numbers(tiles), pieces(tiles)
    if len(odd) > 2 or len(groups) != 1:
        return ()
    return ((odd[0], odd[1]),) if odd else tuple((number, number) for number in groups[0])
