"""Where a lost game went wrong: the move that lost it, or the tiles to take back."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeVar

from dominolab.puzzles.lines.moves import Move
from dominolab.puzzles.patiences.solo import Patience
from dominolab.solvers.patiences.mistakes import Mistake, last_mistake
from dominolab.solvers.solo.playing import odd_top_reason
from dominolab.tiles import Line, Tile

if TYPE_CHECKING:
    from dominolab.solvers.solo._search import Search

P = TypeVar("P", bound=Patience)


@dataclass(frozen=True)
class TakeBack:
    """The fewest tiles to take off the line so that the game can be won: their `count`, and those
    at its `left` and `right` ends, outermost first."""

    count: int
    left: tuple[Tile, ...]
    right: tuple[Tile, ...]


def is_won_by(search: "Search", puzzle: Patience) -> bool:
    """Run the search, and tell whether it lays every tile. A limit raises SearchLimit."""
    if odd_top_reason(puzzle.top):
        return False
    search.run()
    return len(search.best_moves()) == len(puzzle.tiles)


def find_mistake(
    start: P, played: Sequence[Move], can_win: Callable[[P], bool]
) -> Mistake[Move] | None:
    """Return the move that lost, among moves that end in a lost position, unless `start` is one."""

    def good(index: int) -> list[Move]:
        before = start.after(played[:index])
        moves = before.legal_moves() if can_win(before) else ()
        return [move for move in moves if can_win(before.after([move]))]

    return last_mistake(played, good)


def find_take_back(dealt: P | None, line: Line, can_win: Callable[[P], bool]) -> TakeBack | None:
    """Return how to shorten a lost line to the longest part of it that can be played from the deal
    and then won, or None if the deal is unknown or lost itself."""
    if dealt is None or not can_win(dealt):
        return None
    tiles = tuple(turned.tile for turned in line)
    for start, stop in reversed(list(_playable_parts(dealt, tiles))):
        if can_win(dealt.with_line(line[start:stop])):
            return TakeBack(len(line) - stop + start, tiles[:start], tiles[stop:][::-1])
    return TakeBack(len(line), tiles, ())


def _playable_parts(dealt: Patience, tiles: Sequence[Tile]) -> Iterator[tuple[int, int]]:
    """Yield the start and stop of each part of a line that the rules allow to be laid, shortest
    first."""
    bits = [1 << dealt.tiles.index(tile) if tile in dealt.tiles else 0 for tile in tiles]
    # Each part is kept with the set of tiles that it leaves. It grows from the tile laid in
    # dealing, if there is one.
    starts = [(at, at + 1) for at, bit in enumerate(bits) if not bit]
    parts = dict.fromkeys(
        starts or [(at, at) for at in range(len(tiles))], (1 << len(dealt.tiles)) - 1
    )
    yield from starts
    while parts:
        parts = {
            (min(start, at), max(stop, at + 1)): left ^ bits[at]
            for (start, stop), left in parts.items()
            for at in (start - 1, stop)
            if 0 <= at < len(bits) and bits[at] & dealt.free_among(left)
        }
        yield from parts
