"""What to tell a player about the pencil marks that rule out every solution."""

from dominolab.errors import listing
from dominolab.puzzles.tilings.moves import BoardMove, Mark, Restore, Strike, Unstrike


def say_wrong(marks: list[Mark]) -> str:
    named = listing([f"'{mark}'" for mark in marks], len(marks))
    noun = "mark" if len(marks) == 1 else "marks"
    return f"It can't be finished as it is marked. Rub out the pencil {noun} {named}."


def rubbing_out(mark: Mark) -> BoardMove:
    return Unstrike(mark.domino) if isinstance(mark, Strike) else Restore(mark.cell, mark.number)
