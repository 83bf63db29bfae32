from functools import partial
from itertools import combinations
from random import Random

import pytest

from dominolab import Impossible
from dominolab.puzzles.patiences import get_rules, position_type
from dominolab.puzzles.patiences.moves import lay_out
from dominolab.search import Deadline
from dominolab.solvers import patiences, solo2
from dominolab.solvers.patiences import from_rules, generation
from dominolab.solvers.patiences.built_rows import build_row


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
@pytest.mark.parametrize("name", ["luzon", "castle-rock", "sultan", "grace", "stack"])
def test_a_deal_is_winnable_and_of_its_grade(name, difficulty):
    made = patiences.generate(rules=get_rules(name), difficulty=difficulty, seed=1)
    easy, hard = made.puzzle.grades
    low, high = {"easy": (1 / easy, 2), "medium": (1 / hard, 1 / easy), "hard": (0, 1 / hard)}[
        difficulty
    ]
    assert made.difficulty == difficulty
    assert made.chance == patiences.count(made.puzzle).chance > 0
    assert low <= float(made.chance) < high
    assert made.deal is None if name == "grace" else made.puzzle == made.puzzle.deal(made.deal)


@pytest.mark.parametrize("rules", ["", "hand=4 top=4", "hand=4 refill=no top=2"])
def test_polka_dots_has_no_choice_and_says_so(rules):
    chosen = get_rules("polka-dots", rules)
    for made in patiences.generate_many(5, rules=chosen, seed=1, jobs=1):
        assert patiences.count(made.puzzle).chance == 1
        position, calls = made.puzzle, 0
        while position.hidden:  # by other moves than the measure takes
            pips, total = [tile.pips for tile in position.state.hand], chosen.pair_total
            pairs = [
                {a, b} for a, b in combinations(range(len(pips)), 2) if pips[a] + pips[b] == total
            ]
            calls += not any(a.isdisjoint(b) for a, b in combinations(pairs, 2))
            position = position.play(position.legal_moves()[-1])
        assert made.close_calls == calls
    with pytest.raises(Impossible, match="no move can lose"):
        patiences.generate(rules=get_rules("luzon", "piles=0 reserve=28"), difficulty="hard")


@pytest.mark.parametrize("rules", ["top=9", "top=4", "left=4", "moves=remove-alike top=8"])
def test_a_built_row_is_won_by_its_moves(rules):
    chosen = get_rules("grace", rules)
    built = [each for seed in range(30) if (each := build_row(chosen, Random(seed)))]
    assert built
    for row, win in built:
        assert (
            len(row) == len({each.tile for each in row}) == (chosen.top + 1) * (chosen.top + 2) / 2
        )
        position_type("grace")(chosen, lay_out(chosen, row)).check(win)


def test_the_chance_of_a_large_deal_is_sampled(monkeypatch):
    puzzle = position_type("luzon").deal(2)
    exact = patiences.count(puzzle).chance
    monkeypatch.setattr(from_rules, "MOST_TO_GRADE", 3)
    made = generation.graded(puzzle, Deadline(None))
    assert not made.exact
    assert abs(made.chance - exact) < 0.1


@pytest.mark.parametrize(
    ("make", "count"),
    [
        (partial(patiences.generate_many, rules=get_rules("castle-rock", top=3)), 4),
        (partial(patiences.generate_many, rules=get_rules("stack", "lines=2", top=4)), 4),
        (partial(solo2.generate_many, top=4, hand=2), 12),
        (partial(solo2.generate_many, top=4, hand=2, refill=True), 4),
    ],
)
def test_following_the_blind_hints_wins_a_fresh_deal(make, count):
    def is_won(made):
        position = made.puzzle.before_first_choice()
        while (hint := patiences.blind_hint(position)).moves and hint.status != "impossible":
            position = position.after(hint.moves)
        return position.is_over

    assert all(map(is_won, make(count, seed=3, jobs=1)))
    assert not all(map(is_won, make(3 * count, seed=3, jobs=1, peek=True)))
