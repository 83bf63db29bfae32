from collections.abc import Iterable, Sequence
from typing import TypeAlias

from dominolab.search import Deadline
from dominolab.tiles import Tile

_Place: TypeAlias = tuple[int, int, int, int]

class Search:
    def __init__(
        self,
        allowed: Sequence[int],
        dark: Sequence[int],
        pairs: Iterable[tuple[int, int]],
        regions: Sequence[tuple[int, int, int, Sequence[int]]],
        tiles: Sequence[Tile],
        deadline: Deadline,
    ) -> None: ...
    def count(self) -> int: ...
    def find(self, most: int, assumed: Iterable[_Place] = ()) -> list[tuple[bytes, bytes]]: ...
    def branch(self, assumed: Iterable[_Place]) -> list[_Place]: ...
