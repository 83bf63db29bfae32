"""The five games without a line."""

import pytest

from dominolab import IllegalSolution, parse_tiles
from dominolab.engine import Game, get_rules, start
from dominolab.engine.kinds.dominance import row_points


def after(position, moves):
    for move in moves.split(", "):
        position = position.play(move)
    return position


def dealt(game, number=1, changes=None, **table):
    rules = get_rules(game, changes, **table)
    return Game.dealt(rules, number).rounds[0].start(rules)


def test_italian_milestones():
    position = after(start(get_rules("italian")), "6-6, 5-6, 3-4, 0-0, 5-5, 4-6")
    assert (position.total, position.scores) == (50, (0, 0, 1 + 2))
    nine = after(start(get_rules("italian", top=9)), "9-9, 8-9, 8-8, 7-9, 7-8, 7-7, 6-9, 4-5")
    assert (nine.total, nine.scores) == (120, (0, 5, 0))


def test_italian_ends_with_the_hands_or_the_target():
    rules = get_rules("italian", {"hands": 1})
    hands = [parse_tiles(tile) for tile in ("6-6", "5-6", "3-4")]
    assert after(start(rules, hands), "6-6, 5-6, 3-4").result.winners == (2,)
    early = after(start(get_rules("italian"), totals=(0, 0, 50)), "6-6, 5-6, 3-4")
    assert early.result.reason == "seat 2 reached 51"


def test_concentration():
    position = dealt("concentration")  # it begins 3-6 0-3 0-4
    assert (position.play("r1c1 r1c2").scores, position.play("r1c1 r1c2").player) == ((2, 0), 1)
    assert (position.play("3-6 and 0-4").scores, position.play("3-6 and 0-4").player) == ((0, 0), 1)
    assert dealt("concentration", changes={"match-again": True}).play("3-6 and 0-3").player == 0
    with pytest.raises(IllegalSolution, match="3-6 has been taken"):
        after(position, "r1c1 r1c2, r1c1 r1c3")


def test_double_nine_concentration_leaves_one_tile():
    position = dealt("concentration", top=9, players=1)
    while not position.result:
        position = position.play(next(m for m in position.legal_moves() if sum(map(sum, m)) == 18))
    assert ([tile.pips for tile in position.stock], position.scores) == ([9], (54,))


def test_speed():
    position = dealt("speed")  # 8-8 is its first double, and then 0-0
    line = "8-0 0-1 1-2 2-3 3-4 4-5 5-6 6-8"
    assert after(position, f"seat 1 lays {line}, seat 0 lays 0-1 1-2 2-0").scores == (3, 5)
    with pytest.raises(IllegalSolution, match="needs 16 tiles, not 8"):
        dealt("speed", changes={"twice": True}).play(f"seat 1 lays {line}")
    while not position.result:
        position = position.play(position.legal_moves()[0])
    assert position.scores == (4 * 3 + 3 * 4 + 3 * 5, 0)


def fortress(*hands, stock="1-2"):
    rules = get_rules("fortress", players=len(hands))
    return start(rules, list(map(parse_tiles, hands)), parse_tiles(stock))


def test_fortress_levels():
    position = fortress("3-3 4-4 5-5", "3-4 4-5 5-6")
    scores = []
    for tile in ("3-3", "3-4", "4-4", "4-5", "5-5"):
        position = position.play(f"{tile} at r0c0 r0c1")
        scores.append(position.scores)
    assert scores == [(3, 0), (3, 6), (13, 6), (13, 21), (28, 21)]


@pytest.mark.parametrize("place", ["r0c1 r0c2", "r2c0 r2c1", "r1c0 r1c2", "r1c2 r1c3"])
def test_where_a_fortress_tile_cannot_lie(place):
    with pytest.raises(IllegalSolution, match="a tile must lie"):
        fortress("3-3 4-4 5-5", "3-4 4-5 5-6").play(f"3-3 at {place}")


def test_a_fortress_combination():
    position = fortress("2-3 4-4 5-5", "3-4 4-5 5-6", "0-0 0-1 0-2")
    assert position.play("3-2 at r0c2 r0c3").player == 1  # its 2 is not beside the 2
    linked = position.play("2-3 at r0c2 r0c3")
    assert (linked.player, linked.play("pass").player) == (0, 1)
    combined = linked.play("4-4 at r1c0 r1c1")
    assert list(map(str, combined.legal_moves())) == ["give 5-5"]
    given = combined.play("give 5-5")  # and then the hand is spent
    assert ([len(hand) for hand in given.hands], given.player, given.scores) == (
        [0, 4, 3],
        1,
        (2, 0, 0),
    )


def test_fortress_draws_up_to_five():
    position = after(fortress("2-3 4-4 5-5", "3-4 4-5 5-6"), "draw, draw, draw, draw")
    with pytest.raises(IllegalSolution, match="more than 4 can't draw"):
        position.play("draw")


@pytest.mark.parametrize(
    ("own", "other", "points", "both"),
    [
        (6, 3, 6, 9),
        (7, 3, 0, 0),
        (3, 7, 0, 0),
        (3, 6, 0, 0),
        (9, 0, 9, 9),
        (0, 9, 0, 0),
        (4, 4, 0, 0),
    ],
)
def test_a_dominance_row(own, other, points, both):
    assert (row_points(own, other, False), row_points(own, other, True)) == (points, both)


@pytest.mark.parametrize("both", [False, True])
def test_dominance(both):
    position = dealt("dominance", changes={"both-count": both})  # 3-6 becomes 4-7
    assert list(map(str, position.legal_moves())) == ["4-7 to row 4", "4-7 to row 7"]
    assert position.play("row 4").rows[0] == (0, 0, 0, 7, 0, 0, 0)
    while not position.result:
        position = position.play(position.legal_moves()[0])
    mine, yours = position.rows
    assert position.scores[1] == sum(
        row_points(b, a, both) for a, b in zip(mine, yours, strict=True)
    )
