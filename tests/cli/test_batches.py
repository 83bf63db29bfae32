"""What one command prints another reads, and no part of a batch is lost or given to a neighbour."""

from pathlib import Path

import pytest


def outcome(result, key):
    return [each.get(key, each.get("line")) for each in result.records]


def test_shown_hands_stay_apart(cli):
    shown = cli("chain show -", stdin="1-2 2-3\n\n3-4 4-5\n").out
    assert outcome(cli("chain count - --json", stdin=shown), "lines") == [2, 2]


@pytest.mark.parametrize("slip", ["3_4 4_5", "3x4", "rign: yes"])
def test_a_slip_is_no_title(cli, slip):
    assert cli("chain solve -", stdin=f"1-2 2-3\n{slip}\n5-6\n").code == 2


def test_json_among_grids_is_no_title(cli):
    result = cli("dominosa count - --json", stdin='011/001\n{"puzzle": "011/001"}\n010/011\n')
    assert ["error" in each for each in result.records] == [False, True, False]


def test_an_item_of_a_list_is_reported_with_its_own_line(cli):
    result = cli("chain count - --json", stdin='[\n {"puzzle":\n"1-1"},\n {"puzzle": "x"},\n 7]')
    assert outcome(result, "lines") == [1, 4, 5]


def test_pips_without_tiles_does_not_swallow_the_next(cli):
    result = cli("pips count - --json", stdin="aa\na: 3\n\naa\na: 4\ntiles: 2-2\n")
    assert ["error" in each for each in result.records] == [True, False]


def test_a_setting_goes_with_the_record_that_it_heads(cli):
    text = "game: block\ndeal: 1\n\nplayers: 3\ngame: draw\ndeal: 2\n"
    assert [len(r["hands"]) for r in cli("game show - --json", stdin=text).records] == [2, 3]


def test_a_record_without_a_game_does_not_take_the_next_one(cli):
    text = "game: draw\ndeal: 1\n\ndeal: 2\n\ngame: block\ndeal: 3\n"
    assert outcome(cli("game show - --json", stdin=text), "game") == ["draw", 4, "block"]


def test_a_solved_game_is_verified_to_its_end(cli):
    solved = cli("game solve --json", '{"game": "partners", "deal": 1, "moves": ["3-6"]}')
    report = cli("game verify - --json", stdin=solved.out).record
    assert (report["valid"], report["over"]) == (True, True)
    assert report["scores"][0] - report["scores"][1] == solved.record["value"]


@pytest.mark.parametrize("options", ["--moves a.svg --proof a.svg", "--proof a.svg -o ./a.svg"])
def test_a_file_that_is_named_twice_is_not_written(cli, options):
    Path("a.svg").write_text("0-0")
    assert cli(f"solo1 solve --deal 4 {options}").code == 2
    assert Path("a.svg").read_text() == "0-0"


@pytest.mark.parametrize(
    "command",
    [
        "chain longest --top 7",
        'game advise {"game":"partners","deal":1}',
        'game review {"game":"partners","deal":1,"moves":["3-6"]}',
    ],
)
def test_a_result_with_a_status_says_why_it_is_unknown(cli, command):
    result = cli(f"{command} --timeout 0 --json")
    assert (result.code, result.record["reason"]) == (3, "the time limit of 0 s ran out")
    assert len(result.record) > 2
    assert cli(f"{command} --timeout 0")[::2] == (3, "")
