"""An arrangement as a bag of facts, by which a copy of it is known, however it was written."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from dominolab.puzzles.renumbering import Facts, fact, in_standard_numbers
from dominolab.puzzles.tilings.arrangement.conditions import Comparison, Condition
from dominolab.puzzles.tilings.arrangement.puzzle import Arrangement
from dominolab.puzzles.tilings.arrangement.terms import (
    Equals,
    Joined,
    Shared,
    Shown,
    Term,
    Total,
    inner_terms,
)
from dominolab.puzzles.tilings.board import Cell


def facts_of(puzzle: Arrangement, turn: Mapping[Cell, Cell]) -> Facts:
    """Return the facts of a puzzle whose cells have moved by a `turn`. Its numbers are only names
    if the rules ask no more than which are equal."""
    statement, clues = puzzle.statement, {rule.clue for rule in puzzle.rules if rule.clue}
    conditions = [each for rule in puzzle.rules if not rule.clue for each in rule.conditions]
    speller = _Speller(conditions, turn)
    places = {*statement.shape.outline, *puzzle.placed}
    facts = [
        fact(f"board {sorted(turn.values())} bare {sorted(map(turn.__getitem__, puzzle.bare))}"),
        *(fact(speller.term(Joined(place))) for place in places),
        *(fact(f"at {turn[cell]}", [[n]]) for cell, n in {*clues, *puzzle.shown.items()}),
        *(fact(f"{copies} tiles", [tile]) for tile, copies in statement.pool.items()),
        *map(fact, set(map(speller.condition, conditions))),
    ]
    if aim := statement.aim:
        facts.append(fact(f"{aim.key} {speller.term(aim.term)}"))
    is_counted = aim or any(map(_is_about_sizes, conditions))
    return tuple(sorted(facts)) if is_counted else in_standard_numbers(facts)


def _is_about_sizes(condition: Condition) -> bool:
    if isinstance(condition, Comparison) and condition.sign not in ("=", "!="):
        return True
    terms = (term.term if isinstance(term, Shared) else term for term in condition.terms)
    return not all(isinstance(term, Shown | Joined) for term in terms)


class _Speller:
    """Spells conditions and terms, in no particular order of their parts, on a turned board."""

    def __init__(self, conditions: Iterable[Condition], turn: Mapping[Cell, Cell]) -> None:
        self._turn, self._sharers = turn, defaultdict[Shared, list[Term]](list)
        for each in conditions:
            if isinstance(each, Comparison) and isinstance(each.right, Shared) and each.sign == "=":
                self._sharers[each.right].append(each.left)
        self._names: dict[Shared, str] = {}

    def condition(self, condition: Condition) -> str:
        if isinstance(condition, Comparison):
            return f"{self.term(condition.left)} {condition.sign} {self.term(condition.right)}"
        return f"{type(condition).__name__}({_in_order(map(self.term, condition.terms))})"

    def term(self, term: Term) -> str:
        match term:
            case Shown(cell):
                return str(self._turn[cell])
            case Joined((a, b)):
                return f"tile {sorted([self._turn[a], self._turn[b]])}"
            case Total(parts, constant):
                return f"({constant} {_in_order(f'{n}*{self.term(part)}' for part, n in parts)})"
            case Equals(inner, number):
                return f"({self.term(inner)} is {number})"
            case Shared():
                return self._shared(term)
        inner_words = _in_order(map(self.term, inner_terms(term)))
        return f"{type(term).__name__}({inner_words})" if inner_words else str(term)

    def _shared(self, shared: Shared) -> str:
        """Name a shared value by the least of the terms that have it, whichever came first."""
        if shared not in self._names:
            self._names[shared] = "itself"  # for a term that is made of it
            terms = [shared.term, *self._sharers[shared]]
            self._names[shared] = f"as {min(map(self.term, terms))}"
        return self._names[shared]


def _in_order(words: Iterable[str]) -> str:
    return " ".join(sorted(words))
