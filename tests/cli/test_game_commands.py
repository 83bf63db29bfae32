import json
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


def test_the_rules_explain_each_key_and_value(cli):
    book, text = cli("game rules muggins --json").record, cli("game rules muggins").out
    assert book["keys"].keys() == {"hands", "tops", *book["settings"]}
    assert all(words for values in book["keys"].values() for words in values.values())
    assert "* spinner=first-double      The first double takes four tiles" in text
    assert "  spinner=none              No tile takes more than two." in text
    assert "out-bonus=0" in cli("game rules fives-and-threes --json").record["options"]


@pytest.mark.parametrize(
    ("game", "refused", "usual"),
    [
        ("all-fives", "4-6 6-6 6-1 6-3", "the game muggins"),
        ("matador", "6-6 1-2", "the game all-sevens"),
        ("matador", "6-6 --players 2", "the game all-sevens"),
        ("cyprus", "12-12 --top 12", "the game mexican-train"),
        ("chicken-foot", "9-9 9-1 9-2 9-3", "lead=falling-double"),
    ],
)
def test_the_leaflets_game_points_to_the_usual_one(cli, game, refused, usual):
    result = cli(f"game score {game} {refused}")
    assert result.code and usual in result.out + result.err
    assert usual in " ".join(cli(f"game rules {game} --json").record["rules"])


def test_a_slip_that_no_game_of_the_name_allows_points_nowhere(cli):
    assert cli("game score all-fives 6-6 1-2").out.endswith("the open 6 and 6.\n")
    assert cli("game score all-fives 6-6 draw pass 5-4").out.endswith("6 and 6.\n")
    assert "mexican-train" in cli("game score cyprus 9-9 draw").out


def test_the_rules_end_with_how_the_game_is_played(cli):
    last_screen = cli("game rules jamaican").out.splitlines()[-24:]
    assert "How jamaican is played:" in last_screen


def test_a_void_score_is_shown(cli):
    record = "game: fives-and-threes\ntotals: 58 0\nmoves: 6-6 6-3 6-2"
    assert "count 12  void: it would pass the target" in cli("game verify", record).out
    steps = cli("game verify --json", record).record["steps"]
    assert [(step["points"], step["void"]) for step in steps] == [(0, True), (8, False), (1, False)]


def test_advice_without_a_choice_says_so(cli):
    record = "game: draw\nseat 0: 6-5 6-3 3-2 1-1 0-4 5-5 2-5"
    assert cli("game advise", record).out.startswith("Seat 0 has no choice to make now.\n")


def test_the_usual_game_points_nowhere(cli):
    for game in "muggins", "all-fives --rule spinner=first-double":
        assert cli(f"game score {game} 6-6 6-1 6-2 6-3 6-4 6-5").out.endswith(" and 4.\n")


def test_trains_are_shown_with_their_marks(cli):
    shown = cli("game show", "game: mexican-train\nmoves: 9-12 on train m, pass, 9-9").out
    assert shown.splitlines()[1:] == [
        "  centre          [12|12]",
        "  train 0         -",
        "  train 1 marked  -",
        "  train m public  [12|9][9|9]",
        "9-9, on train m, must be covered",
    ]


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


def test_verify_checks_each_claim_of_an_answer(cli):
    endgame = cli("game puzzle --seed 1 --json").record
    solved = cli("game solve --json", stdin=json.dumps(endgame)).record
    worst = next(move for move in solved["moves"] if move != solved["best"])
    false = {"value": 1000, "player": 9, "seat": 1, "sides": 3, "status": "impossible"}
    false |= {"best": worst, "move": worst, "line": solved["line"][:1], "moves": {worst: 0}}
    for answer in endgame, solved:
        report = cli("game verify --json", stdin=json.dumps(answer | {"mood": 1})).record
        assert (report["valid"], report["unchecked"]) == (True, ["mood"])
        for key in report["checked"]:
            assert cli("game verify", stdin=json.dumps(answer | {key: false[key]})).code == 1, key
    assert cli("game verify", stdin=json.dumps(solved | {"scores": [1, 2, 3, 4]})).code == 1


def test_verify_says_what_it_did_not_check(cli):
    record = '{"game": "draw", "deal": 1}'
    claim = {"puzzle": record, "status": "solved", "value": 3}
    out = cli("game verify --timeout 0", stdin=json.dumps(claim)).out
    assert "Not checked: the answer's 'status' and 'value'" in out
    review = cli("game review --json", record).out
    assert "can't be checked" in cli("game verify --game draw", stdin=review).err


def test_advice_names_a_forced_move(cli):
    for limit in "", "--timeout 0":
        advice = cli(f"game advise --json {limit}", '{"game": "sebastopol", "deal": 1}').record
        assert (advice["forced"], advice["moves"][0]["move"]) == ("6-6", "6-6")
    assert "only one legal move: 6-6" in cli("game advise", "game: sebastopol\ndeal: 1").out


def test_advice_says_when_it_was_cut_short(cli):
    command = "game advise --samples 10000000 --timeout 0.3", "game: dominance\ndeal: 1"
    assert "of 10,000,000 samples" in cli(*command).out
    assert cli(command[0] + " --json", command[1]).record["cut_short"]
