"""The best way to lay a hand of Solo 2 while the stock is face down."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from math import comb, prod

from dominolab.errors import SearchLimit
from dominolab.puzzles.lines.moves import Move
from dominolab.puzzles.patiences.solo2 import Solo2
from dominolab.search import Deadline, Status
from dominolab.solvers.patiences.blind_hints import advise
from dominolab.solvers.patiences.losses.reasons import argument
from dominolab.solvers.patiences.results import Hint
from dominolab.solvers.patiences.search import BestPlay
from dominolab.solvers.patiences.state_search import StateSearch
from dominolab.tiles import Line, ends_of


def laying(
    puzzle: Solo2,
    status: Status,
    moves: Sequence[Move],
    chance: Fraction | None,
    reason: str | None = None,
) -> Hint[Solo2]:
    """Return the hint to make these moves, once the puzzle has replayed them."""
    played, line, _ = puzzle.replay(moves)
    exact = chance is not None
    return Hint(
        status=status,
        moves=played,
        line=line,
        chance=chance,
        exact=exact,
        reason=reason,
        puzzle=puzzle,
    )


def advise_on_hand(puzzle: Solo2, longest: BestPlay, deadline: Deadline) -> Hint[Solo2]:
    """Choose how to lay the whole hand, given the `longest` play of it."""
    from dominolab.solvers.solo import _solo2_odds

    moves, line, left = puzzle.replay(longest.moves)
    if left and longest.limit:
        return _unfinished(puzzle, moves or puzzle.legal_moves()[:1], longest.limit)
    reason = "the hand can't be laid in any order" if left else puzzle.odd_set
    if (left or not reason) and (found := argument(puzzle, len(moves), study=True)):
        reason = found.text
    if reason:
        return laying(puzzle, Status.IMPOSSIBLE, moves, Fraction(0), reason)
    if len(puzzle.unseen) > _solo2_odds.MAX_UNSEEN:
        reason = f"odds are worked out with at most {_solo2_odds.MAX_UNSEEN} tiles unseen"
        return laying(puzzle, Status.SOLVED, moves, None, reason)
    ways = [puzzle.replay(way) for way in _ways_to_lay(puzzle, moves, line)]
    try:
        table = _solo2_odds.Odds(puzzle.top, puzzle.hand_size, True, deadline)
        wins = {way: table.winning_draws(puzzle.unseen, *ends_of(way.line))[1] for way in ways}
    except SearchLimit as limit:
        return _unfinished(puzzle, moves, str(limit))
    best = max(ways, key=wins.__getitem__)
    if not wins[best]:
        reason = "no order of the unseen tiles lets the rest be laid"
        return laying(puzzle, Status.IMPOSSIBLE, moves, Fraction(0), reason)
    chance = Fraction(wins[best], draws(len(puzzle.unseen), puzzle.hand_size))
    return laying(puzzle, Status.SOLVED, best.moves, chance)


def advise_with_refill(search: StateSearch[Solo2], puzzle: Solo2, seed: int) -> Hint[Solo2]:
    """Choose one move."""
    found = argument(puzzle, None if puzzle.legal_moves() else 0)
    if reason := found.text if found else puzzle.odd_set:
        return laying(puzzle, Status.IMPOSSIBLE, (), Fraction(0), reason)
    best = advise(search, puzzle, seed)
    return replace(best, line=puzzle.replay(best.moves).line)


def draws(unseen: int, hand: int) -> int:
    """Count the ways to deal so many tiles into hands, one after another."""
    return prod(comb(left, min(hand, left)) for left in range(unseen, 0, -hand))


def _unfinished(puzzle: Solo2, moves: Sequence[Move], limit: str) -> Hint[Solo2]:
    reason = f"{limit}, and this way lays the most of the hand among those tried"
    return laying(puzzle, Status.UNKNOWN, moves, None, reason)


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
