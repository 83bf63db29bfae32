"""The two scales on which puzzles are graded.

Every kind has a `difficulty`, which rises with a measure of its own. A board also has a `logic`:
the grade of the hardest step that it needs.
"""

from dominolab.errors import InputError, in_choices, listing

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
