"""What a person has worked out about a Squared puzzle so far, and which findings each fact needs.

Blocks are known by their position in `puzzle.blocks`, and a place is a pair of neighbouring cells.
"""

from collections.abc import Iterable, Mapping
from copy import copy
from typing import NamedTuple, Self, TypeAlias

from dominolab.bits import union
from dominolab.puzzles.tilings.board import Cell, Domino, cell_name
from dominolab.puzzles.tilings.squared import Squared

Because: TypeAlias = int  # a set of findings: bit i stands for `BlockNotes.log[i]`
Face: TypeAlias = tuple[int, int]  # two labels, lower first; see `BlockNotes.labels`


class BlockFinding(NamedTuple):
    """A deduction: a tile to `lay`, places to `strike`, or numbers to `bar` from blocks. One that
    has none of these is a contradiction. `because` has all the findings that lead to it."""

    rule: str
    text: str
    cells: tuple[Cell, ...]
    because: Because
    lay: Domino | None = None
    strike: tuple[Domino, ...] = ()
    bar: Mapping[int, frozenset[int]] = {}
    trial: tuple["BlockFinding", ...] = ()

    @property
    def is_contradiction(self) -> bool:
        return not (self.lay or self.strike or self.bar)


class BlockNotes:
    """The numbers that each block `can` show, the places that are `open` to each cell, and the
    tiles `laid`. `laid`, `struck` and `barred` give the findings behind each of their facts.

    A block's label is its number or, until that is known, a negative number of its own. So two
    places with the same `face` would hold the same tile, even if nobody can yet say which.
    """

    def __init__(self, puzzle: Squared) -> None:
        cells = puzzle.board.cells
        self.puzzle, self.share = puzzle, (puzzle.top + 2) // 4
        self.numbers = frozenset(range(puzzle.top + 1))
        self.block_of = {cell: at for at, block in enumerate(puzzle.blocks) for cell in block}
        places = [(cells[a], cells[b]) for a, b in puzzle.board.pairs()]
        self.ends = {place: (self.block_of[place[0]], self.block_of[place[1]]) for place in places}
        self.around = {cell: tuple(place for place in places if cell in place) for cell in cells}
        self.can = [self.numbers] * len(puzzle.blocks)
        self.labels = [~block for block in range(len(puzzle.blocks))]
        self.open = dict(self.around)  # for the cells that no tile covers yet
        self.laid: dict[Domino, Because] = {}
        self.struck: dict[Domino, Because] = {}
        self.barred: dict[tuple[int, int], Because] = {}
        self.known: dict[int, Because] = {}
        self.log: list[BlockFinding] = []
        for cell, number in puzzle.clues.items():
            self._bar(self.block_of[cell], self.numbers - {number}, 0)
        for place in puzzle.placed:
            self._lay(place, 0)

    def copy(self) -> Self:
        twin = copy(self)
        for name in ("can", "labels", "open", "laid", "struck", "barred", "known", "log"):
            setattr(twin, name, getattr(self, name).copy())
        return twin

    @property
    def unknown(self) -> list[int]:
        """The blocks that have no number yet."""
        return [block for block, label in enumerate(self.labels) if label < 0]

    @property
    def free_places(self) -> list[Domino]:
        """The places that are neither laid nor struck."""
        return [p for cell, places in self.open.items() for p in places if p[0] == cell]

    def face(self, place: Domino) -> Face:
        first, second = self.ends[place]
        a, b = self.labels[first], self.labels[second]
        return (a, b) if a <= b else (b, a)

    def cells_of(self, blocks: Iterable[int]) -> tuple[Cell, ...]:
        return tuple(cell for block in blocks for cell in self.puzzle.blocks[block])

    def corner(self, block: int) -> str:
        return cell_name(self.puzzle.blocks[block][0])

    def why_open(self, cell: Cell) -> Because:
        """Return the findings that leave a cell only its open places."""
        return union(self.struck.get(place, 0) for place in self.around[cell])

    def why_can(self, block: int) -> Because:
        """Return the findings that leave a block only the numbers that it can show."""
        return union(self.barred.get((block, number), 0) for number in self.numbers)

    def why_alike(self, place: Domino, other: Domino) -> Because:
        """Return the findings that give two places the same face."""
        differing = set(self.ends[place]) ^ set(self.ends[other])
        return union(self.known.get(block, 0) for block in differing)

    def only(self, block: int, number: int) -> dict[int, frozenset[int]]:
        """Return the `bar` that gives a block this number."""
        return {block: self.numbers - {number}}

    def add(self, finding: BlockFinding) -> None:
        because = finding.because | 1 << len(self.log)
        self.log.append(finding)
        for place in finding.strike:
            self._strike(place, because)
        if finding.lay:
            self._lay(finding.lay, because)
        for block, numbers in finding.bar.items():
            self._bar(block, numbers, because)

    def behind(self, because: Because) -> list[BlockFinding]:
        return [finding for at, finding in enumerate(self.log) if because >> at & 1]

    def _strike(self, place: Domino, because: Because) -> None:
        self.struck[place] = min(because, self.struck.get(place, because), key=int.bit_count)
        for cell in place:
            if cell in self.open:
                self.open[cell] = tuple(other for other in self.open[cell] if other != place)

    def _lay(self, place: Domino, because: Because) -> None:
        self.laid[place] = because
        for cell in place:
            del self.open[cell]
            for other in self.around[cell]:
                if other != place:
                    self._strike(other, because)

    def _bar(self, block: int, numbers: frozenset[int], because: Because) -> None:
        is_whole = len(numbers) == self.puzzle.top  # then it needs no earlier bar
        for number in numbers if is_whole else numbers & self.can[block]:
            self.barred[block, number] = because
        self.can[block] -= numbers
        if len(self.can[block]) == 1:
            (self.labels[block],) = self.can[block]
            self.known[block] = self.why_can(block)
