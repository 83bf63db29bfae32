import json
from dataclasses import replace

import pytest

from dominolab import IllegalSolution, InputError
from dominolab.app.views import text_of
from dominolab.puzzles import Board, Layout, Squared
from dominolab.solvers import squared

SMALL = Squared.parse("0#1#/####/.##./.#2.")
LUCAS = Squared.default()
SOLVED = squared.solve(LUCAS)
GRID = LUCAS.board.spell(SOLVED.layout.numbers)


@pytest.mark.parametrize(
    "text",
    [
        "0#1#\n####\n.##.\n.#2.",
        "My frame\r\n\r\n  0#1#\r\n  ####\r\n  .##\r\n  .#2\r\n",
        "0#1#\n\n####\n\n.##.\n\n.#2.",
        "0#1#\n####\n ##\n #2",
        "0#1# #### .##. .#2.",
        "0#1# / #### / .##. / .#2.",
        "0 # 1 #\n# # # #\n. # # .\n. # 2 .",
        "0 # 1 #\n# # # #\n  # #\n  # 2",
        "0 # 1 # / # # # # / . # # . / . # 2 .",
        "0,#,1,#\n#,#,#,#\n,#,#,\n,#,2,",
        "0\t#\t1\t#\n#\t#\t#\t#\n\t#\t#\t\n\t#\t2\t",
        '"0";"#";"1";"#"\n"#";"#";"#";"#"\n"";"#";"#";""\n"";"#";"2";""',
        "Double-Two\nplaced: 0 at r1c1, 1 at R1C3; 2 at r4c3",
        "0#1#/####/.##./.#2.".encode("utf-16"),
    ],
)
def test_a_frame_as_people_type_it(text):
    assert Squared.parse(text) == SMALL


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("####/####/.##./.#..", "the outline has 11 cells, and double-two needs 12"),
        ("########/" * 6, "the outline has 48 cells, and double-six needs 56"),
        ("######/" * 5, "each number of a double-four set fills 6 cells"),
        ("####\n####\n.##.\n##..", "line 3, column 2: the outline does not split"),
        ("####\n####\n.##.\n##..", "none can hold r3c2"),
        ("####\n#x##\n.##.\n.##.", "line 2, column 2: expected a number, '#' or '.', not 'x'"),
        ("####/##3#/.##./.##.", "column 8: this frame takes numbers up to 2, not 3"),
        ("lukas", "a frame's name (lucas, perplexus, double-two, double-ten), not 'lukas'"),
        ("lucas\nplaced: r1c1-r2c2", "not neighbouring cells"),
        ("lucas\nplaced: r1c1-r1c2 r1c2-r1c3", "two tiles cover r1c2"),
        (
            "lucas\nplaced: r3c1-r3c2",
            "line 2, column 9: in the placed tiles, r3c1 is not on the board",
        ),
        ("lucas\nplaced: somewhere", "expected 'r1c1-r1c2'"),
        ("lucas\noff-rim: 7", "from 0 to 6"),
        ("lucas\nversion: 2", "only version 1"),
        ("#" * 300, "at most 200 rows and columns"),
        ("##\n" * 10_000, "at most 500 lines"),
    ],
    ids=lambda value: value[-24:],
)
def test_faults_are_named(text, message):
    with pytest.raises(InputError) as caught:
        Squared.parse(text)
    assert message in str(caught.value)


def test_several_frames():
    text = (
        f"lucas\nperplexus\n{SMALL}\noff-rim: 1\n\n{SMALL}\nAnother\n{SMALL}\n0#1#/####/.##./.#2."
    )
    expected = [LUCAS, Squared.parse("perplexus"), replace(SMALL, off_rim=1), *[SMALL] * 3]
    assert [entry.puzzle for entry in Squared.read(text)] == expected


@pytest.mark.parametrize("top", [2, 6, 10])
def test_text_and_drawings_parse_back(top):
    frame = Squared.default(top=top)
    answer = squared.solve(frame, seed=1)
    numbers = answer.layout.numbers
    clues = dict(list(numbers.items())[::3])
    puzzle = replace(frame, clues=clues, placed=answer.dominoes[:2], split_doubles=False, off_rim=0)
    assert Squared.parse(str(puzzle)) == Squared.parse(text_of(puzzle)) == puzzle
    assert Squared.parse(text_of(answer)) == replace(frame, clues=numbers, placed=answer.dominoes)
    assert Squared.verify(frame.board.spell(numbers)).valid


def test_an_arrangement_with_or_without_its_tiles():
    assert Squared.verify(GRID).valid
    assert Squared.verify(text_of(SOLVED)).valid
    assert Squared.verify(json.dumps({"grid": SOLVED.grid})).valid
    assert Squared.verify(json.dumps({"grid": SOLVED.grid, "dominoes": SOLVED.dominoes})).valid


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("0011/0012/.22./.22.", "the block at r1c3 shows 1 and 2"),
        ("0011/0011/.11./.11.", "1 fills the blocks at r1c3 and r3c2"),
        ("0011/0011/.22./.2#.", "r4c3 has no number"),
        ("001122/001122", "there is no place for 0-2"),
        ("0011/0011/.22./.22.\noff-rim: 2", "r3c2 has a 2 on the rim"),
        (
            "0011/0011/.22./.22.\n"
            "placed: r1c1-r1c2 r2c1-r2c2 r1c3-r1c4 r2c3-r2c4 r3c2-r3c3 r4c2-r4c3",
            "0-0 is used too often (at r1c1-r1c2 and r2c1-r2c2); unused: 0-1, 0-2 and 1-2",
        ),
    ],
)
def test_verify_names_the_block_or_tile(text, fault):
    verdict = Squared.verify(text)
    assert not verdict.valid
    assert fault in verdict.reason


def test_the_checker_holds_a_layout_to_every_condition():
    layout = SOLVED.layout
    elsewhere = next(d for d in [((2, 1), (2, 2)), ((2, 1), (3, 1))] if d not in layout.dominoes)
    for puzzle, wrong, fault in [
        (replace(LUCAS, clues={(0, 0): 6}), layout, "r1c1 must show 6"),
        (replace(LUCAS, placed=[elsewhere]), layout, "has been moved"),
        (LUCAS, Layout(layout.grid, layout.dominoes[1:]), "no tile covers r1c1"),
        (LUCAS, Layout(layout.grid, layout.dominoes * 2), "two tiles cover r1c1"),
        (LUCAS, Layout((*layout.grid, (1,)), layout.dominoes), "r9c1 is not on the board"),
    ]:
        with pytest.raises(IllegalSolution, match=fault):
            puzzle.check(wrong)
    whole, rejected = replace(LUCAS, split_doubles=False), 0
    for each in squared.solutions(LUCAS):
        try:
            whole.check(each)
        except IllegalSolution:
            rejected += 1
    assert rejected == 4


def test_symmetries():
    counts = [len(b.symmetries()) for b in (Board.rectangle(3, 3), LUCAS.board, SMALL.board)]
    assert counts == [8, 4, 2]
