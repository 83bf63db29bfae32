from collections.abc import Sequence

from dominolab.search import Deadline
from dominolab.tiles import Tile

MAX_UNSEEN: int

class Odds:
    def __init__(self, top: int, hand: int, only_blind: bool, deadline: Deadline) -> None: ...
    def winning_draws(self, unseen: Sequence[Tile], a: int, b: int) -> tuple[int, int]: ...
