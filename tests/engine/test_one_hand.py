"""Records that show one hand or none, as a player at the table writes them."""

from dataclasses import replace

import pytest

from dominolab import IllegalSolution, InputError, engine
from dominolab.engine import Game, View, get_rules

SEAT_0 = "seat 0: 6-6 6-3 3-2 1-1 0-4 5-5 2-5"


@pytest.mark.parametrize("players", [4, 7])
def test_a_round_of_cyprus_is_valid_and_has_advice_from_any_one_hand(players):
    for seat, game in enumerate(engine.play_games(get_rules("cyprus", players=players), 4, seed=3)):
        (played,) = game.rounds
        hands = tuple(hand if at == seat else None for at, hand in enumerate(played.hands))
        first = engine.verify(game).steps[0].seat
        own = replace(played, hands=hands, stock=None, first=first, scores=None)
        seen = replace(game, rounds=(replace(own, moves=played.moves[:25]),))
        assert engine.verify(seen).valid
        assert engine.advise(seen, seat=seat, samples=1).chances


def test_a_known_nine_holds_up_the_star():
    record = (
        "game: cyprus\nplayers: 4\nseat 0: 9-9 9-0 1-1 1-2 1-3 1-4 1-5 1-6 1-7 1-8 0-0 0-1 0-2\n"
        "moves: 9-9 9-1 9-2 9-3 9-0 9-4 9-5 9-6 "
    )
    assert engine.verify(Game.parse(record + "pass")).valid  # someone may hold 9-7
    held = record.replace("0-2\n", "9-7\n")
    assert "9-9 must get 1 more" in engine.verify(Game.parse(held + "1-1")).reason
    assert View.of(Game.parse(record + "pass"), 0).events[-1].lacked == {9}
    judged = engine.fair_review(Game.parse(record + "pass"), samples=2, seed=1, timeout=5).choices
    assert 9 not in [each.move for each in judged]


@pytest.mark.parametrize(
    ("game", "moves", "ending"),
    [
        ("partners", "6-6", "seat 1's hand; --seat names another that the record shows"),
        ("draw", "6-6 6-1 1-1 1-0 0-4 4-4 6-3 3-3 3-2 2-6 draw", "its draws as 'drew 3-6'"),
        ("forced-draw", "6-6 6-1", "in the stock, with a ? for each of the others'"),
    ],
)
def test_advice_says_how_to_show_a_hand(game, moves, ending):
    with pytest.raises(InputError) as refusal:
        engine.advise(Game.parse(f"game: {game}\n{SEAT_0}\nmoves: {moves}"))
    assert str(refusal.value).endswith(ending)


def test_a_tile_that_its_player_showed_to_lack_is_named():
    game = Game.parse(f"game: block\n{SEAT_0}\nmoves: 6-6 pass 6-3 6-1")
    with pytest.raises(IllegalSolution, match="move 4: seat 1 lays 1-6"):
        engine.advise(game)


def test_a_wrong_lead_names_no_seat_that_is_not_known():
    assert engine.verify(Game.parse("game: dominican\nmoves: 5-5")).reason.endswith("which is 6-6")


@pytest.mark.parametrize(
    ("game", "last", "reason"),
    [
        ("dominican", "3-6", "seat 0 went out with capicúa, for 25 more"),
        ("puerto-rican", "0-0", "seat 0 went out with 0-0, for 100 more"),
        ("jamaican", "3-6", "seat 0 went out, and the match goes back to 0-0"),
    ],
)
def test_the_end_of_a_round_names_what_changed_its_score(game, last, reason):
    record = (
        f"game: {game}\ntotals: 0 3 0 3\nmoves: 6-6 6-1 1-2 {'2-0' if last == '0-0' else '2-3'} "
    )
    record += f"{last} on {last[0]}\nleftover: none; 4-4; 5-5; 4-5"
    assert engine.verify(Game.parse(record)).reason == reason


def test_short_names_for_trains():
    game = Game.parse("game: mexican-train\nmoves: 12-1 on m, 12-2 on own, 12-3 on the centre")
    trains = [step.move.partition(" on ")[2] for step in engine.verify(game).steps]
    assert trains == ["train m", "train 1", "train 0"]
    with pytest.raises(InputError, match="such as '6-1 on train 0'"):
        engine.verify(Game.parse("game: mexican-train\nmoves: 12-1 on yours"))
