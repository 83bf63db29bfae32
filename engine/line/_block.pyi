from collections.abc import Collection, Sequence

from dominolab.search import Deadline
from dominolab.tiles import Tile

MAX_TOP: int
MAX_SEATS: int

class Search:
    def __init__(
        self,
        sides: Sequence[int],
        friend: int,
        by_team: bool,
        own_too: bool,
        table_bits: int,
        deadline: Deadline,
    ) -> None: ...
    def values(
        self, hands: Sequence[Collection[Tile | None]], ends: Sequence[int], seat: int
    ) -> dict[tuple[Tile, int | None] | None, int]: ...
