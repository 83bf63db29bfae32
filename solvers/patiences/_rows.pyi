from dominolab.puzzles.patiences.rules import Rules
from dominolab.search import Deadline

PATHS: tuple[str, ...]

def covers(rules: Rules) -> bool: ...
def mark_wins(
    rules: Rules, deals: range | bytes, deadline: Deadline, path: str | None = None
) -> tuple[int, bytearray]: ...
