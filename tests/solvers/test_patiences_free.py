"""The survey kernels of Luzon, Polka Dots and Stack."""

from array import array

import pytest

from dominolab.errors import SearchLimit
from dominolab.puzzles.patiences.rules import get_rules
from dominolab.search import Deadline
from dominolab.solvers.patiences import _free, free_tiles, survey
from dominolab.solvers.patiences.state_search import mark_by_search


@pytest.mark.parametrize(
    ("name", "first", "wins"),
    [
        ("luzon", [2, 5, 8, 10, 11], 44_209),
        ("polka-dots", [3, 4, 11, 19, 32], 16_416),
        ("stack", [7, 11, 12, 17, 20], 35_354),
    ],
)
def test_known_counts(name, first, wins):
    won = []
    assert survey(get_rules(name), 1, 100_000, jobs=1, on_win=won.append).wins == wins
    assert won[:5] == first


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("luzon", ""),
        ("luzon", "moves=remove-sum"),
        ("luzon", "top=5 piles=4 reserve=2"),
        ("luzon", "top=4 piles=3 reserve=0"),
        ("luzon", "top=4 piles=3 reserve=1 left=5"),
        ("luzon", "top=4 piles=4 reserve=1 total=7 left=5"),
        ("luzon", "top=3 piles=2 depth=4 reserve=2"),
        ("polka-dots", ""),
        ("polka-dots", "hand=4 left=20"),
        ("polka-dots", "hand=5 top=5"),
        ("polka-dots", "hand=7"),
        ("polka-dots", "hand=7 total=11 left=8"),
        ("polka-dots", "hand=9 top=9"),
        ("stack", ""),
        ("stack", "lines=2 top=4"),
        ("stack", "lines=1 top=3 left=4"),
        ("stack", "lines=5 top=7 left=3"),
    ],
)
def test_kernels_agree_with_the_general_search(name, changes):
    rules, deals = get_rules(name, changes), range(1, 71)
    wins, marks = free_tiles.mark_wins(rules, deals, Deadline(None))
    assert (wins, marks) == mark_by_search(rules, deals, Deadline(None))
    assert 0 < wins < len(deals)


@pytest.mark.parametrize("name", ["luzon", "polka-dots", "stack"])
def test_deals_may_be_listed(name):
    rules, deals = get_rules(name), array("Q", [2**64 - 1, 11, 0, 2**63, 7, 11]).tobytes()
    for some in (deals, b""):
        marks = free_tiles.mark_wins(rules, some, Deadline(None))
        assert marks == mark_by_search(rules, some, Deadline(None))


@pytest.mark.parametrize(
    ("game", "arguments"),
    [
        *((_free.PairsInHand, (top, top, 2 * top, 1)) for top in (3, 6, 9)),
        *((_free.Lines, (top, top - 1, 0)) for top in (3, 5, 6, 9)),
        (_free.Lines, (6, 1, 20)),
        (_free.Lines, (6, 8, 2)),
        (_free.PairsInPiles, (6, [5] * 5, True, 12, 0)),
        (_free.PairsInPiles, (6, [4] * 7, True, 12, 0)),
        (_free.PairsInPiles, (6, [9, 8, 2, 1, 1], False, 12, 0)),
        (_free.PairsInPiles, (3, [4, 4], True, 6, 0)),
    ],
)
def test_every_path_agrees(game, arguments):
    """The portable path deals in another way, and has no first pass."""
    deals, kernel = range(2**64 - 10_000, 2**64), game(*arguments)
    marks = kernel.mark_wins(deals, Deadline(None), "portable")
    assert all(kernel.mark_wins(deals, Deadline(None), path) == marks for path in _free.PATHS)
    assert 0 < marks[0] < len(deals)


@pytest.mark.parametrize("name", ["luzon", "polka-dots", "stack"])
def test_kernels_watch_the_deadline(name):
    with pytest.raises(SearchLimit):
        free_tiles.mark_wins(get_rules(name), range(10**7), Deadline(1e-6))


@pytest.mark.parametrize(
    ("name", "changes"),
    [("luzon", "hand=2"), ("polka-dots", "refill=no"), ("stack", "hand=2"), ("sultan", "")],
)
def test_other_rules_have_no_kernel(name, changes):
    assert not free_tiles.covers(get_rules(name, changes))
