"""The two scales on which puzzles are graded.

Every kind has a `difficulty`, which rises with a measure of its own. A board also has a `logic`:
the grade of the hardest step that it needs.
"""

from collections.abc import Sequence

from dominolab.errors import InputError, in_choices, listing
from dominolab.puzzles.difficulty import by_set

DIFFICULTIES = ("easy", "medium", "hard")
ANY = "any"  # asks for no difficulty in particular
DIFFICULTIES_OR_ANY = (*DIFFICULTIES, ANY)

GRADES = ("trivial", "basic", "hard", "extreme", "fiendish")
EASY_GRADES = GRADES[:2]  # no easy board needs a harder step, whatever its kind's measure


def difficulty_of(logic: str) -> str:
    """Return the difficulty of a board whose only measure is its logic.

    >>> [difficulty_of(logic) for logic in GRADES]
    ['easy', 'medium', 'hard', 'hard', 'hard']
    """
    return DIFFICULTIES[min(GRADES.index(logic), len(DIFFICULTIES) - 1)]


def grades_asked(difficulty: str | None, logic: str | None) -> tuple[str, ...]:
    """Return the grades, easiest first, that meet both options where the measure is the logic.
    Return none if neither option asks for anything.

    >>> grades_asked("hard", None)
    ('hard', 'extreme', 'fiendish')
    """
    grades: tuple[str, ...] = ()
    if difficulty is not None:
        in_choices("the difficulty", difficulty, DIFFICULTIES_OR_ANY)
        grades = tuple(grade for grade in GRADES if difficulty_of(grade) == difficulty)
    if logic is None:
        return grades
    in_choices("the logic", logic, GRADES)
    if grades and logic not in grades:
        named = listing(grades, word="or")
        raise InputError(f"the logic of {difficulty} puzzles is {named}, not {logic}")
    return (logic,)


def difficulty_asked(difficulty: str) -> str | None:
    """Check the option, and return None for `any`, as in the checkpoints that don't have it."""
    in_choices("the difficulty", difficulty, DIFFICULTIES_OR_ANY)
    return None if difficulty == ANY else difficulty


def top_asked(difficulty: str, top: int | None, tops: Sequence[int]) -> int:
    """Return the top of the set that meets both options, where the measure is the size of the set.
    `tops` has the usual one of each difficulty.

    >>> top_asked("hard", None, (4, 6, 9)), top_asked("any", None, (4, 6, 9))
    (9, 6)
    """
    asked = difficulty_asked(difficulty)
    if top is None:
        return tops[DIFFICULTIES.index(asked or "medium")]
    if asked not in (None, by_set(top)):
        cause = f"the difficulty goes by the set, and a top of {top} is {by_set(top)}"
        raise InputError(f"{cause}, not {asked}")
    return top
