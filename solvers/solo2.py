"""Solo 2: solve, prove, odds, hint, generate and survey."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from math import comb, prod
from typing import TYPE_CHECKING

from dominolab.errors import InputError, SearchLimit
from dominolab.puzzles.base import Pictured
from dominolab.puzzles.lines.moves import Move
from dominolab.puzzles.patiences.solo import Moves
from dominolab.puzzles.patiences.solo2 import Solo2, hand_size
from dominolab.search import Deadline, Status
from dominolab.solvers.hinting import HINT_TIME
from dominolab.solvers.patiences import surveys
from dominolab.solvers.patiences.mistakes import Mistake
from dominolab.solvers.patiences.surveys import Survey
from dominolab.solvers.runs.generators import generators
from dominolab.solvers.runs.options import CheckpointFile, Jobs
from dominolab.solvers.runs.recipes import Recipe
from dominolab.solvers.solo.looking_back import (
    TakeBack,
    find_mistake,
    find_take_back,
    is_won_by,
)
from dominolab.solvers.solo.playing import (
    Answer,
    longest_play,
    odd_top_reason,
    proof_of_loss,
    studied_reason,
)
from dominolab.solvers.solo.reasons import short_reason
from dominolab.tiles import Line, ends_of, full_set

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

    from dominolab.puzzles.patiences.solo_proof import Proof
    from dominolab.solvers.solo._search import Search

__all__ = [
    "Answer",
    "Generated",
    "Hint",
    "Mistake",
    "Odds",
    "Survey",
    "TakeBack",
    "blind_hint",
    "generate",
    "generate_many",
    "hint",
    "odds",
    "prove",
    "recipe",
    "solve",
    "survey",
    "winnable",
]


@dataclass(frozen=True)
class Odds:
    """The chance of winning a random deal: knowing the order of the stock, and not knowing it."""

    open: Fraction
    blind: Fraction
    reason: str | None = None


@dataclass(frozen=True)
class Hint(Pictured):
    """The best way to lay the hand, the line that it makes, and the chance of winning from there.

    `status` is solved while the game may still be won. `chance` is None where there are too many
    unseen tiles, or too little time, to work it out. With refill and a face-down stock, `moves` has
    one move, and `chance` may be the share won of so many `samples`. A lost game has the `mistake`
    among the moves given and, if it was typed as a whole deal and a line, what to `take_back`.
    """

    status: Status
    moves: tuple[Move, ...]
    line: Line
    chance: Fraction | None
    reason: str | None
    puzzle: Solo2
    mistake: Mistake[Move] | None = None
    take_back: TakeBack | None = None
    samples: int = 0


@dataclass(frozen=True)
class Generated(Pictured):
    """A deal that open play can win, with its number."""

    deal: int
    puzzle: Solo2


def solve(puzzle: Solo2, *, timeout: float | None = None) -> Answer:
    """Find a win in open play, or else the longest line, which may end in a partly laid hand.

    >>> solve(Solo2.deal(2745)).status.value
    'solved'
    """
    puzzle.check_stock_is_known()
    return longest_play(puzzle, _search(puzzle, Deadline(timeout)))


def prove(puzzle: Solo2, *, timeout: float | None = None) -> "Proof":
    """Return a checked proof that the position is lost, or raise Impossible if it can be won."""
    puzzle.check_stock_is_known()
    return proof_of_loss(puzzle, _search(puzzle, Deadline(timeout)))


def odds(*, top: int = 6, hand: int | None = None, timeout: float | None = None) -> Odds:
    """Return the exact chances of winning without refill, for sets up to double-six.

    >>> print(odds(top=4).open)
    1901/21021
    """
    from dominolab.solvers.solo import _solo2_odds as solo2_odds

    size, deadline = hand_size(top, hand), Deadline(timeout)
    if reason := odd_top_reason(top):
        return Odds(Fraction(0), Fraction(0), reason)
    tiles = full_set(top)
    if len(tiles) > solo2_odds.MAX_UNSEEN:
        raise InputError("exact odds are limited to double-six; a survey estimates larger sets")
    table = solo2_odds.Odds(top, size, False, deadline)
    wins = [table.winning_draws(sorted(set(tiles) - {start}), *start) for start in tiles]
    deals = len(tiles) * _draws(len(tiles) - 1, size)
    in_open, blind = (Fraction(sum(each), deals) for each in zip(*wins, strict=True))
    return Odds(in_open, blind)


def hint(puzzle: Solo2, moves: Moves = (), *, timeout: float | None = HINT_TIME) -> Hint:
    """Return the best way to lay the hand after `moves`, looking at the stock if `puzzle` has it.
    If they lost a game that could be won, say which one did."""
    deadline = Deadline(timeout)
    played = puzzle.replay(moves, exact=True).moves
    position = puzzle.after(played)

    def can_win(game: Solo2) -> bool:
        if not game.blind:
            return is_won_by(_search(game, deadline), game)
        if (found := _blind_hint(game, deadline)).status is Status.UNKNOWN:
            raise SearchLimit(found.reason)
        return found.status is Status.SOLVED

    best = (_blind_hint if position.blind else _open_hint)(position, deadline)
    if best.status is not Status.IMPOSSIBLE:
        return best
    with suppress(SearchLimit):
        best = replace(best, mistake=find_mistake(puzzle, played, can_win))
        return replace(best, take_back=find_take_back(position.dealt, position.line, can_win))
    return replace(best, puzzle=replace(position, dealt=None))  # it says nothing of the deal


def blind_hint(puzzle: Solo2, moves: Moves = (), *, timeout: float | None = HINT_TIME) -> Hint:
    """Do as `hint` without looking at the order of the stock, even if `puzzle` has it. Only a move
    since the last draw can be the `mistake`.

    >>> round(1 / blind_hint(Solo2.deal(3439)).chance)
    1299
    """
    played = puzzle.replay(moves, exact=True).moves
    if not puzzle.after(played).unseen:
        return hint(puzzle, played, timeout=timeout)
    in_stock = [len(puzzle.tiles) - puzzle.drawn_after(laid) for laid in range(len(played) + 1)]
    before = 0 if puzzle.blind else in_stock.index(in_stock[-1])  # the moves up to the last draw
    drawn = puzzle.after(played[:before]).before_first_choice()
    if drawn.unseen:
        drawn = replace(drawn, tiles=drawn.hand, blind=True, number=None, dealt=None)
    found = hint(drawn, played[before:], timeout=timeout)
    if mistake := found.mistake:
        return replace(found, mistake=replace(mistake, number=before + mistake.number))
    return found


def recipe(*, top: int = 6, hand: int | None = None, refill: bool = False) -> Recipe[Generated]:
    """A deal that open play can win. Impossible is raised for a set that has none."""
    game = _game(top, hand, refill)
    return Recipe("solo2 generate", Generated, _dealt, game.rules, find=surveys.finder(game))


generate, generate_many = generators(recipe)


def survey(
    first: int = 1,
    count: int = 1_000_000,
    *,
    top: int = 6,
    hand: int | None = None,
    refill: bool = False,
    jobs: Jobs = None,
    timeout: float | None = None,
    checkpoint: CheckpointFile = None,
    on_progress: Callable[[int], object] | None = None,
    on_win: Callable[[int], object] | None = None,
) -> Survey:
    """Solve `count` numbered deals from `first` in open play. See `solo1.survey`."""
    game = _game(top, hand, refill)
    return surveys.survey(game, first, count, jobs, timeout, checkpoint, on_progress, on_win)


def winnable(
    deals: "ArrayLike",
    *,
    top: int = 6,
    hand: int | None = None,
    refill: bool = False,
    jobs: int | None = None,
    timeout: float | None = None,
) -> "NDArray[np.bool_]":
    """For an array of deal numbers, return an array of the same shape: can each be won?"""
    return surveys.winnable(_game(top, hand, refill), deals, jobs, timeout)


def _search(puzzle: Solo2, deadline: Deadline) -> "Search":
    from dominolab.solvers.solo._search import Search

    size = len(puzzle.tiles)
    drawn = [puzzle.drawn_after(laid) for laid in range(size)]
    return Search(puzzle.tiles, [False] * size, drawn, puzzle.ends, deadline)


def _game(top: int, hand: int | None, refill: bool) -> surveys.Game:
    size = hand_size(top, hand)
    in_order = Solo2(tuple(full_set(top)), top=top, hand_size=size, refill=refill)
    rules = {"top": top, "hand": size, "refill": bool(refill)}
    return surveys.Game("solo2", rules, partial(_mark_wins, in_order), odd_top_reason(top))


def _mark_wins(in_order: Solo2, deals: range | bytes, deadline: Deadline) -> surveys.Marks:
    return _search(in_order, deadline).mark_wins(deals)


def _dealt(number: int, deadline: Deadline, top: int, hand: int, refill: bool) -> Generated:
    return Generated(number, Solo2.deal(number, top=top, hand=hand, refill=refill))


def _draws(unseen: int, hand: int) -> int:
    """Count the ways to deal so many tiles into hands, one after another."""
    return prod(comb(left, min(hand, left)) for left in range(unseen, 0, -hand))


def _open_hint(puzzle: Solo2, deadline: Deadline) -> Hint:
    answer = longest_play(puzzle, _search(puzzle, deadline))
    held = len(puzzle.hand) if puzzle.line else 1 + puzzle.hand_size
    moves, line, _ = puzzle.replay(answer.moves[:held])
    chance = None if answer.status is Status.UNKNOWN else Fraction(answer.status is Status.SOLVED)
    reason = answer.reason
    if answer.status is Status.IMPOSSIBLE:
        reason = studied_reason(puzzle, len(answer.moves), _search(puzzle, deadline))
    return Hint(answer.status, moves, line, chance, reason, puzzle)


def _blind_hint(puzzle: Solo2, deadline: Deadline) -> Hint:
    from dominolab.solvers.solo import _solo2_odds as solo2_odds

    if puzzle.refill:
        return _refill_hint(puzzle, deadline)
    search, limit = _search(puzzle, deadline), None
    try:
        search.run()
    except SearchLimit as error:
        limit = error
    moves, line, left = puzzle.replay(Move(puzzle.tiles[i], on) for i, on in search.best_moves())
    if left and limit:
        return _unfinished(puzzle, moves or puzzle.legal_moves()[:1], limit)
    reason = "the hand can't be laid in any order" if left else odd_top_reason(puzzle.top)
    if (left or not reason) and (found := short_reason(puzzle, len(moves), study=True)):
        reason = found.text
    lost = Hint(Status.IMPOSSIBLE, moves, line, Fraction(0), reason, puzzle)
    if reason:
        return lost
    if len(puzzle.unseen) > solo2_odds.MAX_UNSEEN:
        reason = f"odds are worked out with at most {solo2_odds.MAX_UNSEEN} tiles unseen"
        return replace(lost, status=Status.SOLVED, chance=None, reason=reason)
    ways = [puzzle.replay(way) for way in _ways_to_lay(puzzle, moves, line)]
    try:
        table = solo2_odds.Odds(puzzle.top, puzzle.hand_size, True, deadline)
        wins = {way: table.winning_draws(puzzle.unseen, *ends_of(way.line))[1] for way in ways}
    except SearchLimit as error:
        return _unfinished(puzzle, moves, error)
    best = max(ways, key=wins.__getitem__)
    if not wins[best]:
        return replace(lost, reason="no order of the unseen tiles lets the rest be laid")
    chance = Fraction(wins[best], _draws(len(puzzle.unseen), puzzle.hand_size))
    return Hint(Status.SOLVED, best.moves, best.line, chance, None, puzzle)


def _unfinished(puzzle: Solo2, found: Sequence[Move], limit: SearchLimit) -> Hint:
    moves, line, _ = puzzle.replay(found)
    reason = f"{limit}, and this way lays the most of the hand among those tried"
    return Hint(Status.UNKNOWN, moves, line, None, reason, puzzle)


def _refill_hint(puzzle: Solo2, deadline: Deadline) -> Hint:
    from dominolab.solvers.solo.refilling import best_move

    found = short_reason(puzzle, None if puzzle.legal_moves() else 0)
    if reason := found.text if found else odd_top_reason(puzzle.top):
        return Hint(Status.IMPOSSIBLE, (), puzzle.line, Fraction(0), reason, puzzle)
    best = best_move(puzzle, deadline)
    moves, line, _ = puzzle.replay([Move(move.tiles[0], move.on) for move in best.moves])
    return Hint(best.status, moves, line, best.chance, best.reason, puzzle, samples=best.samples)


def _ways_to_lay(puzzle: Solo2, moves: tuple[Move, ...], line: Line) -> Iterator[list[Move]]:
    """From one way to lay a hand, yield one for each pair of ends that it can leave.

    Different ends are fixed by parity. Equal ends close a ring, which can be cut anywhere in the
    hand: the tiles before the cut go on the right, and the others on the left.
    """
    if line[0].left != line[-1].right:
        yield list(moves)
        return
    start = line.index(puzzle.line[0])
    ring = [*line[start + len(puzzle.line) :], *line[:start]]
    for cut in range(len(ring) + 1):
        right = [Move(turned.tile, turned.left) for turned in ring[:cut]]
        yield right + [Move(turned.tile, turned.right) for turned in reversed(ring[cut:])]
