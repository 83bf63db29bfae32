import json
import random
from pathlib import Path
from textwrap import fill

import pytest

from dominolab import InputError
from dominolab.deals import turned_deal
from dominolab.puzzles.patiences import get_rules, position_type
from dominolab.tiles import full_set

GAMES = ["luzon", "polka-dots", "castle-rock", "sultan", "grace", "stack"]


@pytest.mark.parametrize("rules", ["", "top=8"])
@pytest.mark.parametrize("name", GAMES)
def test_every_position_of_a_random_game_reads_back(name, rules):
    kind, choose = position_type(name), random.Random(1).choice
    for number in range(1, 4):
        start = position = kind.deal(number, rules=rules)
        played = []
        while moves := position.legal_moves():
            played.append(choose(moves))
            position = position.play(played[-1])
            assert kind.parse(str(position)) == position
        assert kind.parse(f"{start}\nmoves: {', '.join(map(str, played))}") == position


@pytest.mark.parametrize("name", GAMES)
def test_a_deal_may_be_wrapped_or_have_a_tile_to_a_line(name):
    puzzle = position_type(name).deal(4)
    wrapped = "\n".join(fill(line, 30, break_on_hyphens=False) for line in str(puzzle).split("\n"))
    column = "\n".join(map(str, turned_deal(4, full_set())))
    for text in (wrapped, column, str(puzzle).replace("stock: ", "stock:\n")):
        assert puzzle.parse(text) == puzzle
    assert [each.puzzle for each in puzzle.read(f"{wrapped}\n{wrapped}")] == [puzzle, puzzle]


@pytest.mark.parametrize(
    "rules", ["top=4 hand=3 reserve=2", "moves=lay,to-gap piles=2 depth=3 lines=2 refill=no"]
)
def test_the_rules_of_a_variant_read_back(rules):
    puzzle = position_type("polka-dots").deal(1, rules=rules)
    assert puzzle.parse(str(puzzle)) == puzzle


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("polka-dots", "hand: 0-1 5-6 2-2 3-3 1-4 0-0", "add 'stock:'"),
        ("polka-dots", "0-1 5-6\nstock: ?", "label the line"),
        ("polka-dots", "hand: 0-1 5-6\nstock: ?", "the hand holds 6, not 2"),
        ("stack", "ends: 1 2 3 4 5 6 0 0\nhand: 1-1\nstock: ?", "list every tile that is laid"),
        ("sultan", "1-2 1-3\nstock: ?", "has no stock"),
        ("sultan", "1-2 1-3\nends: 1 2", "has no ends"),
        ("grace", "1-2 2-3 4-5", "play can't have taken"),
    ],
)
def test_a_position_that_play_cannot_reach_is_refused(name, text, message):
    with pytest.raises(InputError, match=message):
        position_type(name).parse(text)


@pytest.mark.parametrize("rules", ["hand=4 top=9", "Hand = 4, top = 9", "hand = 4 # few\ntop = 9"])
def test_the_ways_to_write_rules(rules):
    assert get_rules("polka-dots", rules).changes == "top=9 hand=4"


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("hand", "expected a rule as key=value"),
        ("hnad=4", "no rule 'hnad'; did you mean hand"),
        ("depth=3", "depth needs piles"),
        ("forced=no", "needs a row"),
        ("left=28", "from 0 to 27"),
        ("[polka-dots]\nhand = 4", "without the heading"),
        ("version = 2", "only version 1"),
    ],
)
def test_an_error_in_a_file_of_rules_names_it(cli, rules, message):
    Path("mine.toml").write_text(rules)
    result = cli("polka-dots solve --deal 1 --rules mine.toml")
    assert result.code == 2
    assert "mine.toml: " in result.err and message in result.err


@pytest.mark.parametrize(
    ("name", "number"), [("luzon", 2), ("sultan", 67), ("castle-rock", 2), ("stack", 7)]
)
def test_a_printed_deal_and_its_printed_win_are_valid(cli, name, number):
    shown, answer = (cli(f"{name} {verb} --deal {number}").out for verb in ("show", "solve"))
    assert cli(f"{name} verify --json", shown + answer).record["valid"] is True
    assert cli(f"{name} verify --deal {number}", answer).out.startswith("Valid")


@pytest.mark.parametrize(
    "rules", ["piles=7,piles=5", "piles=7 --rule piles=5", "moves=lay --rule moves=to-gap"]
)
def test_a_rule_with_two_values_is_refused(cli, rules):
    assert "can't be both" in cli(f"luzon show --deal 2 --rule {rules}").err


@pytest.mark.parametrize("name", ["luzon", "grace"])
def test_verify_checks_a_generated_deal(cli, name):
    made = cli(f"{name} generate --seed 1 --top 4 --json").record
    said = cli(f"{name} verify", json.dumps(made)).out
    assert said.endswith("the deal can be won.\n")
    lost = {"deal": 1, "puzzle": str(position_type(name).deal(1))}
    for change, fault in (
        (lost, "can't be won"),
        ({"chance": "1/977"}, '"chance" should be'),
        ({"difficulty": "extreme"}, '"difficulty" should be'),
    ):
        assert fault in cli(f"{name} verify", json.dumps(made | change)).out


@pytest.mark.parametrize("stock", ["25", "25 tiles", "none", "???", "? 1-1", "?\n1-1 2-2"])
def test_a_stock_is_not_misread(stock):
    with pytest.raises(InputError, match="'stock:"):
        position_type("castle-rock").parse(f"row: 3-3 1-3 3-5\nstock: {stock}")


@pytest.mark.parametrize("text", ["row: 33 13 35\nstock: 25", "row: 3-3 1-3 3-5\nstock: 2-5"])
def test_a_stock_may_have_one_tile(text):
    assert str(position_type("castle-rock").parse(text)).endswith("stock: 2-5")


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_each_labelled_row_is_a_game(cli, gap):
    rows = ["row: 1-2 1-3", "row: 4-5 4-6", "row: 1-2 3-4"]
    answers = cli("sultan solve --json", gap.join(rows)).out.splitlines()
    assert [json.loads(answer)["puzzle"] for answer in answers] == rows


def test_a_fault_names_its_move_and_the_labels_that_exist():
    deal = position_type("luzon").deal(1)
    with pytest.raises(InputError, match=r"^move 1: expected a tile"):
        deal.after("foo bar")
    with pytest.raises(InputError, match=r"takes no 'Spare:', only .*'reserve:'"):
        position_type("luzon").parse(f"{deal}\nSpare: 1-2")
