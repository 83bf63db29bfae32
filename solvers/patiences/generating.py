"""Winnable deals of a patience, graded by the chance that random legal moves win."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from random import Random

from dominolab.arguments import check_type
from dominolab.errors import Impossible, SearchLimit, in_choices
from dominolab.json_input import Record
from dominolab.puzzles.base import Pictured
from dominolab.puzzles.patiences import Position, Rules, get_rules, position_type
from dominolab.puzzles.patiences.moves import is_won, lay_out, options
from dominolab.search import Deadline
from dominolab.solvers.patiences import surveys
from dominolab.solvers.patiences.building import build_row, is_built
from dominolab.solvers.patiences.never import why_never
from dominolab.solvers.patiences.row_counting import is_paired_row
from dominolab.solvers.patiences.search import Search
from dominolab.solvers.patiences.surveying import game_of
from dominolab.solvers.runs.generators import generators
from dominolab.solvers.runs.recipes import Find, Recipe

DIFFICULTIES = ("easy", "medium", "hard", "any")
# Random play wins an easy deal at least once in the first number of games, and a hard one less
# than once in the second.
ONE_IN = {
    "luzon": (2, 20),
    "polka-dots": (2, 20),
    "castle-rock": (20, 100),
    "sultan": (10, 100),
    "grace": (3, 20),
    "stack": (12, 100),
    "solo1": (500, 10_000),
    "solo2": (20, 200),
}
_MOST_POSITIONS = 5000  # for an exact chance; ten times as many where the count is quick
_SAMPLE = 400  # random games, for a deal with more positions


@dataclass(frozen=True)
class Generated(Pictured):
    """A winnable deal, with its number unless it was built. `chance` is that of winning by random
    moves; if it is not `exact`, it is the share of some random games that were won."""

    deal: int | None
    puzzle: Position
    difficulty: str
    chance: Fraction
    exact: bool


def has_choices(rules: Rules) -> bool:
    """Tell whether a move can lose a winnable game. It can't where pairs are taken by their pips
    from one place, since tiles with equal pips then serve equally well."""
    is_one_place = not (rules.piles or (rules.reserve and rules.hand))
    return not (is_one_place and set(rules.moves) <= {"remove-sum", "to-gap"})


def graded(puzzle: Position, deadline: Deadline) -> Generated:
    """Return a winnable position with its grade."""
    try:
        most = _MOST_POSITIONS * (10 if is_paired_row(puzzle.rules) else 1)
        search = Search(puzzle.rules, deadline, most)
        is_sure = not has_choices(puzzle.rules)
        chance, exact = Fraction(1) if is_sure else search.count(puzzle.state)[1], True
    except SearchLimit:
        chance, exact = _sampled_chance(puzzle, deadline), False
    easy, hard = ONE_IN[puzzle.name]
    grade = "easy" if chance * easy >= 1 else "medium" if chance * hard >= 1 else "hard"
    return Generated(puzzle.number, puzzle, grade, chance, exact)


def _sampled_chance(puzzle: Position, deadline: Deadline) -> Fraction:
    rng, wins = Random(0), 0
    for _ in range(_SAMPLE):
        deadline.check()
        state = puzzle.state
        while found := options(puzzle.rules, state):
            _, state = rng.choice(found)
        wins += is_won(puzzle.rules, state)
    return Fraction(wins, _SAMPLE)


def recipe(*, rules: Rules, difficulty: str = "any") -> Recipe[Generated]:
    """A winnable deal under these rules, of this difficulty: easy, medium, hard or any. Impossible
    is raised if a simple argument shows that there is none."""
    check_type("rules", rules, Rules)
    in_choices("the difficulty", difficulty, DIFFICULTIES)
    if reason := why_never(rules):
        raise Impossible(f"no deal can be won: {reason}")
    if difficulty in ("medium", "hard") and not has_choices(rules):
        raise Impossible(f"no deal is {difficulty}: in this game no move can lose a winnable deal")
    settings = {"name": rules.name, "rules": rules.changes, "difficulty": difficulty}
    command, restore = f"{rules.name} generate", partial(_restore, rules.name)
    if is_built(rules):
        return Recipe(command, Generated, _built, settings, tries=2000, restore=restore)
    find: Find[Generated] = surveys.finder(game_of(rules))
    return Recipe(command, Generated, _numbered, settings, find=find, restore=restore)


generate, generate_many = generators(recipe)


def _restore(name: str, record: Record) -> Generated:
    puzzle = replace(position_type(name).parse(record["puzzle"]), number=record["deal"])
    chance = Fraction(record["chance"])
    return Generated(record["deal"], puzzle, record["difficulty"], chance, record["exact"])


def _numbered(
    number: int, deadline: Deadline, name: str, rules: str, difficulty: str
) -> Generated | None:
    puzzle = position_type(name).deal(number, rules=rules)
    if difficulty not in ("any", (made := graded(puzzle, deadline)).difficulty):
        return None
    if made.exact:  # a larger deal is beyond the general search, so the survey's word is taken
        puzzle.check(Search(puzzle.rules, deadline).best_play(puzzle.state))
    return made


def _built(
    rng: Random, deadline: Deadline, name: str, rules: str, difficulty: str
) -> Generated | None:
    chosen = get_rules(name, rules)
    if (built := build_row(chosen, rng)) is None:
        return None
    row, win = built
    puzzle = position_type(name)(chosen, lay_out(chosen, row))
    puzzle.check(win)
    made = graded(puzzle, deadline)
    return made if difficulty in ("any", made.difficulty) else None
