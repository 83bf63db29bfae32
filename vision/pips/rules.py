"""Choosing between the readings of the badges, by whether the puzzle then has a solution."""

from collections.abc import Callable, Sequence
from itertools import combinations, product
from typing import NamedTuple

from dominolab.vision.glyphs import Likeness

_GOOD = 0.9  # the least score of a sure reading
_CLOSE = 0.025  # a rival within this of the best score is as likely, for all that we can see
_POSSIBLE = 0.09  # a rival further behind is not tried
_MOST_TRIES = 60

Solvable = Callable[[Sequence[str]], bool | None]  # None if there was no time to tell


class ChosenRule(NamedTuple):
    text: str
    doubt: str | None
    others: tuple[str, ...]


def choose(badges: Sequence[Sequence[Likeness]], solvable: Solvable) -> list[ChosenRule]:
    """Pick a rule for each badge: the likeliest ones that have a solution, else the likeliest.

    A rule is doubtful if it is unlike its badge, if another looked clearly likelier, or if a close
    rival may have a solution too.
    """
    likeliest = [guesses[0].text for guesses in badges]
    rules = likeliest
    if solvable(likeliest) is False:
        rules = next((each for each in _variants(badges) if solvable(each)), likeliest)
    solved = solvable(rules)
    choices = []
    for index, (rule, guesses) in enumerate(zip(rules, badges, strict=True)):
        score = dict(guesses)[rule]
        others = [each for each in guesses if each.text != rule][:3]
        rivals = [
            text
            for text, other in others
            if other > score - _CLOSE
            and not (solved and solvable([*rules[:index], text, *rules[index + 1 :]]) is False)
        ]
        doubt = None
        if rule != likeliest[index]:
            doubt = f"it looks like {likeliest[index]}, but then there is no solution"
        elif rivals:
            doubt = f"it may be {' or '.join(rivals)}"
        elif score < _GOOD:
            doubt = "it is hard to read"
        choices.append(ChosenRule(rule, doubt, tuple(each.text for each in others)))
    return choices


def _variants(badges: Sequence[Sequence[Likeness]]) -> list[list[str]]:
    """Return the readings that change one or two badges, the likeliest first."""
    changes = [
        [(best.score - score, index, text) for text, score in rest[:4]]
        for index, (best, *rest) in enumerate(badges)
    ]
    sets = (
        chosen
        for count in (1, 2)
        for some in combinations(changes, count)
        for chosen in product(*some)
    )
    variants = []
    for loss, chosen in sorted((sum(c[0] for c in each), each) for each in sets)[:_MOST_TRIES]:
        if loss < _POSSIBLE:
            changed = {index: text for _, index, text in chosen}
            variants.append([changed.get(i, each[0].text) for i, each in enumerate(badges)])
    return variants
