"""The search of the patiences whose rules are data, with their surveys and their recipe."""

from fractions import Fraction
from functools import partial
from random import Random
from typing import TYPE_CHECKING, Any

from dominolab.errors import Impossible, SearchLimit, in_choices
from dominolab.puzzles.patiences.from_rules import Position, position_type
from dominolab.puzzles.patiences.moves import Move, lay_out
from dominolab.puzzles.patiences.rules import Rules, get_rules
from dominolab.search import Deadline, Status
from dominolab.solvers.patiences.blind_hints import advise
from dominolab.solvers.patiences.built_rows import build_row, is_built
from dominolab.solvers.patiences.generation import (
    DIFFICULTIES,
    described,
    graded,
    of_grade,
    recipe_of,
)
from dominolab.solvers.patiences.losses.never import why_never
from dominolab.solvers.patiences.policies import policy_of
from dominolab.solvers.patiences.results import Generated, Hint
from dominolab.solvers.patiences.search import Measure
from dominolab.solvers.patiences.state_search import StateSearch, mark_by_search
from dominolab.solvers.patiences.surveys import Deals, Survey, survey_deals
from dominolab.solvers.runs.generators import generators
from dominolab.solvers.runs.recipes import Recipe

if TYPE_CHECKING:
    from dominolab.solvers.patiences._search import Spelt

_MOST_POSITIONS = 100_000  # for an exact chance
_SAMPLE = 20_000  # random games, for a deal with more positions


class RulesSearch(StateSearch[Position]):
    def move_of(self, spelt: "Spelt") -> Move:
        return Move(*spelt)

    def advise_blind(self, position: Position, seed: int) -> Hint[Position]:
        return advise(self, position.face_down(), seed)

    def is_fair(self, position: Position) -> bool:
        return policy_of(position.rules).is_best or super().is_fair(position)

    def good_moves(self, position: Position) -> list[Any]:
        if not position.blind:
            return super().good_moves(position)
        if (found := self.advise_blind(position, 0)).status is Status.UNKNOWN:
            raise SearchLimit(found.reason)
        return [choice.move for choice in found.choices if choice.winnable]

    def measure(self, position: Position) -> Measure:
        try:
            chance = Fraction(1)
            if has_choices(position.rules):
                chance = self.count(position, _MOST_POSITIONS).chance or Fraction()
        except SearchLimit:
            wins = self.kernel.random_wins(position.state, _SAMPLE)
            return Measure(Fraction(wins, _SAMPLE), False)
        return Measure(chance, True)


SEARCH = RulesSearch


def has_choices(rules: Rules) -> bool:
    """Tell whether a move can lose a winnable game. It can't where pairs are taken by their pips
    from one place, since tiles with equal pips then serve equally well."""
    is_one_place = rules.has_only_a_hand or not (rules.piles or rules.hand)
    is_by_pips = set(rules.moves) <= {"remove-sum", "to-gap"} and len(rules.totals) == 1
    return not (is_one_place and is_by_pips)


def deals_of(rules: Rules) -> Deals:
    from dominolab.solvers.patiences import _rows, free_tiles

    mark_wins = _rows.mark_wins if _rows.covers(rules) else mark_by_search
    if free_tiles.covers(rules):
        mark_wins = free_tiles.mark_wins
    return Deals(rules.name, {"rules": rules.changes}, partial(mark_wins, rules), why_never(rules))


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
        plain = recipe_of(position_type(rules.name), _built, settings, tries=2000)
    else:
        plain = recipe_of(position_type(rules.name), _numbered, settings, deals=deals_of(rules))
    return described(plain, rules.description)


generate, generate_many = generators(recipe)


def _numbered(
    number: int, deadline: Deadline, name: str, rules: str, difficulty: str
) -> Generated[Position] | None:
    made = of_grade(position_type(name).deal, number, deadline, difficulty, rules=rules)
    if made:
        made.puzzle.check(RulesSearch(made.puzzle, deadline).best_play(made.puzzle).moves)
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
