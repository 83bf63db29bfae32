"""Winnable deals of any patience, with their grades."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from dominolab.json_input import Record
from dominolab.search import Deadline
from dominolab.solvers.patiences.results import Generated
from dominolab.solvers.patiences.search import P, search_for
from dominolab.solvers.patiences.surveys import Deals, finder
from dominolab.solvers.runs.recipes import Find, Recipe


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
    *,
    deals: Deals | None = None,
    tries: int = 1,
) -> Recipe[Generated[P]]:
    """Return the recipe of a patience. With `deals`, each `attempt` gets the number of one that
    can be won; without, it gets a Random."""
    find: Find[Generated[P]] | None = finder(deals) if deals else None
    restore = partial(_restore, kind)
    return Recipe(f"{kind.name} generate", Generated, attempt, settings, tries, find, restore)


def described(recipe: Recipe[Generated[P]], description: Mapping[str, str]) -> Recipe[Generated[P]]:
    """Give a recipe's deals the title and the words of a variant, which no checkpoint keeps."""
    if not description:
        return recipe
    assert recipe.restore
    attempt, restore = (
        partial(_described, description, each) for each in (recipe.attempt, recipe.restore)
    )
    return replace(recipe, attempt=attempt, restore=restore)


def _described(
    description: Mapping[str, str], make: Callable[..., Any], /, *args: object, **settings: object
) -> Any:
    made = make(*args, **settings)
    return made and replace(made, puzzle=made.puzzle.described(description))


def of_grade(
    deal: Callable[..., P],
    number: int,
    deadline: Deadline,
    difficulty: str = "any",
    peek: bool = False,
    **rules: object,
) -> Generated[P] | None:
    """Return a winnable `deal` under these `rules`, if it has this difficulty and, unless the
    player may `peek` at the stock, is won by following the blind hints."""
    made = graded(deal(number, **rules), deadline)
    if difficulty not in ("any", made.difficulty):
        return None
    return made if peek or search_for(made.puzzle, deadline).is_fair(made.puzzle) else None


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
