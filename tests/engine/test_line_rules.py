"""Each row and option of the rules, on small hands worked out from the rules' own words."""

import pytest
from rounds import fault, legal, record, scores, steps

from dominolab import InputError
from dominolab.engine import get_rules, position_of, verify


def test_the_basic_lead():
    assert legal("draw", "5-6 1-1|2-2 0-1", "") == ["2-2"]
    assert legal("draw", "4-5 0-1|3-6 0-2", "") == ["3-6"]  # equal pips: the higher half
    assert fault("draw", "5-6 1-1|2-2 0-1", "1-1")[0] == 1
    assert position_of(record("draw", "5-6 1-1|2-2 0-1", "", first=1)).player == 1


def test_first_says_which_unknown_hand_had_the_lead():
    assert position_of(record("draw", "1-1 1-2|? ?|? ?", "6-6", first=2)).leader == 2


def test_a_player_who_can_lay_must():
    hands = "6-6 1-2|4-6 0-0"
    assert fault("draw", hands, "6-6 pass") == (2, "seat 1 passed but holds 4-6")
    assert fault("draw", hands, "6-6 draw") == (2, "seat 1 drew but holds 4-6")
    assert fault("draw", hands, "6-6 0-0") == (2, "0-0 does not match the open 6 and 6")
    assert "seat 1 is to move and does not hold 1-2" in fault("draw", hands, "6-6 1-2")[1]


def test_drawing_goes_on_until_able():
    game = "draw", "6-6 1-2|0-0 0-1"
    assert fault(*game, "6-6 pass", "3-4 5-6") == (2, "seat 1 passed but must draw")
    assert legal(*game, "6-6 draw", "3-4 5-6") == ["draw"]
    assert legal(*game, "6-6 draw draw", "3-4 5-6") == ["5-6 on 6"]


@pytest.mark.parametrize(("game", "left"), [("draw", 2), ("sniff", 2), ("all-fives", 0)])
def test_the_last_two_tiles_of_the_stock(game, left):
    arguments = game, "2-2 0-2|0-0 1-1"
    stock = "0-1 1-2"
    position = position_of(record(*arguments, "2-2", stock, "tops=2"))
    assert list(map(str, position.legal_moves())) == ["pass" if left else "draw"]


def test_going_out_and_blocked_rounds():
    assert scores("block", "6-6 1-6|2-3 0-4|5-5 0-0", "6-6 pass pass 1-6") == (19, 0, 0)
    assert scores("block", "6-6 5-5|2-3 0-4|1-1 0-0", "6-6") == (0, 0, 19)
    assert scores("block", "6-6 2-3|1-1 0-3", "6-6") == (0, 0)  # a tie
    assert "no drawing" in fault("block", "6-6 1-6|2-3 0-4", "6-6 draw")[1]
    assert "already over" in fault("block", "6-6 2-3|1-1 0-3", "6-6 pass pass pass")[1]


def test_partners_score_all_the_pips():
    assert scores("partners", "1-2|0-4|5-5|3-3", "1-2") == (20, 0, 20, 0)
    hands = "6-6 0-1|0-2 0-3|5-5 4-4|1-1 1-2"  # the lowest hand, but not the lowest team
    assert scores("partners", hands, "6-6") == (0, 29, 0, 29)
    assert scores("partners", "6-6 0-5|0-2 0-3|1-1 1-2|0-1 0-4", "6-6") == (0, 0, 0, 0)


def test_every_turn_ends_with_a_draw():
    game, stock = ("forced-draw", "6-6 1-6|0-0 0-1"), "2-2 3-3 4-4"
    position = position_of(record(*game, "6-6 pass", stock))
    assert [list(map(str, hand)) for hand in position.hands] == [
        ["1-6", "2-2"],
        ["0-0", "0-1", "3-3"],
    ]
    assert position_of(record(*game, "6-6 draw", stock)) == position
    assert scores("forced-draw", "6-6|0-1", "6-6", stock) == (1, 0)  # out before the draw


def test_the_heaviest_hands_are_a_team():
    assert scores("team-forced-draw", "6-6|5-6|0-1|0-2", "6-6") == (3, 3, 0, 0)
    assert scores("team-forced-draw", "6-6|0-1|2-3|1-4", "6-6") == (6, 0, 6, 0)  # a tie, by seat


def test_a_double_ends_blocage():
    assert scores("blocage", "6-6 1-1 0-2|1-6 2-3 3-4", "6-6 1-6 1-1") == (12, 0)
    assert scores("blocage", "6-6 1-1 4-5|1-6 0-2 0-1", "6-6 1-6 1-1") == (-18, 9)
    assert scores("blocage", "6-6 1-1 1-2|1-6 0-2 0-1", "6-6 1-6 1-1") == (3, 0)  # a tie wins
    assert scores("blocage", "6-6 1-1|1-6 0-0", "6-6 1-6 1-1") == (0, 0)  # out on a double


def test_peruvian_penalties():
    game = {"rules": "reserve=28"}  # nothing to draw, so the round blocks at once
    assert scores("peruvian", "6-6 2-3|0-1 0-2|1-1 1-2|4-5 0-0", "6-6", **game) == (20, 3, 5, 9)
    assert scores("peruvian", "6-6 0-3|0-1 0-2|1-1 1-2|4-5 0-0", "6-6", **game) == (3, 3, 5, 9)
    assert get_rules("peruvian").rounds == 7


def test_a_hungarian_run():
    hands = "6-6 5-6 4-5 0-0|1-6 1-2 2-3 3-3"
    report = verify(record("hungarian", hands, "6-6 5-6 4-5 1-6 1-2 2-3 3-3"))
    assert ([step.seat for step in report.steps], report.scores) == ([0, 0, 0, 1, 1, 1, 1], (0, 0))
    assert fault("hungarian", hands, "6-6 pass") == (2, "seat 0 passed but holds 5-6")


def test_french_passes_or_draws_two():
    game = "french", "1-2 0-0|5-5 6-6"
    assert legal(*game, "1-2") == ["draw", "pass"]
    position = position_of(record(*game, "1-2 draw", "2-3 2-4"))
    assert (position.player, len(position.hands[1])) == (0, 4)
    assert scores(*game, "1-2 pass pass") == (22, 0)
    assert len(position_of(record(*game, "1-2 draw", rules="reserve=23")).hands[1]) == 3


def test_tiddle_a_wink():
    game = "tiddle-a-wink", "6-6 5-6 1-6|4-6 4-5 0-0"
    assert legal(*game, "6-6") == ["1-6 on 6", "5-6 on 6", "pass"]
    assert position_of(record(*game, "6-6 5-6")).player == 1
    assert legal(*game, "6-6 5-6") == ["4-5 on 5"]  # the other side of the 6-6 is closed
    assert legal(*game, "6-6 pass") == ["4-6 on 6"]


def test_the_published_sequences():
    assert steps("all-fives", "6-6, 6-3 on 6, 6-2 on 6", "count") == [12, 15, 5]
    assert steps("all-fives", "4-6, 6-1, 4-2, 6-3 on the lead", "count") == [10, 5, 3, 6]
    assert steps("all-fives", "4-4, 6-4, 1-4", "count") == [8, 14, 7]
    assert steps("sniff", "4-4, 6-4, 1-4, 2-4", "count") == [8, 14, 15, 13]
    assert steps("bergen", "6-6, 6-2, 6-4, 4-2, 2-2", "points") == [2, 0, 0, 2, 3]
    assert steps("all-fives", "1-9, 9-9, 1-1", "points", top=9) == [10, 0, 20]


def test_the_all_fives_lead_and_the_spinner_option():
    assert "both its first sides" in fault("all-fives", "", "4-6, 6-1, 6-3 on 6")[1]
    moves = "4-6, 6-6, 6-1, 6-3"
    assert steps("all-fives", moves, "count", rules="spinner=first-double") == [10, 16, 5, 8]
    assert not verify(record("all-fives", "", moves)).valid
    assert not verify(
        record("all-fives", "", "4-6 6-1 4-2 6-3", rules="spinner=first-double")
    ).valid


def test_only_the_first_double_is_the_sniff():
    assert steps("sniff", "1-4, 4-4, 1-1, 4-2, 1-3", "count") == [5, 9, 10, 12, 13]
    assert not verify(record("sniff", "", "1-4 4-4 1-1 1-3 1-5")).valid


def test_a_choice_that_matters_must_be_named():
    moves = "6-6, 6-3, 6-2, 3-4, 4-6 on 4, 6-5 on "
    with pytest.raises(InputError, match="move 6: '5-6 on 6' leaves a choice that matters"):
        verify(record("all-fives", "", moves + "6"))
    assert [steps("all-fives", moves + on, "count")[-1] for on in ("6-6", "4-6")] == [13, 7]


def test_going_out_on_a_scoring_play_and_rounding():
    hands = "4-6|5-6|3-4"  # 11 and 7 are 10 and 5 apart, but 20 together
    assert scores("all-fives", hands, "4-6") == (10 + 15, 0, 0)
    assert scores("sniff", hands, "4-6") == (10 + 20, 0, 0)
    assert scores("all-fives", "0-1|8-9|9-9", "0-1") == (15 + 20, 0, 0)


def test_sniffs_options():
    assert scores("sniff", "4-6|5-6|3-4|0-2", "4-6", rules="teams=partners") == (25, 0, 25, 0)
    assert legal("sniff", "4-6 1-1|2-2 0-1", "", rules="lead=highest-double") == ["2-2"]
    sizes = {"7": [7, 7, 7], "2:7,3:6,4:5": [7, 6, 5]}
    for option, hands in sizes.items():
        assert [get_rules("sniff", {"hands": option}, players=n).hand for n in (2, 3, 4)] == hands
    assert [get_rules("sniff", {"hands": "5-10:5"}, players=n).top for n in (5, 6)] == [6, 9]
    assert verify(record("sniff", "", "5-5", rules="target=100", totals="90 0")).over


@pytest.mark.parametrize(
    ("total", "points", "over"), [(58, 2, False), (59, 2, True), (60, 0, False)]
)
def test_overshooting_61(total, points, over):
    report = verify(
        record("sniff", "", "5-5", rules="unit=5 target=61 exact=true", totals=f"{total} 0")
    )
    assert (report.scores[0], report.over, report.player) == (points, over, None if over else 1)


def test_all_sevens():
    game = "all-sevens", "6-6 0-0 3-3|1-2 3-4 2-6"
    assert legal(*game, "6-6") == ["1-2 on 6", "3-4 on 6 out 3", "3-4 on 6 out 4", "draw"]
    assert fault(*game, "6-6 2-6") == (2, "2-6 does not make 7 with the open 6 and 6")
    assert fault(*game, "6-6 draw draw", "4-4")[0] == 3
    assert "3-3 on 4" in legal(*game, "6-6, 3-4 on 6 out 4")
    assert "3-3 on 4" not in legal(*game, "6-6, 3-4 on 6 out 3")
    assert fault(*game, "6-6, 1-2 on 6 out 1")[0] == 2
    with pytest.raises(InputError, match="choice that matters"):
        verify(record(*game, "6-6, 3-4 on 6"))
    assert verify(record(*game, "6-6, 3-4 on 6, 3-3")).steps[1].move == "3-4 on 6 out 4"


def test_a_blank_end_takes_only_a_wild_tile():
    assert legal("all-sevens", "0-0 1-2|2-5 0-6", "0-0", rules="reserve=28") == [
        "2-5 on 0 out 2",
        "2-5 on 0 out 5",
    ]
    assert scores("all-sevens", "0-0 1-2|4-5 0-6", "0-0", rules="reserve=28") == (12, 0)


def test_matador():
    moves = legal("matador", "9-9 0-1|1-2 4-6|0-2 0-3", "9-9")
    assert moves == ["1-2 on 9", "4-6 on 9 out 4", "4-6 on 9 out 6", "draw"]
    assert [get_rules("matador", players=6, hand=hand).hand for hand in (None, 5)] == [7, 5]


def test_sebastopol_fills_the_cross_first():
    assert fault("sebastopol", "", "5-5")[0] == 1
    assert fault("sebastopol", "", "6-6 6-1 6-2 6-3 1-2") == (
        5,
        "6-6 must get 1 more before anything else is laid",
    )
    assert verify(record("sebastopol", "", "6-6 6-1 6-2 6-3 6-4 1-5")).valid
    assert fault("sebastopol", "", "6-6 6-1 6-2 6-3 6-4 6-5")[0] == 6


def test_the_cyprus_star_takes_the_nines_that_were_dealt():
    game = "cyprus", "9-9 1-9 2-3|2-9 1-4 3-9"
    assert fault(*game, "9-9 2-9 1-9 1-4")[0] == 4
    assert legal(*game, "9-9 2-9 1-9 3-9") == ["2-3 on 2", "2-3 on 3"]
    with pytest.raises(InputError, match="dealt again"):
        verify(record("cyprus", "1-9|2-9", ""))
    eight = "9-9 " + " ".join(f"{n}-9" for n in range(8))
    assert fault("cyprus", "", f"{eight} 0-1", players=5)[0] == 10
    assert verify(record("cyprus", "", f"{eight} 0-1 on 0", rules="lead-arms=8", players=5)).valid


def test_bergen():
    assert scores("bergen", "5-5|1-1", "1-1") == (0, 4)  # the lowest double, and going out
    assert scores("bergen", "5-6|0-1", "0-1") == (0, 2)
    game = "bergen", "1-1 1-2|5-6 4-6"
    assert legal(*game, "1-1 draw", "3-3") == ["pass"]
    assert legal(*game, "1-1 draw", "1-3") == ["1-3 on 1"]


@pytest.mark.parametrize(
    ("hands", "expected"),
    [
        ("0-0 1-1|5-6 4-6|2-2 1-2", (2, 2, 0)),  # the only hand without doubles
        ("0-0 1-1|5-6 4-6|2-3 1-2", (2, 0, 2)),
        ("0-0 1-1|6-6 4-6|2-2 1-2", (4, 0, 0)),  # all hold doubles
        ("0-0 1-1|1-6 2-3|1-5 2-4", (2, 0, 0)),  # a tie
    ],
)
def test_a_blocked_bergen(hands, expected):
    assert scores("bergen", hands, "0-0", rules="reserve=28") == expected


def test_chicken_foot():
    assert fault("chicken-foot", "", "9-9 9-1 1-1 1-2 1-3 9-4")[0] == 6
    assert verify(record("chicken-foot", "", "9-9 9-1 1-1 1-2 1-3 1-4 9-5 2-6 3-7 4-8")).valid
    for arms in (4, 6):
        moves = "9-9 " + " ".join(f"{n}-9" for n in range(1, arms))
        assert fault("chicken-foot", "", f"{moves} 1-0", rules=f"lead-arms={arms}")[0] == arms + 1
    hands = (
        "9-9 1-1 0-0 5-9|1-9 1-2 3-4 6-9"  # the foot can't be filled, though nines could be laid
    )
    assert scores("chicken-foot", hands, "9-9 1-9 1-1 1-2", rules="reserve=55") == (39, 22)


@pytest.mark.parametrize(
    ("game", "table", "target"),
    [
        ("hungarian", {}, 100),
        ("all-fives", {}, 101),
        ("all-fives", {"top": 9}, 201),
        ("all-sevens", {}, 101),
        ("matador", {}, 201),
        ("italian", {}, 51),
        ("italian", {"top": 9}, 81),
        ("bergen", {}, 16),
        ("bergen", {"players": 3}, 11),
        ("chicken-foot", {}, 122),
        ("sniff", {}, 200),
    ],
)
def test_the_least_total_that_ends_a_match(game, table, target):
    assert get_rules(game, **table).target == target
    assert get_rules(game, {"target": 77}, **table).target == 77


@pytest.mark.parametrize(
    ("game", "hands"),
    [
        ("draw", {2: 7, 3: 5, 4: 5}),
        ("team-forced-draw", {4: 4}),
        ("peruvian", {4: 5}),
        ("hungarian", {2: 12, 3: 8, 4: 6}),
        ("french", {2: 8}),
        ("tiddle-a-wink", dict.fromkeys(range(6, 10), 3)),
        ("matador", {3: 7, 4: 7, 5: 7, 6: 7, 7: 5, 8: 5, 9: 5, 10: 5, 11: 5}),
        ("italian", {3: 7, 4: 6, 5: 5}),
        ("cyprus", {4: 13, 5: 11, 6: 9, 7: 7, 8: 6, 9: 6, 10: 5}),
        ("bergen", {2: 6, 3: 6, 4: 5}),
        ("chicken-foot", {2: 24, 3: 16, 4: 12, 5: 10, 6: 8, 7: 7}),
        ("fortress", {2: 3, 3: 3, 4: 3}),
    ],
)
def test_players_and_hands(game, hands):
    for players in range(1, 13):
        if players in hands:
            assert get_rules(game, players=players).hand == hands[players]
        else:
            with pytest.raises(InputError, match=f"{game} needs .*{max(hands)} players, not"):
                get_rules(game, players=players)
