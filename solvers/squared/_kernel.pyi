from collections.abc import Sequence

from dominolab.search import Deadline

class Search:
    def __init__(
        self,
        block: bytes,
        pairs: Sequence[tuple[int, int]],
        allowed: Sequence[int],
        free: int,
        split_doubles: bool,
        deadline: Deadline,
    ) -> None: ...
    def restart(self, seed: int, budget: int) -> None: ...
    @property
    def gave_up(self) -> bool: ...
    def advance(self, most: int, in_order: bool = False) -> tuple[bytes, list[bytes]] | None: ...
