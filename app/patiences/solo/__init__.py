"""The face of Solo 1 and Solo 2, but for their entries in the catalogue."""

from collections.abc import Callable
from typing import Any

from dominolab.app.patiences.variants import id_by_rules
from dominolab.puzzles.patiences.solo import Solo


def deal_id(own: Callable[[Any], str]) -> Callable[[Any], str | None]:
    """Return a function that gives the options of a numbered deal. `own` words those of the game,
    for a deal that does not have the usual ones."""

    def id_of(puzzle: Any) -> str | None:
        if not isinstance(puzzle, Solo) or puzzle.number is None:
            return id_by_rules(puzzle)
        words = [f"--deal {puzzle.number}", f"--top {puzzle.top}" if puzzle.top != 6 else ""]
        is_usual = puzzle == type(puzzle).deal(puzzle.number, top=puzzle.top)
        return " ".join(filter(None, [*words, "" if is_usual else own(puzzle)]))

    return id_of
