"""The shared stage of reading: what stands around a puzzle is skipped with a note, or refused."""

import json

import pytest

from dominolab import InputError
from dominolab.engine import Game
from dominolab.puzzles import (
    Chain,
    Concentration,
    Dominosa,
    Pips,
    Prophet,
    Solo1,
    Solo2,
    Speed,
    Squared,
)
from dominolab.puzzles.patiences.from_rules import position_type
from dominolab.puzzles.patiences.fujisan import Fujisan

GRID = [list(row) for row in ("20030", "02311", "32013", "21123")]
DEAL = [row.split() for row in str(Solo1.deal(1)).splitlines()]
FRAME = [[*"0#1#"], [*"####"], ["", "#", "#", ""], ["", "#", "2", ""]]
HAND = [["6-6"], ["6-5"], ["5-5"], ["2-1"]]
PIPS = "aab\n.#b\n.c.\na: 3, b: =, c: >4\ntiles: 1-2 2-2 2-5"
RECORD = (
    "game: all-fives\n{}: 6-6 2-6 0-1 1-1 2-4 3-5 4-5\n{}: 3-6 0-0 0-2 1-3 2-2 4-4 5-5\nmoves: 6-6"
)


def table(rows, between=","):
    return "\n".join(between.join(map(str, row)) for row in rows)


def markdown(rows):
    return "\n".join(
        f"| {' | '.join(row)} |" for row in [rows[0], ["---"] * len(rows[0]), *rows[1:]]
    )


def numbered(rows, first=1, form="{}"):
    return [[form.format(at), *row] for at, row in enumerate(rows, first)]


def headed(rows, *names):
    extra = len(rows[0]) - len(names)
    return [[*names[:1], *(f"col{at}" for at in range(extra)), *names[1:]], *rows]


TABLES = [(Dominosa, GRID), (Solo1, DEAL), (Concentration, DEAL), (Squared, FRAME), (Chain, HAND)]
TEXTS = [
    *((kind, table(rows)) for kind, rows in TABLES),
    (Solo2, str(Solo2.deal(1))),
    (Speed, "1-2 2-3 3-1\ndouble: 3"),
    (Pips, PIPS),
    (Game, RECORD.format("seat 0", "seat 1")),
]


def read(kind, text):
    (entry,) = kind.read(text)
    assert not isinstance(entry, InputError), entry
    return entry


@pytest.mark.parametrize(("kind", "text"), TEXTS)
@pytest.mark.parametrize(
    ("page", "note"),
    [
        ("My puzzle\n{}", None),
        ("Hand 3\n{}", "line 1: skipped 'Hand 3'"),
        ("Puzzle 12 of 2025\nby Ann\n\n{}", "line 1: skipped 'Puzzle 12 of 2025'"),
        ("2025-03-24\n{}", "line 1: skipped '2025-03-24'"),
        ("2025/03/24\n{}", "line 1: skipped '2025/03/24'"),
        ("{}\n\n3/24/25", "skipped '3/24/25'"),
        ("{}\n\n2025年3月24日", "skipped '2025年3月24日'"),
        ("{}\n\nSolved in 3:45", "skipped 'Solved in 3:45'"),
        ("# from page 7\n{}", "line 1: skipped '# from page 7'"),
        ("{}\n# from page 7", "skipped '# from page 7'"),
        ("{}\nTaken from the paper", "skipped 'Taken from the paper'"),
        ("{}\n\nSolved in 5 minutes.\n", "skipped 'Solved in 5 minutes.'"),
    ],
)
def test_titles_and_notes(kind, text, page, note):
    entry = read(kind, page.format(text))
    assert entry.puzzle == kind.parse(text)
    assert [note in each for each in entry.notes] == ([True] if note else [])


@pytest.mark.parametrize(("kind", "rows"), TABLES)
@pytest.mark.parametrize(
    "write", [table, lambda r: table(r, ";"), lambda r: table(r, "\t"), markdown]
)
@pytest.mark.parametrize(
    "change",
    [
        lambda rows: headed(numbered(rows), "id"),
        lambda rows: headed(numbered(rows, form="0{}"), "No."),
        lambda rows: headed(numbered(rows, 41), "ID"),
        lambda rows: [["", *map(str, range(len(rows[0])))], *numbered(rows, 0)],
        lambda rows: headed([[*row, "nice one"] for row in rows], "a", "notes"),
        lambda rows: headed([[*row, "12"] for row in numbered(rows)], "#", "pips"),
    ],
)
def test_a_header_settles_what_a_column_is(kind, rows, write, change):
    entry = read(kind, write(change(rows)))
    assert entry.puzzle == kind.parse(table(rows))
    assert any("skipped the column" in note for note in entry.notes)


@pytest.mark.parametrize(
    "text",
    [
        table([range(5), *GRID]),
        table(numbered(GRID), " "),
        "   " + table([range(5), *numbered(GRID, 0)], "  "),
        table(numbered(GRID, form="{}."), " "),
        table(numbered(GRID, form="Row {}:"), " "),
        markdown(GRID),
        table([[f"{n}.0" for n in row] for row in GRID]),
        "[[" + "]\n [".join(". ".join(row) + "." for row in GRID) + "]]",
        "grid = np.array([[" + "],\n  [".join(", ".join(row) for row in GRID) + "]])",
        f"array({GRID}, dtype='<U1')",
        json.dumps([list(map(int, row)) for row in GRID], indent=2),
        "int g[4][5] = {\n\t{" + "},\n\t{".join(", ".join(row) for row in GRID) + "}\n};",
        "[| " + "\n | ".join(", ".join(row) for row in GRID) + " |];",
        "[|" + "|".join(",".join(row) for row in GRID) + "|]",
        "A = [" + "; ".join(" ".join(row) for row in GRID) + "]",
        "3\n" + table(GRID, " "),
        table([*GRID[:2], [], *GRID[2:]]),
        "See https://example.org/dominosa.html#3%3A" + table(GRID, "").replace("\n", ""),
    ],
)
def test_a_grid_from_a_program(text):
    assert Dominosa.parse(text) == Dominosa.parse(table(GRID))


@pytest.mark.parametrize(
    "trim", [str, str.strip, lambda t: "\n".join(map(str.rstrip, t.split("\n")))]
)
def test_the_text_that_tathams_program_copies(trim):
    lines = [
        "",
        "  2   0 | 0   3   0",
        "+---+         -     ",
        "| 0 | 2   3   1   1",
        "|   |       +-------+",
        "| 3 | 2   0 | 1   3 |",
        "+---+       +-------+",
        "  2   1   1   2   3",
        "",
    ]
    puzzle = Dominosa.parse(trim("\n".join(line.ljust(21) for line in lines)))
    assert puzzle.numbers == Dominosa.parse(table(GRID)).numbers
    assert puzzle.placed == (((1, 0), (2, 0)), ((2, 3), (2, 4)))
    assert Dominosa.parse("  0 | 1   1\n\n  0   0   1") == Dominosa.parse("011/001")


@pytest.mark.parametrize(
    "text",
    [
        "6 6\n6 5\n5 5\n2 1",
        "4\n6 6\n6 5\n5 5\n2 1",
        "a;b\n6;6\n6;5\n5;5\n2;1",
        "id,left,right\n1,6,6\n2,6,5\n3,5,5\n4,2,1",
        "no;tile\n1;6-6\n\n2;6-5\n3;5-5\n;\n4;2-1",
        "   a  b\n0  6  6\n1  6  5\n2  5  5\n3  2  1",
        markdown([["#", "left", "right"], *numbered(["66", "65", "55", "21"])]),
        "(1) 6-6\n(2) 6-5\n(3) 5-5\n(4) 2-1",
        "6x6, 6x5, 5x5, 2x1",
        "- 6-6\n- 6-5\n- 5-5\n- 2-1",
        "1) 6-6\n2) 6-5\n3) 5-5\n4) 2-1",
        "1 6-6\n2 6-5\n3 5-5\n4 2-1",
        "tiles = [(6, 6), (6, 5),\n  (5, 5), (2, 1)]",
        "6-6,heavy\n6-5,\n5-5,keep it\n2-1,",
        'tile,notes\n6-6,"first 3-4\n\nsecond 1-1"\n6-5,"see #3"\n5-5,x\n2-1,',
        'notes;tile\n"one\ntwo";6-6\n"see #3";6-5\nok;5-5\nok;2-1',
        "left,right\n6,6\n6,5\n,\n5,5\n2,1",
        "6;6\n6;5\n;\n5;5\n2;1",
        "tile\n6-6\n6-5\n\n5-5\n2-1",
        "ID: 6-6 6-5 5-5 2-1",
        "ID: 7\n6-6 6-5 5-5 2-1",
        "14 March\nAnn's hand: 6-6 6-5 5-5 2-1",
    ],
)
def test_a_hand_from_a_list(text):
    assert Chain.parse(text) == Chain.parse(table(HAND))


def test_indented_json_keeps_the_rows_of_a_deal():
    assert Solo1.parse(json.dumps(DEAL, indent=2)) == Solo1.deal(1)


def test_moves_may_be_a_list():
    text = RECORD.format("seat 0", "seat 1")
    assert Game.parse(text.replace("moves:", "moves:\n-")) == Game.parse(text)


def test_a_drawing_whose_top_border_lost_its_margin():
    drawing = "+-------+\n  0 | 1   1 |\n    +-------+\n  0   0   1"
    assert Dominosa.parse(drawing).placed == (((0, 1), (0, 2)),)


def test_the_engine_of_a_train_is_its_start():
    assert (
        Chain.parse("Engine: 6-6\n6-5")
        == Chain.parse("6-5\nengine = 6")
        == Chain([(5, 6)], start=6)
    )


@pytest.mark.parametrize(
    ("kind", "text", "cause"),
    [
        (Chain, "02. Jan\n0-1\n0-2", "turned into a date"),
        (Chain, "0-1\n0-2\n2025-01-02", "turned into a date"),
        (Chain, "0-1\n1/2/2025\n0-2", "turned into a date"),
        (Chain, "0-1\n1/2/25\n0-2", "turned into a date"),
        (Chain, "0-1\n2-Jan-25\n0-2", "turned into a date"),
        (Chain, "0-1\nStart number: 6", "did you mean 'start: 6'?"),
        (Chain, "Mar 4\n0-1", "turned into a date"),
        (Chain, "02. Jan;03. Feb\n0-1;0-2", "turned into a date"),
        (Chain, "Lok: 6\n0-1", "takes no 'lok:'"),
        (Chain, "0-1\nStarting from 6", "did you mean 'start: 6'?"),
        (Chain, "Engine 6\n0-1", "did you mean 'start: 6'?"),
        (Chain, "six-five\n0-1", "expected a tile"),
        (Chain, "6-6,12\n6-5,11", "column 2 has bare numbers beside tiles"),
        (Chain, "01;1-2\n02;2-3", "column 1 has bare numbers beside tiles"),
        (Chain, "tile,count\n6-6,2\n6-5,1", "copies of each tile"),
        (Chain, "player,tile\nAnn,1-2\nAnn,2-3\nBob,3-4", "may be several hands"),
        (Chain, "1. 1-2 2-3\n2. 4-5 5-6", "may be several hands"),
        (Chain, "1-2\nstart: 1\nstart: 2", "given twice"),
        (Chain, "hand = [\n  {left: 4, right: 5},\n  {left: 0, right: 2}\n]", "not '{left: 4"),
        (Chain, "1-2\nTile(left=4, right=5)", "not 'Tile("),
        (Chain, "- a: 4\n  b: 5\n1-2", "takes no 'a:'"),
        (Chain, "1-2\n<t><a>4</a><b>5</b></t>", "not '<t>"),
        (Chain, "tiles:\nto follow", "not 'to follow'"),
        (Chain, "1-2 2-3\nand 2 more of them\n3-4 4-5", "not 'and 2 more"),
        (Chain, "1-2\n2-3\nn/a\n3-4\n4-5", "not 'n/a'"),
        (Chain, "1-2 2-3\n4 and 5", "not '4 and 5'"),
        (Chain, "1-2 2-3\nring", "as 'ring:'"),
        (Chain, "1-2 2-3\n--start 1", "belongs in the command"),
        (Chain, "12:30\n\n1-2 2-3", "may be a time or a date"),
        (Chain, "1-2 2-3\n3/14", "may be a time or a date"),
        (Chain, "1,36\n2,45\n3,12", "may number the rows"),
        (Chain, "11,36,45\n12,23,34\n13,01,02", "may number the rows"),
        (Chain, "lfd,Stein\n21,36\n25,45", "tiles or other numbers"),
        (Chain, "Stein\n1-2\n2-3\n\n3-4\n4-5", "may part two hands"),
        (Chain, 'tile,notes\n1-2,"open\n2-3,ok', "not closed"),
        (Chain, "left,right\n2,\n3,3\n3,7", "not '2'"),
        (Chain, ",2\n3,3\n3,7", "not '2'"),
        (Speed, "double: 3\npool 4 5", "not 'pool 4 5'"),
        (Pips, "aa\nbb\na: 3\nb is 4\ntiles: 1-2 2-2", "not 'b is 4'"),
        (Squared, "0#1#\n####\njunk 3\n.##.\n.#2.", "not 'junk 3'"),
        (Squared, "lucas\nno split doubles", "as 'split-doubles:'"),
        (Solo1, "ID: --deal 4 --hand 3", "can't have '--hand 3'"),
        (Solo1, "ID: --deal 4\ntop: 3", "a whole deal"),
        (Dominosa, table([*GRID, GRID[0]]), "the grid has 25 cells"),
        (Solo1, table(DEAL) + "\nline: 3-6", "3-6 can't be in the line: in row 1 it lies behind"),
        (Solo2, f"{Solo2.deal(1)}\nline: 3-6 6-6", "it has not been drawn yet"),
        (Game, RECORD.format("Ann", "Bob") + "\nCy: 6-3 on 6", "the players are 'Ann' and"),
    ],
)
def test_what_may_be_data_is_refused_once_and_gets_no_answer(kind, text, cause):
    (error,) = kind.read(text)
    assert cause in str(error)


@pytest.mark.parametrize("between", ["\n", "\n\n"])
@pytest.mark.parametrize("kind", [Solo1, Solo2])
def test_the_first_layout_with_the_line_on_the_table(kind, between):
    start = now = kind.deal(4 if kind is Solo1 else 2745)
    for _ in range(5):
        now = now.after(now.legal_moves()[-1:])
        line = "line: " + " ".join(map(str, now.line))
        assert kind.parse(f"{start}{between}{line}") == kind.parse(f"{line}{between}{start}") == now
    assert kind.parse(f"{start}\n" + line.replace(" ", "\n")) == now
    assert [each.puzzle for each in kind.read(between.join([f"{start}\n{line}"] * 3))] == [now] * 3


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        (Dominosa, table(GRID)),
        (Dominosa, "4 5\n" + table(GRID)),
        (Dominosa, "ID: 1:011001"),
        (Squared, "double-two"),
        (Solo1, "0-0 0-1 / 1-1"),
        (Chain, "tiles: 1-2"),
        (Pips, PIPS),
        (Game, "game: block"),
    ],
)
def test_the_limits_of_a_puzzle_do_not_hold_for_a_batch(kind, text):
    entries = kind.read("\n".join([text] * 501))
    assert [entry.puzzle for entry in entries] == [kind.parse(text)] * 501


@pytest.mark.parametrize(
    "seats", [("Ann", "Bob B"), ("seat 1", "seat 2"), ("Player 1", "Player 2")]
)
def test_players_may_have_names_or_count_from_one(seats):
    entry = read(Game, RECORD.format(*seats) + f".\nfirst: {seats[1]}")
    assert entry.puzzle == Game.parse(RECORD.format("seat 0", "seat 1") + "\nfirst: 1")
    assert "seat 0" in entry.notes[0]


@pytest.mark.parametrize("label", ["seat 0", "hand", "My hand", "me"])
def test_hands_that_are_not_given_are_unknown(label):
    game = Game.parse(f"game: partners\n{label}: 3-6 0-3 0-4 0-1 1-3 1-6 2-5")
    assert [hand and len(hand) for hand in game.rounds[0].hands] == [7, None, None, None]


@pytest.mark.parametrize(
    "cell", ["янв.00", "02.янв", "janv.-00", "sty.00", "2000年1月", "1-ม.ค.", "#VALUE!", "#ЗНАЧ!"]
)
@pytest.mark.parametrize(
    "page",
    [
        "{}\n0-1\n0-2",
        "tile\n0-1\n{}\n0-2",
        "0-1\n0-2\n{}",
        "0-1 0-3\n{}\n0-2 0-4",
        "id,tile\n1,0-1\n2,0-2\n3,{}",
        "tile,notes\n0-1,aa\n0-2,bb\n{},cc",
    ],
)
def test_a_tile_that_a_spreadsheet_spoilt_is_refused(page, cell):
    (error,) = Chain.read(page.format(cell))
    assert isinstance(error, InputError)


@pytest.mark.parametrize("titles", [("Hand 1", "Hand 2"), ("Ann", "Bob"), ("", "Hand 2")])
def test_a_title_starts_the_next_hand(titles):
    entries = Chain.read("{}\n1-2 2-3\n{}\n3-4 4-5".format(*titles))
    assert [str(entry.puzzle) for entry in entries] == ["1-2 2-3", "3-4 4-5"]


@pytest.mark.parametrize(
    ("kind", "text", "plain"),
    [
        (Chain, "x,y\n9,4\n4,10\n10,12", "4-9 4-10 10-12"),
        (Pips, "Holes\naa b\na bb\na: 3, b: 4\n12 23 34", "aa.b/a.bb; a: 3, b: 4; 1-2 2-3 3-4"),
        (Pips, "aab\na b\naab\na 3\nb 4\n12 23 34 11", "aab/a.b/aab; a=3, b=4; 1-2 2-3 3-4 1-1"),
        (Fujisan, "003535032101\n- - - | - -\n141204253452", "003535032101/141204253452"),
        (Squared, "0#1#/####/.##./.##.\n2 at r3c2", "0#1#/####/.2#./.##."),
    ],
)
def test_other_forms(kind, text, plain):
    assert kind.parse(text) == kind.parse(plain)


def test_the_ids_of_numbered_deals():
    entries = Solo1.read("ID: --deal 4\nID: --deal 5 --top 3 --rows 2\n--from-double\n")
    deals = [Solo1.deal(4), Solo1.deal(5, top=3, rows=2, from_double=True)]
    assert [entry.puzzle for entry in entries] == deals
    luzon = position_type("luzon")
    assert luzon.parse("ID: --deal 4 --rule top=4") == luzon.deal(4, top=4)
    with pytest.raises(InputError, match="its own top"):
        Solo1.parse("ID: --deal 4 --top 3", top=4)


@pytest.mark.parametrize("bad", [b"\0", b"caf\xe9", b"x" * 50_000])
def test_what_stands_before_unreadable_text_is_answered_or_named(bad):
    *good, error = Dominosa.read(b"011/001\n" * 5 + bad)
    assert [entry.place.line for entry in good] == [1, 2, 3, 4]
    assert error.place.line == 6 and "nothing from line 5 on is answered" in error.cause


@pytest.mark.parametrize(
    ("kind", "text", "cause"),
    [
        (Chain, "double 6\n1-2 2-3", "may be a tile"),
        (Chain, "1-2 2-3\ndouble six", "may be a tile"),
        (Chain, "top 9\n1-2 2-3", "takes no 'top:'"),
        (Squared, "top 2\n####\n####\n.##.\n.##.", "takes no 'top:'"),
        (Speed, "double 6\ndouble: 5\n1-5 2-5 1-2", "may be a tile"),
        (Prophet, "Double-nine\n2-5\ntop: 6", "names a set"),
        (Game, "Double-nine\ngame: block\nmoves: 6-6", "names a set"),
        (Game, "game: block\nhouse: lead=any\nmoves: 6-6", "no key 'house'"),
        (Game, '{"game": "block", "house": "lead=any"}', "no key 'house'"),
        (Chain, '{"puzzle": "1-2\\nstart: 1", "start": 2}', "conflicts"),
        (Chain, '{"puzzle": "1-2", "start": "left"}', "whole number"),
        (Solo2, '{"puzzle": "0-0 0-1 1-1", "hand-size": 1}', "as a line"),
        (Fujisan, '{"puzzle": "340100012505/454453134221", "sideways": false}', "as a line"),
        (Prophet, "Hidden: 0-1\n0-0 1-1\ntop: 1", "only the hidden"),
        (Solo2, "hand 0-0 0-1\nhand 1-1 1-2\nline 0-2 2-2", "colon"),
    ],
)
def test_what_may_be_a_setting_or_a_label_is_refused(kind, text, cause):
    with pytest.raises(InputError, match=cause):
        kind.parse(text)


@pytest.mark.parametrize(
    ("kind", "text", "plain"),
    [
        (Prophet, "Double-nine\n2-5", "2-5\ntop: 9"),
        (Prophet, "double 9 set\n2-5", "2-5\ntop: 9"),
        (Solo1, f"Double six\n{Solo1.deal(1)}", str(Solo1.deal(1))),
        (Chain, "Double-nine\n1-2", "1-2"),
        (Prophet, '{"puzzle": "2-5", "top": 9}', "2-5\ntop: 9"),
        (Chain, '{"puzzle": "1-2", "start": 2, "Ring": "yes"}', "1-2\nstart: 2\nring: yes"),
        (Solo2, '{"puzzle": "0-0 0-1 1-1", "hand": 1}', "0-0 0-1 1-1\nhand-size: 1"),
    ],
)
def test_a_set_in_a_title_and_a_setting_beside_the_puzzle_are_read(kind, text, plain):
    assert kind.parse(text) == kind.parse(plain)
