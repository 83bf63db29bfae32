from collections.abc import Sequence

from dominolab.search import Deadline

PATHS: tuple[str, ...]

class Kernel:
    def mark_wins(
        self, deals: range | bytes, deadline: Deadline, path: str | None = None
    ) -> tuple[int, bytearray]: ...

class PairsInHand(Kernel):
    def __init__(self, top: int, hand: int, total: int, left: int) -> None: ...

class PairsInPiles(Kernel):
    def __init__(
        self, top: int, depths: Sequence[int], fills_gaps: bool, total: int, left: int
    ) -> None: ...

class Lines(Kernel):
    def __init__(self, top: int, lines: int, left: int) -> None: ...
