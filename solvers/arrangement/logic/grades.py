"""The difficulties of arrangements, by the grade of the hardest step that one needs."""

from dominolab.solvers.tilings.steps import GRADES

DIFFICULTIES = {"easy": GRADES[:1], "medium": GRADES[1:2], "hard": GRADES[2:]}


def difficulty_of(logic: str) -> str:
    return next(name for name, grades in DIFFICULTIES.items() if logic in grades)
