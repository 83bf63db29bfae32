"""The face of Solo 1 and Solo 2, but for their entries in the catalogue."""

from dominolab.puzzles.patiences.solo import Solo


def deal_id(puzzle: Solo, rules: str) -> str | None:
    """Return the options that give a numbered deal, with `rules` if they are not the usual ones."""
    if puzzle.number is None:
        return None
    words = [f"--deal {puzzle.number}", f"--top {puzzle.top}" if puzzle.top != 6 else ""]
    is_usual = puzzle == type(puzzle).deal(puzzle.number, top=puzzle.top)
    return " ".join(filter(None, [*words, "" if is_usual else rules]))
