"""Kinds of input that were once misread or misjudged, with their right values."""

import json
import shlex
from pathlib import Path

import pytest
from shared import DATA

CASES = DATA.parent / "cases"
LINES = (CASES / "cases.jsonl").read_text().splitlines() if CASES.exists() else []


def case(command, text, right=None, exit=0, **more):
    return {"command": command, "text": text, "right": right or {}, "exit": exit, **more}


def lines(rows, between=" ", form="{}"):
    """Write each row into `form`, in which {1} is its number from 0."""
    return "".join(form.format(between.join(row), at) + "\n" for at, row in enumerate(rows))


GRID = ["13210", "13002", "20221", "33103"]  # a Dominosa with one solution
GRID_ID = "3:" + "".join(GRID)
GRIDS = [
    lines(GRID) + "# page 12 of the club's newsletter",
    lines(GRID, ".0,", "{}.0"),
    ",0,1,2,3,4\n" + lines(GRID, ",", "{1},{0}"),
    "| A | B | C | D | E |\n|---|---|---|---|---|\n" + lines(GRID, " | ", "| {} |"),
    f"board = {[list(map(int, row)) for row in GRID]}".replace("], ", "],\n    "),
    "4\n" + lines(GRID),
    f"https://example.com/games/dominosa.html#{GRID_ID}",
]
BARRED_GRIDS = [
    "[|" + lines(GRID, ",", "{}|").strip() + "]",
    "[|" + lines(GRID, ";", "{};").strip(";\n") + "|]",
]
DEAL = [  # Solo 1's deal 4
    row.split()
    for row in (
        "0-4 2-4 0-5 3-6 0-6 3-4 0-0",
        "0-2 5-6 5-5 0-1 1-1 2-6 2-5",
        "3-3 1-2 1-5 2-3 1-4 0-3 4-5",
        "3-5 2-2 1-3 6-6 4-4 4-6 1-6",
    )
]
DEALS = [
    lines(DEAL) + "\nGrandmother's favourite",
    "2024-11-02\n" + lines(DEAL),
    "id,a,b,c,d,e,f,g\n" + lines(DEAL, ",", "{1},{0}"),
]
HANDS = [  # four tiles that make a line
    "no;tile\n01;0-4\n02;4-6\n03;6-6\n04;6-2",
    "1. 0-4\n2. 4-6\n3. 6-6\n4. 6-2",
    "left;right\n0;4\n4;6\n6;6\n6;2",
    "0 4\n4 6\n6 6\n6 2",
    "4\n0 4\n4 6\n6 6\n6 2",
    "0x4,4x6,6x6,6x2",
]
PIPS = [  # 4-5 lies in the top row, either way round, and 0-3 below it has its 0 at the left
    "Pips 11/2 medium\naa\nb#\na: 9, b: <2\ntiles: 4-5 0-3",
    "Board\naa\nb#\nRules\na: 9\nb: <2\nTiles\n4-5 0-3",
    "a;a\nb;#\n;\na;9\nb;<2\ntiles;\n4-5;0-3",
]
LUCAS = ["5#######", "########", *[" ###### "] * 4, "########", "#######1"]
FIVES = "game: all-fives\n{}: 5-5 0-3 1-2 1-6 2-2 3-4 4-6\n{}: 0-5 0-0 1-1 1-4 2-3 2-6 3-3\nmoves:"
SEATED = FIVES.format("seat 0", "seat 1")
ROUNDS = [  # the ends count 10, 10 and 13
    SEATED + " 5-5, 5-0 on 5, 0-3 on 0.",
    SEATED + " 5-5, 5-0 on 5, 0-3 on 0\n\nPlayed on the ferry",
    SEATED + "\nseat 0: 5-5\nseat 1: 5-0 on 5\nseat 0: 0-3 on 0",
    FIVES.format("seat 1", "seat 2") + " 5-5, 5-0 on 5, 0-3 on 0",
]
TWO_SIXES = "game: draw\nmoves: 4-6, 4-0 on 4, 0-6 on 0, "  # both ends show 6
VALID, INVALID = {"valid": True}, {"valid": False}
OWN = [
    *(case("dominosa count", text, {"solutions": 1}) for text in GRIDS),
    *(case("dominosa count", text, {"solutions": 1}, or_refused=True) for text in BARRED_GRIDS),
    case("dominosa count --jobs 1", f"ID: {GRID_ID}\n" * 600, {"solutions": 1}, answers=600),
    *(case("solo1 count", text, {"wins": 8008}) for text in DEALS),
    *(case("pips count", text, {"solutions": 2}) for text in PIPS),
    case("squared solve", lines(LUCAS, " | ", "| {} |"), {"status": "solved"}),
    *(case("chain longest", text, {"tiles": 4, "left": []}) for text in HANDS),
    case("chain longest", "Engine: 5\n0-1 1-3 4-5", {"line": ["5-4"]}, or_refused=True),
    case("chain longest", "tile,pips\n3-4,7\n4-6,10", {"tiles": 2, "left": []}, or_refused=True),
    case("chain solve", "04. Mai\n05. Jun\n0-4", exit=2),  # a spreadsheet made dates of tiles
    case("chain solve", "Stein\n0-3\n03. Mrz\n03. Okt\n0-0", exit=2),
    *(case("game verify", text, {"valid": True, "scores": [10, 10]}) for text in ROUNDS),
    case("game verify", FIVES.format("Ida", "Omar") + " 5-5, 5-6", INVALID | {"move": 2}, 1),
    case("game verify", TWO_SIXES + "6-1 on 0-6, 6-3 on 4-6", VALID),
    case("game verify", TWO_SIXES + "6-1 on 0-6, 6-3 on 0-6", INVALID | {"move": 5}, 1),
    case("game verify", TWO_SIXES + "6-1 on 6, 6-3 on 4-6", VALID),
    case("game verify", TWO_SIXES + "6-1 on 6, 6-3 on 0-6", VALID),
    case("game verify", "game: all-fives\nmoves: 0-3, 0-5 on 0, 3-4, 4-0, 0-2 on 0", VALID),
    case(
        "game verify",
        "game: block\nrules: hands=2:2\nseat 0: 5-5 0-1\nseat 1: 2-3 3-4\nmoves: 5-5, pass, pass",
        VALID | {"over": True},
    ),
]


def check(cli, case, *files):
    result = cli("", *shlex.split(case["command"]), *files, "--json")
    answers = [record for record in result.records if "error" not in record]
    if case["exit"] == 2 or (case.get("or_refused") and result.code == 2):
        assert (result.code, answers, result.err.count("\n")) == (2, [], 1)
        assert case.get("says", "") in result.err
        return
    assert (result.code, len(answers)) == (case["exit"], case.get("answers", 1)), result.err
    assert {key: answers[0][key] for key in case["right"]} == case["right"]


@pytest.mark.parametrize("case", OWN, ids=lambda case: case["command"])
def test_the_right_value(cli, case):
    Path("input").write_text(case["text"])
    check(cli, case, "input")


@pytest.mark.parametrize(
    ("command", "claim"),
    [
        ("chain longest 0-4 4-6 1-1", {"status": "impossible"}),
        ("dominosa solve 001/110", {"unique": False}),
        ("prophet predict 3-4", {"ends": [[1]]}),
    ],
)
def test_an_answer_with_one_false_claim_is_refuted(cli, command, claim):
    answer, verify = cli(command, "--json").record, command.split()[0] + " verify"
    for record, code in (answer, 0), (answer | claim, 1):
        assert cli(verify, stdin=json.dumps(record)).code == code


# The false claims have their twin just above, and a row of Dominance in engine/test_other_rules.
@pytest.mark.outside(twin=test_the_right_value)
@pytest.mark.parametrize("case", list(map(json.loads, LINES)), ids=lambda case: case["command"])
def test_the_right_value_of_an_outside_case(cli, monkeypatch, case):
    monkeypatch.chdir(CASES)
    check(cli, case)
