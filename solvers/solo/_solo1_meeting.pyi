from collections.abc import Sequence

from dominolab.search import Deadline
from dominolab.tiles import Tile

class Meeting:
    def __init__(
        self, tiles: Sequence[Tile], row_of: Sequence[int], from_double: bool, deadline: Deadline
    ) -> None: ...
    def mark_wins(self, deals: range | bytes) -> tuple[int, bytearray]: ...
