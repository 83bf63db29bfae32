"""Prophet: predict the ends, reveal the tile, keep the audience on course, and its odds."""

from dataclasses import dataclass
from random import Random

from dominolab.errors import Impossible, InputError, SearchLimit, in_range, listing
from dominolab.json_input import Record
from dominolab.lines import pieces, whole_line
from dominolab.puzzles.base import Pictured
from dominolab.puzzles.difficulty import by_set
from dominolab.puzzles.lines.chain import Chain
from dominolab.puzzles.lines.checks import read_line
from dominolab.puzzles.lines.moves import Move
from dominolab.puzzles.lines.prophet import Prophet, Reveal
from dominolab.sampling import seed_or_random, wilson_interval
from dominolab.search import Deadline, Status, check_timeout
from dominolab.solvers.grades import ANY, top_asked
from dominolab.solvers.lines import results
from dominolab.solvers.lines.euler import final_ends, takes_the_rest, why_no_line
from dominolab.solvers.lines.results import Hint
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

TOPS = 4, 6, 8  # of an easy, a medium and a hard trick

_BATCH = 10_000


@dataclass(frozen=True, kw_only=True)
class Prediction(Pictured):
    """Whether the other tiles make a line, every pair of ends that it can have, and a sample."""

    status: Status
    possible: bool
    ends: tuple[tuple[int, int], ...] = ()
    reason: str
    line: Line | None = None
    puzzle: Prophet

    @property
    def solution(self) -> Line | None:
        return self.line


@dataclass(frozen=True, kw_only=True)
class Revelation:
    """The `hidden` tiles if they are certain, or else the `candidates` for a single one."""

    status: Status
    hidden: tuple[Tile, ...] = ()
    candidates: tuple[Tile, ...] = ()
    reason: str


@dataclass(frozen=True, kw_only=True)
class Progress(Hint):
    """Whether the rest can still be laid, the `moves` that keep it so, and those `blocking` it."""

    possible: bool | None = None  # None if the time ran out
    blocking: tuple[Move, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Odds:
    """How many of the simulated games laid every tile, with the 95 % Wilson interval."""

    games: int
    complete: int
    rate: float
    interval: tuple[float, float]


@dataclass(frozen=True, kw_only=True)
class Trick(results.Generated[Prophet]):
    """A hidden tile, and one complete line of the others."""

    hidden: Tile
    puzzle: Prophet


Generated = Trick  # every solver has the result of `generate` under this name


def predict(puzzle: Prophet, *, timeout: float | None = None) -> Prediction:
    """Name the ends that the line will have, or say why no line exists.

    >>> predict(Prophet.parse("2-5")).ends
    ((2, 5),)
    """
    check_timeout(timeout)
    if reason := why_no_line(Chain(puzzle.shown)):
        reason = f"no line exists: {reason}"
        return Prediction(status=Status.IMPOSSIBLE, possible=False, reason=reason, puzzle=puzzle)
    odd, line = odd_numbers(puzzle.shown), whole_line(puzzle.shown) or ()
    puzzle.check(line)
    reason = "inside a line the halves pair up, so only its ends can occur an odd number of times. "
    if odd:
        reason += f"Without {listing(puzzle.hidden) or 'a hidden tile'}, just {listing(odd)} do"
    else:
        reason += "Here none does, so the ends are equal, but which number they show is open"
    ends = final_ends(puzzle.shown)
    return Prediction(
        status=Status.SOLVED, possible=True, ends=ends, reason=reason, line=line, puzzle=puzzle
    )


def reveal(seen: Reveal, *, timeout: float | None = None) -> Revelation:
    """Name the hidden tiles from a finished line, or a single one from its ends."""
    check_timeout(timeout)
    whole, laid = full_set(seen.top), {turned.tile for turned in seen.line}
    if len(laid) != 1:
        missing = tuple(tile for tile in whole if tile not in laid)
        reason = "the line has every other tile of the set"
        return Revelation(status=Status.SOLVED, hidden=missing, reason=reason)
    ends = tuple(laid.pop())
    fitting = tuple(t for t in whole if ends in final_ends([u for u in whole if u != t]))
    if not fitting:
        reason = f"no {set_name(seen.top)} line that lacks just one tile has these ends"
        return Revelation(status=Status.IMPOSSIBLE, reason=reason)
    if len(fitting) > 1:
        reason = "equal ends don't tell which it is"
        return Revelation(status=Status.SOLVED, candidates=fitting, reason=reason)
    reason = "no other single tile leaves these ends"
    return Revelation(status=Status.SOLVED, hidden=fitting, reason=reason)


def check(puzzle: Prophet, *, timeout: float | None = None) -> Progress:
    """Tell whether the line so far can take all the rest, and judge each legal move."""
    deadline, keeping, blocking = Deadline(timeout), list[Move](), list[Move]()
    try:
        for move in sorted(puzzle.legal_moves()):
            deadline.check()
            (keeping if takes_the_rest(puzzle.play(move)) else blocking).append(move)
    except SearchLimit as limit:
        return Progress(status=Status.UNKNOWN, reason=str(limit), puzzle=puzzle)
    possible = bool(keeping) or not puzzle.left
    return Progress(
        status=Status.SOLVED if possible else Status.IMPOSSIBLE,
        possible=possible,
        moves=tuple(keeping),
        blocking=tuple(blocking),
        reason=None if possible else _why_stuck(puzzle),
        puzzle=puzzle,
    )


def _why_stuck(puzzle: Prophet) -> str:
    if reason := why_no_line(Chain(puzzle.shown)):
        return reason
    left, ends = sorted(puzzle.left), ends_of(puzzle.line)
    reached = next(group for group in pieces([*left, Tile.of(*ends)]) if ends[0] in group)
    return f"no end leads to {listing(tile for tile in left if tile.low not in reached)}"


def odds(
    puzzle: Prophet, *, count: int = 100_000, seed: int | None = None, timeout: float | None = None
) -> Odds:
    """Simulate an audience that picks evenly among the legal moves, from the line so far."""
    import numpy as np

    count, deadline = in_range("the count", count, 1, 10**12), Deadline(timeout)
    rng, size, complete = np.random.default_rng(seed_or_random(seed)), puzzle.top + 1, 0
    left = sorted(puzzle.left)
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
    return Odds(
        games=count,
        complete=complete,
        rate=complete / count,
        interval=wilson_interval(complete, count),
    )


def recipe(*, difficulty: str = ANY, top: int | None = None) -> Recipe[Trick]:
    """A trick: a hidden tile that is no double, with a complete line of the others. Any such tile
    is as good as another, so the difficulty picks the set. Impossible is raised for a set that
    leaves no line."""
    top = top_asked(difficulty, top, TOPS)
    if not top:
        raise InputError("a double-zero set has only a double to hide")
    if reason := why_no_line(Chain(Prophet((Tile(0, 1),), top=top).shown)):
        raise Impossible(f"whichever tile is hidden, no line exists; without 0-1, {reason}")
    return Recipe("prophet generate", Trick, _attempt, {"top": top}, restore=_restored)


generate, generate_many = generators(recipe)


def _attempt(rng: Random, deadline: Deadline, top: int) -> Trick:
    puzzle = Prophet((Tile.of(*rng.sample(range(top + 1), 2)),), top=top)
    line = whole_line(rng.sample(puzzle.shown, len(puzzle.shown))) or ()
    return _trick(puzzle, line)


def _restored(record: Record) -> Trick:
    return _trick(Prophet.parse(record["puzzle"]), tuple(read_line(record["line"])))


def _trick(puzzle: Prophet, line: Line) -> Trick:
    puzzle.check(line)
    return Trick(puzzle=puzzle, line=line, difficulty=by_set(puzzle.top), hidden=puzzle.hidden[0])
