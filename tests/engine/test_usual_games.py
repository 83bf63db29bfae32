"""The games that most people play, their bonuses, and who opens each round of a match."""

import json
import random
from dataclasses import replace

import pytest
from rounds import fault, legal, record, scores, steps

from dominolab import InputError, engine
from dominolab.engine import Event, Game, Standing, get_rules, position_of, verify

PUB = "fives-and-threes"
# Seat 0 lays twice while the others pass, and goes out on a tile that fits both ends.
SWEEP = (
    "6-6 5-6 0-5|0-6 1-1 1-2|2-2 2-3 3-3|3-4 4-4 1-4",
    "6-6 0-6 pass pass 5-6 pass pass pass 0-5 on 5",
)
# Seat 0's 6-6 blocks. The pips left are 9, 8, 1 and 10.
BLOCK = "6-6 4-5|1-1 3-3|0-0 0-1|2-2 2-4", "6-6"


def test_fives_and_threes():
    assert steps(PUB, "6-6 6-3 6-2", "points") == [4, 8, 1]
    assert scores(PUB, "3-6|5-5", "3-6") == (3 + 1, 0)
    assert scores(PUB, "3-6|5-5", "3-6", rules="out-bonus=0") == (3, 0)
    blocked = verify(record(PUB, "3-6 0-0|5-5 4-4", "3-6"))
    assert (blocked.scores, blocked.blocked, blocked.winners) == ((3, 0), True, (0,))
    assert [get_rules(PUB, players=n).teams for n in (2, 4)] == ["none", "partners"]


@pytest.mark.parametrize(("total", "points"), [(56, 4), (57, 4), (58, 0), (60, 0)])
def test_the_point_for_going_out_is_void_with_the_turn(total, points):
    more = {"totals": f"{total} 0"}
    assert scores(PUB, "3-6|5-5", "3-6", **more) == (points, 0)
    blind = verify(record(PUB, "", "3-6", leftover="none; 5-5", **more))
    assert (blind.scores, blind.steps[0].points) == ((points, 0), points)


def test_partners_play_on():
    hands, rules = "0-1 2-4|1-1 5-5|1-2 4-6|3-3 0-3", {"rules": "play-on=true"}
    moves = "0-1 1-1 1-2 0-3 2-4 pass"
    assert verify(record(PUB, hands, "0-1 1-1 1-2 0-3 2-4")).over
    assert not verify(record(PUB, hands, moves, **rules)).over
    report = verify(record(PUB, hands, f"{moves} 4-6", **rules))
    assert (report.winners, report.steps[-1].points) == ((0, 2), 3 + 1)
    hands = "0-1 2-4|1-1 5-5|1-2 6-6|4-5 0-3"
    report = verify(record(PUB, hands, "0-1 1-1 1-2 0-3 2-4 pass pass 4-5 5-5", **rules))
    assert [step.seat for step in report.steps] == [0, 1, 2, 3, 0, 1, 2, 3, 1]
    assert get_rules(PUB, {"play-on": True}).players == 4


def test_muggins_and_cardinal():
    assert steps("muggins", "4-6, 6-6, 6-1, 6-3", "count") == [10, 16, 5, 8]
    assert verify(record("muggins", "", "5-5", totals="90 0")).over
    assert not verify(record("all-fives", "", "5-5", totals="90 0")).over
    assert get_rules("Cardinal") == get_rules("all-sevens")


def test_the_winner_takes_the_points_from_play():
    game = "all-fives", "6-6 2-6|3-6 4-4", "6-6 3-6 2-6"
    assert scores(*game) == (5 + 10, 15)
    assert scores(*game, rules="take-points=true") == (5 + 15 + 10, 0)


@pytest.mark.parametrize(
    ("game", "points"),
    [
        ("cuban", 5 + 20),
        ("dominican", 40 + 25 + 25),
        ("puerto-rican", 40 + 100 + 100),
        ("jamaican", 1),
    ],
)
def test_going_out_in_the_caribbean(game, points):
    assert scores(game, *SWEEP) == (points, 0, points, 0)
    leftover = "none; 1-1 1-2; 2-2 2-3 3-3; 3-4 4-4 1-4"
    found = scores(game, "", SWEEP[1], leftover=leftover, rules="hands=4:3")
    assert found == (points, 0, points, 0)


@pytest.mark.parametrize(
    ("game", "expected", "winner"),
    [
        ("cuban", (18, 0), 2),
        ("dominican", (0, 28), 1),
        ("puerto-rican", (128, 0), 2),
        ("jamaican", (1, 0), 2),
    ],
)
def test_a_block_in_the_caribbean(game, expected, winner):
    end = position_of(record(game, *BLOCK))
    assert (end.scores, end.leader, end.winner) == (expected * 2, 0, winner)


def test_tied_blocks():
    hands = "6-6 0-3|0-1 0-2|4-4 0-0|1-1 2-4"  # 3, 3, 8 and 8
    assert scores("dominican", hands, "6-6") == (22, 0, 22, 0)
    for game in "cuban", "puerto-rican", "jamaican":
        assert scores(game, hands, "6-6") == (0, 0, 0, 0)


def test_the_puerto_rican_bonuses():
    by_round = [scores("puerto-rican", *BLOCK, played=n)[0] - 28 for n in range(5)]
    assert by_round == [100, 75, 50, 25, 0]
    hands, moves = "6-6 0-0|0-6 1-1|2-2 2-3|3-3 3-4", "6-6 0-6 pass pass 0-0"
    assert scores("puerto-rican", hands, moves, played=4)[0] == 24 + 100
    hands, moves = "6-6 1-6|5-6 0-0|4-5 2-3|4-6 3-3", "6-6 5-6 4-5 4-6 on 4 1-6"
    assert scores("puerto-rican", hands, moves, played=4)[0] == 11 + 100  # equal ends


def test_a_jamaican_win_by_the_side_that_trails():
    assert scores("jamaican", *BLOCK, totals="5 0 5 0", played=5) == (1, 0, 1, 0)
    assert scores("jamaican", *BLOCK, totals="0 5 0 5", played=5) == (0, -5, 0, -5)
    assert legal("jamaican", BLOCK[0], "", totals="0 5 0 5", played=5) == ["4-5", "6-6"]
    assert legal("jamaican", BLOCK[0], "", totals="0 0 0 0", played=6) == ["6-6"]
    assert "without 'played'" in record("jamaican", "", "", totals="0 5 0 5").notes[0]
    with pytest.raises(InputError, match="needs two sides"):
        get_rules("block", {"whitewash": True}, players=3)


def match(game, *rounds, **more):
    return verify(Game.parse(json.dumps({"game": game, "rounds": rounds, **more})))


def test_who_opens_the_next_round():
    hands = [hand.split() for hand in BLOCK[0].split("|")]
    first, rules = {"hands": hands, "moves": ["6-6"]}, {"hands": 2}
    assert match("cuban", first, {"hands": hands}, rules=rules).player == 2
    assert match("dominican", first, {"hands": hands, "moves": ["1-1"]}, rules=rules).valid
    assert match("partners", first, {}, rules=rules).player == 1
    named = rules | {"next-lead": "named"}
    assert match("partners", first, {"first": 3}, rules=named).player == 3
    wrong = match("cuban", first, {"first": 1}, rules=rules)
    assert wrong.reason == "seat 2 won the round before, so the first player is seat 2"
    with pytest.raises(InputError, match="round 2: the winner of the round before is not known"):
        match("muggins", {"moves": ["6-6"]}, {"moves": ["5-5"]})
    tied = Standing((0,) * 4, first=1).after(get_rules("dominican"), (0,) * 4, 3, None)
    assert (tied.first, tied.any_lead) == (3, True)


def test_the_falling_double():
    rules = {"rules": "lead=falling-double"}
    hands = "9-9 1-2|7-7 0-0"
    assert [legal("chicken-foot", hands, "", played=n, **rules) for n in (0, 2, 9, 10)] == [
        ["9-9"],
        ["7-7"],
        ["0-0"],
        ["9-9"],
    ]
    assert "seat 1 leads with 7-7" in fault("chicken-foot", hands, "9-9", centre="7-7", **rules)[1]
    with pytest.raises(InputError, match="no hand holds 8-8"):
        legal("chicken-foot", hands, "", played=1, **rules)


def played_match(rules, seed):
    """Return a random match as a record of deal numbers and moves, with its last standing."""
    rng, standing, rounds = random.Random(seed), Standing((0,) * rules.players), []
    while not standing.is_over(rules):
        number, more = (
            rng.randrange(999),
            {"played": standing.played, "any_lead": standing.any_lead},
        )
        dealt = replace(Game.dealt(rules, number, **more).rounds[0], first=None)
        now, moves = dealt.start(rules, standing.first, standing.totals, **more), []
        while not now.is_over:
            moves.append(str(rng.choice(now.legal_moves())))
            now = now.play(moves[-1])
        rounds.append({"deal": number, "moves": moves})
        standing = standing.after(rules, now.scores, now.leader, now.winner)
    return rounds, standing


@pytest.mark.parametrize(
    ("game", "changes"),
    [
        ("mexican-train", {"tops": 6, "hands": 5}),
        ("block", {"lead": "falling-double", "rounds": 9}),
        ("draw", {"lead": "top-double", "next-lead": "winner", "rounds": 5}),
        ("jamaican", {"target": 3}),
    ],
)
def test_a_match_of_numbered_deals(game, changes):
    rules = get_rules(game, changes)
    rounds, standing = played_match(rules, 1)
    report = match(game, *rounds, rules=changes)
    assert (report.valid, report.over, report.scores) == (True, True, standing.totals)
    assert report.winners == standing.winners(rules)
    if rules.has_centre:
        wrong = match(game, rounds[0], {"centre": 6}, rules=changes)
        assert wrong.reason == "round 2 of a match starts with 5-5"


@pytest.mark.parametrize(
    ("game", "hands", "moves", "event"),
    [
        ("all-fives", "4-6|5-6", "4-6", Event(0, 10)),  # without the 10 for going out
        ("draw", "0-1 1-2|6-6 3-3", "6-6", Event(1)),
        ("draw", "6-6 1-2|0-0 3-3", "6-6 draw", Event(1, 0, 1, {6})),
        ("all-sevens", "6-6 1-2|0-0 3-3", "6-6 draw", Event(1, 0, 1)),
        ("french", "1-2 0-0|5-5 6-6", "1-2 draw", Event(1, 0, 2, {1, 2})),
        ("forced-draw", "6-6 1-2|0-0 3-3", "6-6", Event(0, 0, 1)),
        ("hungarian", "6-6 5-6 0-0|1-6 1-2 2-3", "6-6 5-6", Event(0, 0, 0, {5, 6})),
        ("tiddle-a-wink", "6-6 5-6|4-6 4-5", "6-6 pass", Event(0)),
        ("mexican-train", "9-12 0-0|1-2 1-3", "9-12 on train 0 draw", Event(1, 0, 1, {12})),
        ("italian", "6-6 0-1|5-6 0-2|3-4 0-3", "6-6 5-6 3-4", Event(2, 1)),
    ],
)
def test_a_move_says_what_it_did(game, hands, moves, event):
    assert position_of(record(game, hands, moves)).event == event


def test_italians_running_total_is_the_count():
    assert steps("italian", "6-6 5-6 3-4", "count") == [12, 23, 30]
    assert verify(engine.Game.parse("game: italian\nmoves: 6-6 5-6")).count == 23
