"""Records whose moves say who made them."""

import json
from dataclasses import replace

import pytest

from dominolab import InputError, engine
from dominolab.engine import Game

HANDS = "game: all-fives\n{0}: 6-6 2-6 0-1 1-1 2-4 3-5 4-5\n{1}: 3-6 0-0 0-2 1-3 2-2 4-4 5-5\n"
NAMES = [
    ("Ann", "Bob"),
    ("Ann-Marie", "Bob B"),
    ("Анна", "Борис"),
    ("seat 0", "seat 1"),
    ("seat 1", "seat 2"),
    ("Player 1", "Player 2"),
]


@pytest.mark.parametrize("names", NAMES)
@pytest.mark.parametrize(
    "text",
    [
        HANDS + "moves: 6-6\n{1}: 6-3 on 6\n{0}: 6-2 on 6",
        HANDS + "moves:\n{0}: 6-6\n{1}: 6-3\n{0}: 6-2 on 6",
        HANDS + "moves: {0}: 6-6, {1}: 6-3, {0}: 6-2 on 6",
        HANDS + "{0}: 6-6\n{1}: 6-3\n{0}: 6-2 on 6",
        HANDS + "{0}: 6-6\n6-3\n{0}: 6-2 on 6",
        "game: all-fives\nmoves:\n{0}: 6-6\n{1}: 6-3\n{0}: 6-2 on 6",
    ],
)
def test_a_move_may_name_its_player(names, text):
    game = Game.parse(text.format(*names))
    report = engine.verify(game)
    assert (report.valid, report.scores) == (True, (5, 15))
    assert Game.parse(str(game)) == Game.parse(json.dumps(game.to_record())) == game


@pytest.mark.parametrize("names", NAMES)
@pytest.mark.parametrize(
    ("moves", "number", "seat"),
    [("{1}: 5-5", 1, 1), ("6-6\n{0}: 6-3 on 6", 2, 0), ("6-6\n{0}: pass", 2, 0)],
)
def test_a_move_out_of_turn_is_a_fault(names, moves, number, seat):
    report = engine.verify(Game.parse(f"{HANDS}first: {{0}}\nmoves: {moves}".format(*names)))
    assert (report.valid, report.move) == (False, number)
    assert report.reason == f"seat {seat} moved, but it is seat {1 - seat}'s turn"


def test_without_hands_the_first_name_leads():
    game = Game.parse("game: all-fives\nplayers: Ann, Bob\nmoves:\nBob: 6-6\nAnn: 6-3")
    assert engine.verify(game).scores == (15, 0)


def test_a_numbered_move_is_no_name():
    game = Game.parse("game: block\nmoves: 1: 6-6 2: pass 3: 6-3 on the lead 4: pass")
    assert len(game.rounds[0].moves) == 4
    assert engine.verify(game).valid


@pytest.mark.parametrize(
    ("rest", "cause"),
    [
        ("deal: 1\nmoves:\nAnn: 3-6", "'Ann', whose seat is not known"),
        ("moves: 6-6\nBob: 6-3", "'Bob', whose seat is not known"),
        ("moves: 6-6\nseat 5: 6-3", "there are only 2 players"),
        ("moves: 6-6, seat 1:", "expected a move after 'seat 1:'"),
    ],
)
def test_a_player_without_a_seat_is_refused(rest, cause):
    with pytest.raises(InputError, match=cause):
        Game.parse(f"game: all-fives\n{rest}")


@pytest.mark.parametrize("name", engine.game_names())
def test_every_game_checks_whose_turn_it_is(name):
    (game,) = engine.play_games(name, seed=2)
    steps = engine.verify(game).steps

    def named(shift):
        texts = zip(steps, game.rounds[0].moves, strict=True)
        moves = [f"seat {(step.seat + shift) % game.rules.players}: {m}" for step, m in texts]
        return Game.parse(str(replace(game, rounds=[replace(game.rounds[0], moves=moves)])))

    assert engine.verify(named(0)).steps == steps
    assert engine.verify(named(1)).move == 1
