"""The plain check of premises, with an arrangement's rules and capitals."""

from functools import cache
from itertools import combinations, product
from math import lcm

from plain_marks import walk
from plain_premises import Boards, check_premises

from dominolab.puzzles.tilings.arrangement.conditions import Comparison, Distinct, cells_of
from dominolab.puzzles.tilings.arrangement.terms import (
    Joined,
    Shared,
    Shown,
    as_total,
    bounds,
    cells_in,
    unknowns_in,
)
from dominolab.solvers.tilings.premises import Premise

SCALE = lcm(*range(1, 10))  # makes each fraction whole
FAR = 10**9


class RuledBoards(Boards):
    def __init__(self, cells, numbers, rules):
        super().__init__(cells, numbers)
        self.rules, self.value = rules, cache(lambda *name: self.model.new_int_var(-FAR, FAR, ""))

    def bounds(self, fact):
        match fact:
            case Premise("struck", places=places):
                return [(self.laid(place), 0, 0) for place in places]
            case Premise("value", cells, numbers, letter=letter):
                value = self.value(letter or cells)
                return [(sum(self.test(value, "=", round(n * SCALE)) for n in numbers), 1, 1)]
            case Premise("rule", cells, count=number):
                parts = self.rules[number - 1].conditions
                own = (part for part in parts if tuple(cells_of(part)) == cells)
                return [(test, 1, 1) for part in own for test in self.tests(part)]
        return super().bounds(fact)

    def tests(self, condition):
        """Return unknowns that are all true just where a condition holds."""
        terms = [self.scaled(term) for term in condition.terms]
        if isinstance(condition, Comparison):
            return [self.test(terms[0], condition.sign, terms[1])]
        if isinstance(condition, Distinct):
            return [self.test(a, "!=", b) for a, b in combinations(terms, 2)]
        if isinstance(condition.terms[0], Shown):
            return [self.test(self.test(terms[0], "=", terms[1]) + terms[2], ">", 0)]
        return [self.test(sum(terms), ">", 0)]

    def test(self, left, sign, right):
        gap, holds = self.model.new_constant(0) + left - right, self.model.new_bool_var("")
        ways = {"=": (gap == 0, gap != 0), "<": (gap < 0, gap >= 0), ">": (gap > 0, gap <= 0)}
        opposite = {"!=": "=", ">=": "<", "<=": ">"}
        true, false = ways[sign] if sign in ways else ways[opposite[sign]][::-1]
        self.model.add(true).only_enforce_if(holds)
        self.model.add(false).only_enforce_if(~holds)
        return holds

    def scaled(self, term):
        """Return a term times SCALE, as a sum over every way to fill each of its parts."""
        flat = as_total(term)
        found = int(flat.constant * SCALE)
        for part, times in flat.parts:
            if isinstance(part, Shared) and (part.letter or not isinstance(part.term, Shown)):
                found += times * self.value(part.letter or tuple(sorted({*cells_in(part.term)})))
            elif isinstance(part, Joined):
                found += int(times * SCALE) * self.laid(part.domino)
            else:
                shown = sorted(set(unknowns_in(part)), key=lambda each: each.cell)
                for case in product(self.numbers, repeat=len(shown)):
                    known = {each: (n, n) for each, n in zip(shown, case, strict=True)}
                    right = sum(self.count([each.cell], [n]) for each, (n, _) in known.items())
                    value = int(bounds(part, known.get)[0] * times * SCALE)
                    found += value * self.test(right, "=", len(shown))
        return found


def arrangement_steps(puzzle, steps):
    """Walk through some steps. A rule such as `r1c2 = 3` counts as a clue."""
    clues = {
        each.left.cell: each.right
        for rule in puzzle.rules
        for each in rule.conditions
        if str(rule).startswith("r") and str(rule).split(" = ")[0].count("c") == 1
        if isinstance(each.left, Shown) and isinstance(each.right, int)
    }
    return walk(puzzle, steps, clues, puzzle.statement.shape.outline)


def check_arrangement_step(puzzle, step):
    """A choice follows from nothing, and a search from the whole board."""
    if step.rule not in ("choice", "search") and (step.assumed or not step.trial):
        numbers = puzzle.statement.numbers
        check_premises(step, puzzle.board.cells, numbers, RuledBoards, rules=puzzle.rules)
