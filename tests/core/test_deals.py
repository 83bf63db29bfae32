import pytest

from dominolab import InputError, deal, full_set
from dominolab.deals import cut
from dominolab.tiles import spell


def test_deal_numbers_keep_their_meaning():
    assert spell(deal(1)) == (
        "3-6 0-3 0-4 0-1 1-3 1-6 2-5 0-0 4-6 2-2 1-2 2-3 0-2 0-6 "
        "3-3 4-4 5-6 1-1 6-6 0-5 4-5 3-4 2-6 1-4 1-5 5-5 3-5 2-4"
    )
    assert spell(deal(1, 9)[:8]) == "1-6 0-4 8-8 0-0 1-2 2-3 4-9 5-8"


@pytest.mark.parametrize("number", [0, 2**63, 2**64 - 1])
def test_a_deal_is_a_whole_set(number):
    assert sorted(deal(number, 12)) == full_set(12)


@pytest.mark.parametrize("number", [-1, 2**64, 1.0, "4", True])
def test_other_deal_numbers_are_refused(number):
    with pytest.raises(InputError, match="the deal number must be"):
        deal(number)


@pytest.mark.parametrize(
    ("top", "rows", "lengths"), [(6, None, [7] * 4), (9, None, [11] * 5), (6, 5, [6, 6, 6, 5, 5])]
)
def test_the_first_rows_take_any_extra_tile(top, rows, lengths):
    assert [len(row) for row in cut(full_set(top), top, rows)] == lengths
