"""Winnable deals of any patience, with their grades."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from dominolab.errors import SearchLimit, in_choices
from dominolab.json_input import Record
from dominolab.search import Deadline
from dominolab.solvers.patiences.results import Generated
from dominolab.solvers.patiences.search import P, search_for
from dominolab.solvers.patiences.surveys import Deals, finder
from dominolab.solvers.runs.recipes import Find, Recipe

DIFFICULTIES = ("easy", "medium", "hard", "any")


def graded(puzzle: P, deadline: Deadline) -> Generated[P]:
    """Return a winnable position with its grade."""
    chance, exact, length = search_for(puzzle, deadline).measure(puzzle)
    grade = None if exact and not chance else puzzle.grade(chance, length)
    return Generated(
        deal=puzzle.number,
        puzzle=puzzle,
        difficulty=grade,
        chance=chance,
        exact=exact,
        length=length,
    )


def recipe_of(
    kind: type[P],
    attempt: Callable[..., Generated[P] | None],
    settings: Mapping[str, object],
    tries: int = 1,
    find: Find[Generated[P]] | None = None,
) -> Recipe[Generated[P]]:
    """Return the recipe of a patience, which can read its deals back from a checkpoint."""
    restore = partial(_restore, kind)
    return Recipe(f"{kind.name} generate", Generated, attempt, settings, tries, find, restore)


def numbered(
    kind: type[P], deal: Callable[..., P], deals: Deals, settings: Mapping[str, object]
) -> Recipe[Generated[P]]:
    """Return the recipe that picks among the winnable `deals`. Its `settings` are the keywords of
    `deal`, and any `difficulty`."""
    in_choices("the difficulty", settings.get("difficulty", "any"), DIFFICULTIES)
    return recipe_of(kind, partial(_of_grade, deal), settings, find=finder(deals))


def _of_grade(
    deal: Callable[..., P],
    number: int,
    deadline: Deadline,
    difficulty: str = "any",
    **rules: object,
) -> Generated[P] | None:
    made = graded(puzzle := deal(number, **rules), deadline)
    if difficulty not in ("any", made.difficulty):
        return None
    if made.exact:  # a larger deal may be beyond the search, so there the survey's word is taken
        moves, _, limit = search_for(puzzle, deadline).best_play(puzzle)
        if limit:
            raise SearchLimit(limit)
        puzzle.check(moves)
    return made


def _restore(kind: type[P], record: Record) -> Generated[P]:
    """An earlier release stored fewer keys. Its chances without `exact` were all exact."""
    from fractions import Fraction

    number, chance = record.get("deal"), record.get("chance")
    parsed: Any = kind.parse(record["puzzle"])
    return Generated(
        deal=number,
        puzzle=replace(parsed, number=number),  # the text of a deal does not hold its number
        difficulty=record.get("difficulty"),
        chance=None if chance is None else Fraction(chance),
        exact=record.get("exact", None if chance is None else True),
        length=record.get("length"),
    )
