"""Rules however they are built, records with few or named hands, and wrong Python types."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import fields, replace
from functools import partial

import numpy as np
import pytest

from dominolab import DominoError, InputError, engine
from dominolab.engine import Game, Round, Rules, get_rules, position_of, verify

OWN = ["6-6", "2-6", "0-1", "1-1", "2-4", "3-5", "4-5"]
OTHER = ["3-6", "0-0", "0-2", "1-3", "2-2", "4-4", "5-5"]
ODD = [None, True, -1, 3, 1.5, "", "x", "block", b"x", [], [3], [[3]], (1, 2), {"a": 1}, {1: 2}]
ODD += [np.int64(4), object()]


def read(**record):
    return Game.parse(json.dumps({"game": "all-fives"} | record))


@pytest.mark.parametrize(
    "wrong",
    [
        {"draw": "nevr"},
        {"kind": "poker"},
        {"players": 9},
        {"hand": 0},
        {"unit": 0},
        {"top": 6.0},
        {"exact": "no"},
        {"teams": "partners"},
        {"twice": True},
    ],
)
def test_wrong_rules_are_refused(wrong):
    with pytest.raises(InputError):
        Rules(**wrong)


@pytest.mark.parametrize("name", ["block", "all-fives", "italian", "dominance"])
def test_any_field_is_refused_or_kept_by_a_record(name):
    usual, kept = get_rules(name, {"target": 77}), 0
    for rule in fields(Rules)[1:]:
        for value in [*ODD, *rule.metadata.get("words", ())]:
            try:
                rules = replace(usual, **{rule.name: value})
            except InputError:
                continue
            kept += 1
            for game in Game(rules, [Round()]), Game.dealt(rules, 1):
                assert Game.parse(str(game)).rules == rules, (rule.name, value)
                assert Game.parse(json.dumps(game.to_record())).rules == rules
    assert kept > 20


def test_rules_hold_plain_values():
    changes = {"target": np.int8(50), "tops": [np.int64(9)], "exact": np.True_}
    rules = get_rules("draw", changes, players=np.int64(3), top=np.int64(9), hand=np.int64(5))
    assert json.loads(json.dumps(vars(rules)))["changes"][1] == ["tops", [9]]
    assert Game.parse(str(Game(Rules("ours", draw="one"), [Round()]))).rules.draw == "one"
    assert Game.parse(str(Game(get_rules("matador", players=6, hand=5), [Round()]))).rules.hand == 5


@pytest.mark.parametrize("hands", [[OWN], [OWN, None], [OWN, "unknown"], {"Anna": OWN}, {"0": OWN}])
def test_the_other_hands_are_unknown(hands):
    game = read(hands=hands, moves=["6-6", "6-3", "6-2"])
    assert (game.rounds[0].hands[1:], verify(game).scores) == ((None,), (5, 15))
    assert read(game="partners", hands=hands).rules.players == 4


@pytest.mark.parametrize(
    ("hands", "first", "note"),
    [
        ({"Anna": OTHER, "Boris": OWN}, "boris", "'Anna' is seat 0 and 'Boris' is seat 1"),
        ({"2": OWN, "1": OTHER}, 2, "count from 1"),
        ({"seat 1": OWN, "seat 0": OTHER}, 1, ""),
    ],
)
def test_hands_by_name_or_seat(hands, first, note):
    game = read(hands=hands, first=first, moves=["6-6", "6-3"])
    assert game == read(hands=[OTHER, OWN], first=1, moves=["6-6", "6-3"])
    assert note in " ".join(game.notes)


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ({"hands": [OWN[:5]]}, "dealt to 3 or 4 players"),
        ({"hands": {"Anna": OWN, "2": OTHER}}, "not both"),
        ({"hands": {"Anna": OWN, "anna": OTHER}}, "one player twice"),
        ({"hands": {"Anna": OWN, "Boris": OTHER}, "first": 1}, "are 'Anna' and 'Boris'"),
        ({"hands": [OWN, None, None], "players": 2}, "3 hands for 2 players"),
    ],
)
def test_unclear_seats_are_refused(record, message):
    with pytest.raises(InputError, match=message):
        read(**record)


def test_plain_values_work():
    game = Game.dealt("partners", 1).after("3-6 4-6")
    assert engine.moves(game).player == 2
    assert engine.simulate("block", 5, strategies="heaviest", seed=1) == engine.simulate(
        get_rules("block"), 5, strategies=["heaviest"], seed=1
    )
    with pytest.raises(InputError, match=r"game must be a Game, not"):
        engine.advise(position_of(game))


def test_any_argument_works_or_gets_our_error():
    rules, game = get_rules("block"), Game.dealt("block", 1)
    position, calls = position_of(game), 0
    play = {"rules": rules, "count": 1, "strategies": ["random"], "matches": False, "seed": 1}
    for function, good in [
        (engine.advise, {"game": game, "seat": 0, "tile": None, "samples": 1, "timeout": 1}),
        (engine.endgames, {"rules": rules, "count": 1, "tiles": 9, "seed": 1, "timeout": 1}),
        (get_rules, {"name": "draw", "changes": {}, "players": 2, "top": 6, "hand": 7}),
        (engine.moves, {"position": position}),
        (engine.solve, {"position": position, "timeout": 1}),
        (engine.review, {"game": game, "timeout": 1}),
        (verify, {"game": game}),
        (position_of, {"game": game}),
        (engine.play_games, play),
        (engine.simulate, play),
        (engine.read_house_rules, {"data": ""}),
        (engine.start, {"rules": rules, "hands": None, "stock": None, "first": 0, "totals": None}),
        (Game, {"rules": rules, "rounds": [Round()], "totals": None, "scores": None}),
        (Game.dealt, {"rules": rules, "number": 1}),
        (
            partial(Game.parse, "game: block"),
            {"game": None, "changes": None, "top": 6, "players": 2},
        ),
        (Round, {rule.name: rule.default for rule in fields(Round)}),
        (Round().start, {"rules": rules, "first": 0, "totals": None}),
        (game.after, {"moves": []}),
        (position.play, {"move": None}),
        (rules.say, {"name": "draw"}),
    ]:
        for key in good:
            for value in [*ODD, position, game, rules]:
                calls += 1
                with suppress(DominoError):
                    answer = function(**good | {key: value})
                    if isinstance(answer, Iterator):
                        next(answer)
    assert calls > 1000
