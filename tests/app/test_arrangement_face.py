"""Arrangements in words, pictures, play and books, and the puzzles on the shelf."""

from xml.etree.ElementTree import fromstring

import pytest
from pypdf import PdfReader

from dominolab.app.calling import call
from dominolab.app.play.gestures import offers_of
from dominolab.app.play.scene import scene_of
from dominolab.app.tilings.arrangement import sentences, signs
from dominolab.app.views import figure_of, table_of, text_of
from dominolab.drawing import svg
from dominolab.puzzles import Arrangement
from dominolab.puzzles.copies import form_of
from dominolab.puzzles.tilings.arrangement.text import shelf
from dominolab.solvers.arrangement import count, solve

COUNTS = {  # published, or found by another program
    "window": 752,
    "subtraction": 446,
    "five-tiles": 8,
    "progression": 23,
    "long-line": 126_720,
    "seven-windows": 6_848_179_391_692_800,
    "aztec-diamond": 64,
    "fault-free": 6,
    "cut-chessboard": 0,
}
OUR_OWN = ["heavy-window", "ring", "multiplication", "products"]
BEST = {"heavy-window": 16, "light-magic-square": 13}


def session_of(puzzle):
    (opened,) = call("arrangement", "play", str(puzzle))
    return opened.value


@pytest.mark.parametrize("name", shelf())
def test_each_puzzle_on_the_shelf_is_solved_and_drawn(name):
    puzzle = Arrangement.parse(name)
    answer = solve(puzzle)
    assert answer.status == ("impossible" if name == "cut-chessboard" else "solved")
    assert answer.best == BEST.get(name)
    assert text_of(puzzle).startswith(puzzle.title)
    for value in puzzle, answer:
        assert len(fromstring(svg.render(figure_of(value)))) > 1
    if name in COUNTS:
        assert count(puzzle).solutions == COUNTS[name]
    if name in OUR_OWN:
        assert count(puzzle).solutions == count(puzzle, solver="cp-sat").solutions


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ("sum(rows, cols, diagonals) = 18", "Each row, column and diagonal totals 18."),
        ("match", "Touching halves match."),
        ("sum(rows) = S", "Each row has the same total, S."),
        ("sum(rows) = [4, _, 9, 3]", "In order, the totals of the rows are 4, anything, 9 and 3."),
        ("sum(ends) >= 9", "The group of r1c1 and r4c4 totals at least 9."),
        ("product(r1) != 0", "The product of row 1 is not 0."),
        ("count(cols, 0) = 1", "In each column, exactly 1 cell shows 0."),
        ("different(sum(boxes(2, 2)))", "The totals of the 2x2 boxes are all different."),
        ("number(r1) - number(r2) > number(r3)", "Read as numbers, row 1 minus row 2 is more than"),
        ("2 * (r1c1 + 1) = r2c1", "2 times (r1c1 plus 1) is r2c1."),
        ("1 < r1c1 <= r2c2", "1 is less than r1c1, and r1c1 is at most r2c2."),
        ("sum(r1 / r2) = 4", "The fractions that row 1 makes over row 2 total 4."),
        ("same(rows) in r1c1:r2c2", "In the block from r1c1 to r2c2, the numbers in each row are"),
    ],
)
def test_a_rule_in_words(rule, words):
    groups = {"ends": "[r1c1, r4c4]"}
    puzzle = Arrangement.of(board="4x4", tiles="0..6", groups=groups, rules=[rule])
    assert sentences.rule_sentence(puzzle, puzzle.rules[0]).startswith(words)


@pytest.mark.parametrize(
    ("tiles", "without", "words"),
    [
        ("2x0..2", "", "Lay 4 tiles from 2 double-2 sets."),
        (
            "1..6",
            "doubles 1-2",
            "Lay 4 tiles from a double-six set without blanks, doubles or 1-2.",
        ),
        ("3x0-1 2-5", "", "Lay these tiles: 3 of 0-1 and 2-5."),
    ],
)
def test_a_pool_in_words(tiles, without, words):
    puzzle = Arrangement.of(board="2x4", tiles=tiles, without=without)
    assert sentences.pool_sentence(puzzle) == words


def test_a_total_stands_only_beside_a_whole_line():
    rules = ["sum(r1) <= 9", "product(c2) = 6", "sum(r2c1:r2c2) = 3", "2 * sum(c1) = 8"]
    totals = signs.totals_of(Arrangement.of(board="2x3", tiles="0..6", rules=rules))
    assert [(each.at, each.text) for each in totals] == [((0, 3), "<=9"), ((2, 1), "x6")]


@pytest.mark.parametrize(
    ("rule", "drawn"),
    [
        ("number(r1) - number(r2) = number(r3)", ["-"]),
        ("number(r1) * number(r2) = number(r3)", ["x"]),
        ("number(r2) - number(r1) = number(r3)", []),
        ("sum(r1) + sum(r2) = sum(r3)", []),
    ],
)
def test_only_a_calculation_from_the_top_down_is_drawn_as_one(rule, drawn):
    puzzle = Arrangement.of(board="3x2", tiles="0..6", rules=[rule])
    assert [each.sign for each in signs.sums_of(puzzle)] == drawn


def test_a_rule_for_one_cell_is_a_clue_unless_another_number_is_there():
    puzzle = Arrangement.of(board="aa", tiles="0..6", rules=["r1c2 = 3"])
    assert "a3" in text_of(puzzle)
    assert "r1c2" not in text_of(puzzle)
    assert "r1c2 is 3. (broken)" in table_of(puzzle.play(puzzle.read_move("1-2 at r1c1-r1c2")))


def test_an_aim_is_played_for_its_best_value():
    session = session_of("heavy-window")
    assert "Each side totals 16.\n" in table_of(session.position)
    session.play("5-6 at r1c1-r1c2")
    session.play("5-1 at r1c3-r2c3")
    assert "Each side totals 16. (broken)" in table_of(session.position)
    totals = signs.totals_of(session.position)
    assert [each.holds for each in totals] == [True, None, None, False]


def test_a_plain_tiling_has_no_zeros_and_no_tray():
    session = session_of('board = "2x2"')
    session.play("r1c1-r1c2")
    scene = scene_of(session.position, False)
    assert "0" not in table_of(session.position) + text_of(solve(session.position))
    assert not scene.panels[1].figure.height
    assert any(("r2c1", "r2c2") in each.gestures for each in offers_of(session.position, scene))


def test_every_offer_keeps_the_clues_and_the_outline():
    session = session_of(Arrangement.of(board="3##\n###", outline="<>#\n###", tiles="2x2..3"))
    session.play("3-2 at r1c1-r1c2")
    offers = list(offers_of(session.position, scene_of(session.position, False)))
    assert [each.moves for each in offers if "lift" in each.moves[0]] == [("lift r1c1",)] * 2


def test_a_title_stays_text():
    puzzle = Arrangement.of(title="<b>&\x1b[2J", board="1x2")
    assert "\x1b" not in text_of(puzzle)
    assert "<b>&" in "".join(fromstring(svg.render(figure_of(puzzle))).itertext())


def test_copies_are_told_however_they_are_written():
    def form(board, *rules):
        return form_of(Arrangement.of(board=board, tiles="0..6", rules=list(rules)))

    assert form("3##\n###", "sum(rows) = S") == form("###\n###", "same(sum(rows))", "r2c3 = 3")
    assert form("3##\n###", "sum(rows) = 9") == form("3#\n##\n##", "sum(cols) = 9")
    assert form("3##\n###", "sum(rows) = 9") != form("3#\n##\n##", "sum(rows) = 9")
    assert form("3##\n###", "sum(rows) = 9") != form("4##\n###", "sum(rows) = 9")
    assert form("3##\n###", "different(rows)") == form("4##\n###", "different(rows)")


def test_a_worksheet_of_windows_has_one_page_and_a_key(cli):
    made = cli("book --worksheet -o sheet.pdf --seed 1 --json --mix", "6 arrangement window easy")
    sheet, key = (" ".join(page.extract_text().split()) for page in PdfReader("sheet.pdf").pages)
    assert sheet.count("Each side totals 12.") == 6
    assert "key" in key
    assert [count(Arrangement.parse(text)).solutions for text in made.record["puzzles"]] == [1] * 6


def test_what_generate_prints_goes_into_a_book(cli, tmp_path):
    printed = cli("arrangement generate subtraction --count 2 --seed 1 --jobs 1").out
    (tmp_path / "own.toml").write_text(printed)
    assert cli("book -o book.pdf --json --from own.toml").record["kinds"] == ["arrangement"] * 2
    assert "ID:" not in "".join(page.extract_text() for page in PdfReader("book.pdf").pages)
