from pathlib import Path

import pytest

from dominolab.engine import game_names


def test_list_and_rules(cli):
    assert [record["name"] for record in cli("game list --json").records] == game_names()
    for name in game_names():
        book = cli(f"game rules {name} --json").record
        assert len(book["rules"]) >= 4
        assert all(book["options"].values())
    assert "The last 5 tiles" in cli("game rules draw --rule reserve=5").out


def test_a_deal_is_a_record_to_continue(cli):
    dealt = cli("game deal all-fives --players 3 --deal 1").out
    moves = cli("game moves --json", dealt.replace("moves:", "moves: 0-4")).record
    assert moves == {"player": 1, "moves": ["0-0 on 0", "4-6 on 4"], "points": [0, 0]}
    report = cli("game verify --json", dealt.replace("moves:", "moves: 0-4 pass"))
    assert report.code == 1
    assert report.record.items() >= {"valid": False, "over": False, "move": 2}.items()


def test_score_needs_no_quotes(cli):
    assert cli("game score all-fives 6-6 6-3 on 6 --json").record["scores"] == [0, 15]
    assert cli("game score all-fives 9-9 9-2 --json").record["scores"] == [0, 20]
    assert cli("game score all-fives 6-6 1-2").code == 1


@pytest.mark.parametrize("form", ["", "--json"])
def test_simulated_records_verify(cli, form):
    records = cli(f"game simulate bergen --matches --records --count 3 --seed 1 {form}").out
    assert [each["over"] for each in cli("game verify --json", stdin=records).records] == [True] * 3


def test_the_heaviest_tile_beats_random_play(cli):
    statistics = cli(
        "game simulate partners --count 300 --seed 1 --strategy heaviest,random --json"
    )
    assert (
        statistics.record["wins"][0] == statistics.record["wins"][2] > statistics.record["wins"][1]
    )


def test_house_rules(cli):
    Path("ours.toml").write_text('base = "all-fives"\nhands = "2:9"\nspinner = "first-double"\n')
    record = cli("game deal ours.toml --rule target=150 --json").record
    assert record["rules"] == {"hands": "2:9", "spinner": "first-double", "target": "150"}
    assert cli("game verify --game ours.toml", "moves: 4-6 6-6 6-1 6-3").code == 0
    assert cli("game verify --game all-fives", "moves: 4-6 6-6 6-1 6-3").code == 1
    Path("bad.toml").write_text('base = "draw"\nreserve = "lots"\n')
    assert "bad.toml: reserve must be a whole number" in cli("game rules bad.toml").err


def test_an_unknown_key_gets_one_note(cli):
    result = cli("game verify --game block --json", stdin='{"moves": [], "value": 1}\n' * 3)
    assert (result.code, result.err) == (0, "dominolab: note: the key 'value' is ignored\n")


def test_the_table_options_are_kept(cli):
    assert cli("game score all-fives --top 6 9-9 9-1").code == 1
    assert "players: " not in cli("game rules all-fives --top 9").out


@pytest.mark.parametrize("form", ["", "--json"])
def test_an_endgame_feeds_solve(cli, form):
    solved = cli("game solve --json", stdin=cli(f"game puzzle --count 2 --seed 1 {form}").out)
    answers = cli("game puzzle --count 2 --seed 1 --json").records
    assert [each["line"][0] for each in solved.records] == [each["move"] for each in answers]
    assert solved.records[0]["moves"][answers[0]["move"]] == solved.records[0]["value"]
