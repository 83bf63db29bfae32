"""Pips by reasoning, as a person solves it."""

from itertools import islice

from dominolab.puzzles.tilings.pips import Pips
from dominolab.search import Deadline
from dominolab.solvers.grades import GRADES
from dominolab.solvers.pips.kernel import search_for
from dominolab.solvers.pips.logic import trials
from dominolab.solvers.pips.logic.arguments import deductions, effort_of
from dominolab.solvers.pips.logic.notes import Notes


def rate(puzzle: Pips, deadline: Deadline, most: str = GRADES[-1]) -> tuple[str, int] | None:
    """Return the grade of the hardest technique that a puzzle needs, and a rough effort. Return
    None if techniques up to the grade `most` don't solve it; they never do unless it has exactly
    one solution.

    This is for setters, and much faster than explaining. Its effort also counts the deductions
    that an explanation would leave out.

    >>> rate(Pips.parse("aa / b#; a=3, b>4; 1-5 2-2"), Deadline())[0]
    'trivial'
    """
    notes, limit, hardest, effort = Notes(puzzle), GRADES.index(most), 0, 0
    while notes.bare:
        chain = list(deductions(notes, min(limit, trials.LEVEL - 1), deadline))
        if not chain and limit == trials.LEVEL:
            if hardest < trials.LEVEL and len(search_for(puzzle, deadline).find(2)) != 1:
                return None
            chain = list(islice(trials.what_ifs(notes, deadline), 1))
        if not chain or chain[-1].finding.broken:
            return None
        hardest = max(hardest, *(link.argument.level for link in chain))
        notes, effort = chain[-1].after(), effort + effort_of(chain)
    return GRADES[hardest], effort
