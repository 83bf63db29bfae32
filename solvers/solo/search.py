"""The search of a position in either Solo game."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, TypeVar

from dominolab.puzzles.lines.moves import Move, shared_move
from dominolab.puzzles.patiences.solo import Solo
from dominolab.solvers.patiences.results import TakeBack
from dominolab.solvers.patiences.state_search import StateSearch
from dominolab.tiles import Tile

if TYPE_CHECKING:
    from dominolab.solvers.patiences._search import Spelt

P = TypeVar("P", bound=Solo)


class SoloSearch(StateSearch[P]):
    def move_of(self, spelt: "Spelt") -> Move:
        return shared_move(spelt[1][0], spelt[2])

    def take_back(self, position: P) -> TakeBack | None:
        """Shorten the line to the longest part of it that can be played from the deal and then
        won."""
        dealt, line = position.dealt or position, position.line
        tiles = tuple(turned.tile for turned in line)
        for start, stop in reversed(list(_playable_parts(dealt, tiles))):
            if self.can_win(dealt.with_line(line[start:stop])):
                return TakeBack.off_the_ends(line, start, stop)
        return TakeBack.off_the_ends(line, len(line), len(line))


def _playable_parts(dealt: Solo, tiles: Sequence[Tile]) -> Iterator[tuple[int, int]]:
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
