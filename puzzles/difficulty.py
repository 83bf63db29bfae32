"""The difficulty that a measure gives, for the kinds whose checkers can take the measure."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fractions import Fraction


def by_chance(chance: "Fraction", grades: tuple[int, int]) -> str:
    """Grade the chance that random play wins. It wins an easy puzzle at least once in the first
    number of games, and a hard one less than once in the second."""
    easy, hard = grades
    return "easy" if chance * easy >= 1 else "medium" if chance * hard >= 1 else "hard"


def by_set(top: int) -> str:
    """Grade a kind in which no shuffle is harder than another, but a larger set is."""
    return "easy" if top <= 4 else "medium" if top <= 7 else "hard"
