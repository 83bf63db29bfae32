"""Odds and blind hints, against plain searches over every order of the tiles."""

from dataclasses import replace
from fractions import Fraction
from itertools import permutations, product
from math import factorial
from random import Random

import pytest
from plain_patience import blind_wins

from dominolab.app.views import text_of
from dominolab.errors import InputError
from dominolab.puzzles.patiences import get_rules, position_type
from dominolab.puzzles.patiences.moves import face_down, lay_out, options
from dominolab.search import Deadline, Status
from dominolab.solvers import patiences
from dominolab.solvers.patiences.stack_odds import stack_chances
from dominolab.solvers.patiences.state_search import mark_by_search, new_kernel
from dominolab.tiles import Turned, full_set


def late_position(name, changes, number, unseen):
    """Return a position with so many tiles in the stock, on the way to the best end of a deal."""
    position = position_type(name).deal(number, rules=changes)
    for move in patiences.solve(position).moves:
        if len(position.state.stock) > unseen:
            position = position.play(move)
    return position


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("polka-dots", "hand=2"),
        ("polka-dots", "hand=3"),
        ("polka-dots", "hand=3 total=3 left=2"),
        ("polka-dots", "hand=3 refill=no"),
        ("castle-rock", ""),
        ("castle-rock", "forced=no"),
        ("stack", "lines=1"),
        ("stack", "lines=2"),
        ("stack", "lines=1 hand=2"),
        ("stack", "lines=0 from-double=yes"),
        ("luzon", "piles=2 reserve=1"),
        ("luzon", "piles=1 depth=2 reserve=0 hand=2"),
        ("sultan", ""),
        ("sultan", "row=2"),
        ("grace", ""),
    ],
)
def test_odds_agree_with_every_deal_of_double_two(name, changes):
    rules = get_rules(name, changes, top=2)
    tiles = [Turned(*tile) for tile in full_set(2)]
    ways = product(*({t, Turned(*t[::-1])} if rules.has_direction else {t} for t in tiles))
    starts = [lay_out(rules, list(order)) for way in ways for order in permutations(way)]
    search, odds = new_kernel(rules, Deadline()), patiences.odds(rules)
    assert odds.open == patiences.Chance(Fraction(sum(map(search.can_win, starts)), len(starts)))
    blind = patiences.Chance(Fraction(blind_wins(rules, tuple(starts)), len(starts)))
    assert odds.blind == (blind if rules.has_stock else None)


def test_polka_dots_has_its_known_chance():
    odds = patiences.odds(get_rules("polka-dots"))
    assert odds.open == odds.blind == patiences.Chance(Fraction(816067823227102, 5036028730858125))
    assert "16.2046 %, exactly 816067823227102/" in text_of(odds)


@pytest.mark.parametrize("changes", ["top=3 lines=2", "top=3 lines=3", "top=3 lines=1"])
def test_the_stack_tables_agree_with_the_general_method(changes):
    rules = get_rules("stack", changes)
    for number in range(1, 9):
        state = face_down(position_type("stack").deal(number, rules=changes).state)
        ends = [each.ends for _, each in options(rules, state)]
        wins = new_kernel(rules, Deadline()).blind_wins(state, 10**6).values()
        fast = stack_chances(rules, state.stock, ends, Deadline())
        assert fast == [Fraction(each, factorial(len(state.stock))) for each in wins]


def test_sampled_odds_say_so():
    rules = get_rules("castle-rock")
    odds = patiences.odds(rules, count=200, jobs=1)
    assert odds.open.chance * 200 == patiences.survey(rules, 1, 200, jobs=1).wins
    assert 0 < odds.blind.chance < odds.open.chance
    assert odds.blind.interval[0] < odds.blind.chance < odds.blind.interval[1]
    assert (odds.blind.exact, odds.blind.samples) == (False, 200)
    assert "may win more" in text_of(odds)


def test_odds_out_of_time_are_unknown():
    assert patiences.odds(get_rules("polka-dots"), timeout=0).status is Status.UNKNOWN
    with pytest.raises(InputError, match="count"):
        patiences.odds(get_rules("stack"), count=0)


@pytest.mark.parametrize(
    ("name", "changes", "numbers"),
    [
        ("polka-dots", "", [3, 4, 11]),
        ("polka-dots", "top=4 hand=4", range(1, 9)),
        ("castle-rock", "", [2, 3, 4, 7, 11]),
        ("castle-rock", "top=3 forced=no", range(1, 3)),
        ("stack", "", [7, 11, 12, 17, 20]),
    ],
)
def test_exact_hints_agree_with_every_order_of_the_stock(name, changes, numbers):
    checked = 0
    for number in numbers:
        position = late_position(name, changes, number, 4)
        if len(position.state.stock) > 4:
            continue
        rules, state, hint = position.rules, position.state, patiences.blind_hint(position)
        orders = [dict(options(rules, state._replace(stock=o))) for o in permutations(state.stock)]
        chances = {
            move: Fraction(blind_wins(rules, tuple(each[move] for each in orders)), len(orders))
            for move in position.legal_moves()
        }
        assert hint.exact
        assert {choice.move: choice.chance for choice in hint.choices} == chances
        assert hint.chance == max(chances.values(), default=0)
        assert (hint.status is Status.IMPOSSIBLE) == (hint.chance == 0)
        checked += 1
    assert checked


@pytest.mark.parametrize(
    ("name", "number", "unseen", "exact"),
    [("polka-dots", 3, 22, True), ("castle-rock", 2, 14, False), ("stack", 7, 14, True)],
)
def test_a_blind_hint_does_not_depend_on_the_order_of_the_stock(name, number, unseen, exact):
    position = late_position(name, "", number, unseen)
    stock = Random(1).sample(position.state.stock, len(position.state.stock))
    shuffled = replace(position, state=position.state._replace(stock=tuple(stock)))
    hint = patiences.blind_hint(position)
    assert hint == patiences.blind_hint(shuffled)
    assert (hint.exact, hint.samples == 0) == (exact, exact)
    assert hint.moves[0] in position.legal_moves()
    assert ("sampled" in text_of(hint)) != exact


def test_drawing_everything_first_wins_what_open_play_wins():
    rules = get_rules("castle-rock", "forced=no", top=3)
    wins = mark_by_search(rules, range(60), Deadline(), endgame=0)[1]
    assert wins == mark_by_search(rules, range(60), Deadline())[1]
    assert any(wins) and not all(wins)


def test_a_hint_out_of_time_is_unknown():
    hint = patiences.blind_hint(position_type("castle-rock").deal(2), timeout=0)
    assert (hint.status, len(hint.moves), hint.chance) == (Status.UNKNOWN, 1, None)
