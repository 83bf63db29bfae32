from collections.abc import Iterable, Sequence
from typing import TypeAlias

from dominolab.puzzles.tilings.board import Cell
from dominolab.puzzles.tilings.regions import Region
from dominolab.search import Deadline
from dominolab.tiles import Tile

_Place: TypeAlias = tuple[int, int, int, int]

class Search:
    def __init__(
        self,
        cells: Sequence[Cell],
        regions: Sequence[Region],
        tiles: Sequence[Tile],
        deadline: Deadline,
    ) -> None: ...
    def allow(self, cell: int, numbers: int) -> None: ...
    def part(self, a: int, b: int) -> None: ...
    def count(self) -> int: ...
    def find(self, most: int, assumed: Iterable[_Place] = ()) -> list[tuple[bytes, bytes]]: ...
    def branch(self, assumed: Iterable[_Place]) -> list[_Place]: ...
