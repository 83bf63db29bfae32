"""The search of a Fujisan position. It takes a few milliseconds at most, so none is cut short."""

from collections.abc import Iterator
from itertools import chain, pairwise, product
from typing import TYPE_CHECKING, Any

from dominolab.errors import listing, plural
from dominolab.puzzles.patiences.fujisan import GROUND, SUMMIT, Fujisan, PawnMove, Pawns
from dominolab.puzzles.patiences.fujisan_text import COLUMNS
from dominolab.puzzles.patiences.patience import Ending
from dominolab.puzzles.tilings.board import cell_name
from dominolab.search import Deadline
from dominolab.solvers.patiences.results import Choice, Count, Loss, TakeBack
from dominolab.solvers.patiences.search import BestPlay, Measure, Search
from dominolab.solvers.patiences.ways_back import way_back

if TYPE_CHECKING:
    from dominolab.solvers.fujisan._kernel import Search as Kernel


class FujisanSearch(Search[Fujisan]):
    def __init__(self, puzzle: Fujisan, deadline: Deadline) -> None:
        super().__init__(puzzle, deadline)
        self._kernel = new_kernel(puzzle.sideways)

    def can_win(self, position: Fujisan) -> bool:
        return self._length(position) is not None

    def best_play(self, position: Fujisan) -> BestPlay:
        path = self._kernel.shortest(*packed(position)) or []
        moves = [PawnMove(*(a - b), *(b - a)) for a, b in pairwise(map(to_pawns, path))]
        return BestPlay(moves, bool(path))

    def count(self, position: Fujisan) -> Count:
        return Count(solutions=self._kernel.count(*packed(position)), length=self._length(position))

    def why_lost(self, position: Fujisan, best: Ending[Any], study: bool) -> Loss:
        return Loss(self._how_far(position))

    def _how_far(self, position: Fujisan) -> str:
        reached, summit = self._kernel.reachable(*packed(position)), to_bits(SUMMIT)
        if len(reached) == 1:
            return "there is no legal move"
        bits = {cell: to_bits(frozenset([cell])) for cell in sorted(position.pawns & GROUND)}
        if stuck := [cell_name(c) for c, bit in bits.items() if all(bit & at for at in reached)]:
            return f"no play gets a pawn off the ground at {listing(stuck, word='or')}"
        if most := max((each & summit).bit_count() for each in reached):
            return f"at most {plural(most, 'pawn')} can reach the summit"
        return "no pawn gets to the summit"

    def choice(self, move: object, after: Fujisan) -> Choice:
        if (rest := self._length(after)) is None:
            return Choice(move=move, winnable=False)
        return Choice(move=move, winnable=True, length=rest + 1)

    def take_back(self, position: Fujisan) -> TakeBack | None:
        dealt = position.dealt or position
        reached = set(self._kernel.reachable(*packed(dealt)))

        def sources(pawns: Pawns) -> Iterator[Pawns]:
            for end, start in product(sorted(pawns), product((0, 1), range(-1, COLUMNS + 1))):
                before = pawns ^ {start, end}
                is_reached = start not in pawns and to_bits(before) in reached
                if is_reached and end in dealt.reach(start, before):
                    yield before

        return way_back(self.can_win, dealt, [position.pawns], sources)

    def measure(self, position: Fujisan) -> Measure:
        return Measure(length=self._length(position))

    def _length(self, position: Fujisan) -> int | None:
        return len(path) - 1 if (path := self._kernel.shortest(*packed(position))) else None


SEARCH = FujisanSearch


def new_kernel(sideways: bool) -> "Kernel":
    from dominolab.solvers.fujisan._kernel import Search

    return Search(sideways)


def packed(puzzle: Fujisan) -> tuple[bytes, int]:
    """Return a position as the kernel takes it, with the pawns as a set of bits."""
    return bytes(chain(*puzzle.rows)), to_bits(puzzle.pawns)


def to_bits(pawns: Pawns) -> int:
    return sum(1 << 16 * int(row) + int(column) + 1 for row, column in pawns)


def to_pawns(bits: int) -> Pawns:
    return frozenset((at // 16, at % 16 - 1) for at in range(32) if bits >> at & 1)
