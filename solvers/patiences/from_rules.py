"""The search of the patiences whose rules are data, with their surveys and their recipe."""

from collections.abc import Iterable
from fractions import Fraction
from functools import partial
from random import Random
from typing import Any

from dominolab.deals import turned_deal
from dominolab.errors import Impossible, SearchLimit, in_choices, plural
from dominolab.puzzles.patiences.from_rules import Position, position_type
from dominolab.puzzles.patiences.moves import is_won, lay_out, options
from dominolab.puzzles.patiences.patience import Ending
from dominolab.puzzles.patiences.rules import Rules, get_rules
from dominolab.search import Deadline, Status
from dominolab.solvers.patiences.blind_hints import advise
from dominolab.solvers.patiences.built_rows import build_row, is_built
from dominolab.solvers.patiences.generation import DIFFICULTIES, graded, of_grade, recipe_of
from dominolab.solvers.patiences.never import why_never
from dominolab.solvers.patiences.results import Count, Generated, Hint
from dominolab.solvers.patiences.search import BestPlay, Measure, Search
from dominolab.solvers.patiences.state_search import StateSearch, is_paired_row
from dominolab.solvers.patiences.surveys import Deals, Marks, Survey, survey_deals
from dominolab.solvers.runs.generators import generators
from dominolab.solvers.runs.recipes import Recipe
from dominolab.tiles import full_set

_MOST_POSITIONS = 5000  # for an exact chance; ten times as many where the count is quick
_SAMPLE = 400  # random games, for a deal with more positions


class RulesSearch(Search[Position]):
    def __init__(self, puzzle: Position, deadline: Deadline) -> None:
        super().__init__(puzzle, deadline)
        self._states = StateSearch(puzzle.rules, deadline)

    def can_win(self, position: Position) -> bool:
        return self._states.can_win(position.state)

    def best_play(self, position: Position) -> BestPlay:
        try:
            return BestPlay(self._states.best_play(position.state), self.can_win(position))
        except SearchLimit as limit:
            return BestPlay((), False, str(limit))

    def count(self, position: Position) -> Count:
        wins, chance = self._states.count(position.state)
        return Count(solutions=wins, wins=wins, chance=chance)

    def reachable(self, position: Position) -> Iterable[str]:
        """To find a position lost, the search settles all that play reaches."""
        self.can_win(position)
        return map(position.spell_key, reversed(self._states.settled))

    def why_lost(self, position: Position, best: Ending[Any], study: bool) -> str:
        if not best.moves:
            return "there is no legal move"
        left = plural(best.to_go + position.rules.may_be_left, "tile")
        return f"every play gets stuck with at least {left} left"

    def advise_blind(self, position: Position, seed: int) -> Hint[Position]:
        position = position.face_down()
        return advise(position, position.rules, position.state, seed, self.deadline)

    def good_moves(self, position: Position) -> list[Any]:
        if not position.blind:
            return super().good_moves(position)
        if (found := self.advise_blind(position, 0)).status is Status.UNKNOWN:
            raise SearchLimit(found.reason)
        return [choice.move for choice in found.choices if choice.winnable]

    def measure(self, position: Position) -> Measure:
        most = _MOST_POSITIONS * (10 if is_paired_row(position.rules) else 1)
        chance = Fraction(1)
        if has_choices(position.rules):
            try:
                _, chance = StateSearch(position.rules, self.deadline, most).count(position.state)
            except SearchLimit:
                return Measure(_sampled_chance(position, self.deadline), False)
        return Measure(chance, True)


SEARCH = RulesSearch


def has_choices(rules: Rules) -> bool:
    """Tell whether a move can lose a winnable game. It can't where pairs are taken by their pips
    from one place, since tiles with equal pips then serve equally well."""
    is_one_place = not (rules.piles or (rules.reserve and rules.hand))
    return not (is_one_place and set(rules.moves) <= {"remove-sum", "to-gap"})


def _sampled_chance(puzzle: Position, deadline: Deadline) -> Fraction:
    rng, wins = Random(0), 0
    for _ in range(_SAMPLE):
        deadline.check()
        state = puzzle.state
        while found := options(puzzle.rules, state):
            _, state = rng.choice(found)
        wins += is_won(puzzle.rules, state)
    return Fraction(wins, _SAMPLE)


def deals_of(rules: Rules) -> Deals:
    from dominolab.solvers.patiences import _rows, free_tiles

    mark_wins = _rows.mark_wins if _rows.covers(rules) else mark_by_search
    if free_tiles.covers(rules):
        mark_wins = free_tiles.mark_wins
    return Deals(rules.name, {"rules": rules.changes}, partial(mark_wins, rules), why_never(rules))


def mark_by_search(rules: Rules, deals: range | bytes, deadline: Deadline) -> Marks:
    """Mark the winnable deals by the general search. As bytes, each deal number takes eight."""
    numbers, tiles = (
        deals if isinstance(deals, range) else memoryview(deals).cast("Q"),
        full_set(rules.top),
    )
    starts = (lay_out(rules, turned_deal(number, tiles)) for number in numbers)
    marks = bytearray(StateSearch(rules, deadline).can_win(start) for start in starts)
    return sum(marks), marks


def survey(
    rules: Rules,
    first: int = 1,
    count: int = 1_000_000,
    *,
    timeout: float | None = None,
    **run: Any,
) -> Survey:
    """Solve `count` numbered deals from `first` in open play. The other keywords are `jobs`,
    `checkpoint`, `on_progress` and `on_win`, as in `solo1.survey`."""
    return survey_deals(deals_of(rules), first, count, timeout=timeout, **run)


def recipe(*, rules: Rules, difficulty: str = "any") -> Recipe[Generated[Position]]:
    """A winnable deal under these rules, of this difficulty: easy, medium, hard or any. Impossible
    is raised if a simple argument shows that there is none."""
    in_choices("the difficulty", difficulty, DIFFICULTIES)
    if reason := why_never(rules):
        raise Impossible(f"no deal can be won: {reason}")
    if difficulty in ("medium", "hard") and not has_choices(rules):
        raise Impossible(f"no deal is {difficulty}: in this game no move can lose a winnable deal")
    settings = {"name": rules.name, "rules": rules.changes, "difficulty": difficulty}
    if is_built(rules):
        return recipe_of(position_type(rules.name), _built, settings, tries=2000)
    return recipe_of(position_type(rules.name), _numbered, settings, deals=deals_of(rules))


generate, generate_many = generators(recipe)


def _numbered(
    number: int, deadline: Deadline, name: str, rules: str, difficulty: str
) -> Generated[Position] | None:
    made = of_grade(position_type(name).deal, number, deadline, difficulty, rules=rules)
    if made and made.exact:  # a larger deal is beyond the search, so the survey's word is taken
        made.puzzle.check(StateSearch(made.puzzle.rules, deadline).best_play(made.puzzle.state))
    return made


def _built(
    rng: Random, deadline: Deadline, name: str, rules: str, difficulty: str
) -> Generated[Position] | None:
    chosen = get_rules(name, rules)
    if (built := build_row(chosen, rng)) is None:
        return None
    row, win = built
    puzzle = position_type(name)(chosen, lay_out(chosen, row))
    puzzle.check(win)
    made = graded(puzzle, deadline)
    return made if difficulty in ("any", made.difficulty) else None
