from collections.abc import Iterable

from dominolab.search import Deadline

MAX_TOP: int
MAX_LINES: int

class StackOdds:
    def __init__(self, top: int, lines: int) -> None: ...
    def winning_orders(
        self, unseen: Iterable[tuple[int, int]], ends: Iterable[int], deadline: Deadline
    ) -> int: ...
