"""The survey kernel of the patiences in a row, against the general search and known counts."""

from array import array

import pytest

from dominolab.deals import LAST_DEAL
from dominolab.errors import SearchLimit
from dominolab.puzzles.patiences.rules import get_rules
from dominolab.search import Deadline
from dominolab.solvers.patiences import _rows
from dominolab.solvers.patiences.from_rules import deals_of, mark_by_search


@pytest.mark.parametrize(
    ("name", "first_wins", "wins"),
    [
        ("castle-rock", [2, 3, 4, 7, 11], 28_999),
        ("sultan", [67, 77, 457, 889, 926], 488),
        ("grace", [], 0),
    ],
)
def test_known_counts(name, first_wins, wins):
    count, marks = deals_of(get_rules(name)).mark_wins(range(1, 100_001), Deadline())
    assert count == wins
    assert [number for number, mark in enumerate(marks, 1) if mark][:5] == first_wins


@pytest.mark.parametrize(
    ("name", "changes", "count"),
    [
        ("castle-rock", "top=3", 140),
        ("castle-rock", "top=4 row=1", 40),
        ("castle-rock", "top=7 row=2", 24),
        ("castle-rock", "top=3 forced=no", 40),
        ("castle-rock", "top=3 row=all", 40),
        ("castle-rock", "top=3 row=5 forced=no left=2", 140),
        ("castle-rock", "top=2 row=all moves=remove-between,remove-touching", 140),
        ("sultan", "top=2", 140),
        ("sultan", "top=4", 60),
        ("sultan", "top=3 left=3", 60),
        ("sultan", "top=3 row=2 forced=no", 40),
        ("sultan", "top=3 moves=remove-alike,remove-touching", 60),
        ("grace", "top=2", 140),
        ("grace", "top=4 left=7", 60),
        ("grace", "top=9 left=41", 10),
    ],
)
def test_agrees_with_the_general_search(name, changes, count):
    rules, deals = get_rules(name, changes), range(count)
    wins, marks = _rows.mark_wins(rules, deals, Deadline())
    assert (wins, marks) == mark_by_search(rules, deals, Deadline())
    assert 0 < wins < count
    assert all(_rows.mark_wins(rules, deals, Deadline(), path)[1] == marks for path in _rows.PATHS)


@pytest.mark.parametrize("changes", ["top=3 row=4", "top=3 left=2", "top=3 moves=remove-alike"])
def test_other_forced_games_go_to_the_general_search(changes):
    rules, deals = get_rules("castle-rock", changes), range(20)
    with pytest.raises(ValueError, match="general search"):
        _rows.mark_wins(rules, deals, Deadline())
    assert deals_of(rules).mark_wins(deals, Deadline()) == mark_by_search(rules, deals, Deadline())


def test_takes_any_deal_numbers_as_bytes():
    rules = get_rules("sultan", top=2)
    deals = array("Q", range(LAST_DEAL, 0, -LAST_DEAL // 40)).tobytes()
    assert _rows.mark_wins(rules, deals, Deadline()) == mark_by_search(rules, deals, Deadline())
    assert _rows.mark_wins(rules, b"", Deadline()) == (0, bytearray())


def test_stops_when_cancelled():
    deadline = Deadline()
    deadline.cancel()
    with pytest.raises(SearchLimit):
        _rows.mark_wins(get_rules("castle-rock"), range(10), deadline)
