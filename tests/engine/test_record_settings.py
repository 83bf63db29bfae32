"""Settings, names and sides as people write them in a record."""

import json

import pytest

from dominolab import InputError
from dominolab.engine import Game, verify

MOVES = "moves: 6-6, 6-3"


@pytest.mark.parametrize(
    ("key", "field", "value"),
    [
        ("target", "target", 10),
        ("Out bonus", "out_bonus", 5),
        ("take_points", "take_points", True),
        ("next-lead", "next_lead", "winner"),
        ("lead", "lead", "highest-double"),
        ("rounds", "rounds", 3),
        ("draw", "draw", "never"),
    ],
)
def test_a_rule_may_be_a_key_of_the_record(key, field, value):
    line = f"{key}: {value}"
    for record in (
        f"game: all-fives\n{line}\n{MOVES}",
        f"{line}\ngame: all-fives\n{MOVES}",
        f"game: all-fives\n{MOVES}\n{line}",
        f"game: all-fives\n{line}\nround 1\n{MOVES}",
        json.dumps({"game": "all-fives", key: value, "moves": ["6-6"]}),
    ):
        game = Game.parse(record)
        assert getattr(game.rules, field) == value
        assert Game.parse(str(game)) == game


@pytest.mark.parametrize(
    "line",
    ["traget: 10", "goal: 10", "target 10", "we play to 50", "target: ten", "twice: true",
     "target: 10\nrules: target=20"],
)  # fmt: skip
def test_a_setting_that_is_not_understood_is_refused(line):
    with pytest.raises(InputError):
        Game.parse(f"game: all-fives\n{line}\n{MOVES}")


@pytest.mark.parametrize(
    "record",
    [
        f"game: all-fives\n{MOVES}\nplay to: 50",
        f"spinner first-double\ngame: all-fives\n{MOVES}",
        '{"game": "all-fives", "target_score": 10}',
        '{"game": "all-fives", "options": {"target": 10}}',
        '{"game": "all-fives", "goal": 10}',
        '{"game": "all-fives", "playTo": "150 points"}',
        '{"game": "all-fives", "doubles_count": true}',
        '{"game": "all-fives", "house": {"goal": 10}}',
        '{"game": "all-fives", "rounds": [{"moves": [], "extras": [25, 50]}]}',
    ],
)
def test_nor_is_a_setting_skipped_elsewhere(record):
    with pytest.raises(InputError):
        Game.parse(record)


def test_remarks_are_no_settings():
    remarks = {"id": 7, "game_id": 3, "date": 20240503, "note": "to 100", "room": "Hall 2"}
    remarks |= {"created": "2024-05-03", "about": {"year": 2024}, "winners": [0], "seconds": 0.5}
    assert Game.parse(json.dumps({"game": "block", **remarks})).ignored == tuple(remarks)


def test_a_title_and_a_date_are_no_settings():
    assert verify(Game.parse(f"Club night 12\ngame: block\ndate: 3 May 2024\n{MOVES}")).valid


def test_a_lead_that_is_named_must_be_the_first_move():
    assert not verify(Game.parse(f"game: all-fives\nlead: 5-5\n{MOVES}")).valid


@pytest.mark.parametrize(
    ("players", "first", "second"),
    [
        ("Άννα, Νίκος", "ΑΝΝΑ", "ΝΙΚΟΣ"),
        ("Işık, René", "ISIK", "rene"),
        ("José, Jose", "JOSÉ", "jose"),
    ],
)
def test_names_match_without_case_or_accents(players, first, second):
    game = Game.parse(f"game: block\nplayers: {players}\nmoves: {first}: 6-6, {second}: 6-3")
    assert [step.seat for step in verify(game).steps] == [0, 1]


@pytest.mark.parametrize(
    ("moves", "ends"),
    [
        ("6-6, 6-4 left, 6-1 right, 4-2 left", [1, 2]),
        ("6-6, 6-4 on the left, 6-1 on 6 right, 1-4 left", [1, 1]),
        ("6-6 6-4 left 6-1 right 1-4 right", [4, 4]),
        ("6-4, 6-5, 5-4 right", [5, 5]),
        ("4-6, 6-5, 5-4 right", [4, 4]),
        ("4-6, 6-5 left, 5-4 right", [5, 5]),
        ("Ann: 6-6 Bob: 6-4 left Ann: 4-2 left", [2, 6]),
        ("6-6, 6-4 left, 4-2 right", None),
    ],
)
def test_ends_may_be_called_left_and_right(moves, ends):
    found = verify(Game.parse(f"game: fives-and-threes\nmoves: {moves}"))
    assert (
        sorted(end.number for end in found.position.table.ends) if found.valid else None
    ) == ends


def test_a_star_has_no_left_end():
    with pytest.raises(InputError, match="no one left end"):
        verify(Game.parse("game: sebastopol\nmoves: 6-6, 6-4 left"))
