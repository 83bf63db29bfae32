import pytest

from dominolab import InputError
from dominolab.puzzles import Chain, Concentration, Prophet, Reveal, Speed

SAMPLES = [
    Chain([(1, 2), (2, 12), (1, 2)], start=1, ring=True),
    Chain([]),
    Prophet([(1, 2)], [(0, 1), (1, 1)], top=4),
    Prophet([]),
    Reveal([(0, 1), (1, 1)], top=4),
    Speed(3, [(1, 2), (1, 3)], twice=True),
    Speed(0, []),
    Concentration.deal(1, top=9, target=10),
    Concentration.deal(1, top=2, rows=1),
    Concentration.parse("0-2 - ? / ? . ? \ntaken: 0-0 2-2"),
]


@pytest.mark.parametrize("puzzle", SAMPLES, ids=lambda puzzle: puzzle.name)
def test_text_parses_back(puzzle):
    assert type(puzzle).parse(str(puzzle)) == puzzle


@pytest.mark.parametrize(
    "text",
    [
        "1/2\n2/3\n1/2\n",
        "1-2\n\n2-3\n\n1-2",
        "My hand\n21, 23\n# more\n12",
        "Hand: [[1,2],[2,3],[2,1]]",
    ],
)
def test_a_hand_as_people_type_it(text):
    assert Chain.parse(text) == Chain([(1, 2), (2, 3), (1, 2)])


def test_several_hands():
    text = "1-2 2-3\nstart: 1\n\n4-4 4-5\nNext\n1-x 2-2\n\n6-6"
    first, second, bad, last = Chain.read(text)
    assert (first.puzzle.start, len(second.puzzle.tiles), bad.place) == (1, 2, (6, 1))
    assert last.puzzle == Chain([(6, 6)])


@pytest.mark.parametrize(
    ("kind", "text", "fault"),
    [
        (Chain, "1-2 2-3 line: 1-2", "the line leaves out 2-3"),
        (Chain, "1-2 2-3 line: 1-2 2-1", "tile 2: 2-1 is used too often"),
        (Chain, "1-2 2-3 line: 1-2 2-4", "tile 2: 2-4 is not one of the tiles"),
        (Chain, "1-2 3-4 line: 1-2 3-4", "tile 2: 3-4 does not join the open 2"),
        (Chain, "1-2 2-3 line: 1-2 2-3 ring: yes", "the ends 1 and 3 close no ring"),
        (Chain, "1-2 2-3 line: 1-2 2-3 start: 3", "the line starts from 1, not 3"),
        (Chain, '{"puzzle": "1-2 2-3", "line": ["2-1", "2-3"]}', "does not join"),
        (Speed, "double: 3 line: 3-1 1-2", "both ends must show 3, but they show 3 and 2"),
        (Speed, "double: 4-4 line: 4-1 1-2 2-4", "the line needs 4 tiles, not 3"),
        (Speed, "double: 3 line: 3-1 1-1 1-2 2-3", "tile 2: 1-1 is a double"),
        (Speed, "double: 3 line: 3-1 1-2 2-3 3-4 4-5 5-3", "tile 3: 2-3 puts a 3 inside the line"),
        (Speed, "double: 2 line: 2-1 1-2", "used too often"),
        (Speed, "double: 0 line:", "the line needs 1 tile, not 0"),
        (Concentration, '{"puzzle": "0-0 6-6", "pairs": []}', "0-0 at r1c1 still has a partner"),
        (Concentration, '{"puzzle": "0-1 6-6", "pairs": [[[0,0],[0,1]]]}', "13 pips, not 12"),
    ],
)
def test_verify_names_the_fault(kind, text, fault):
    verdict = kind.verify(text)
    assert not verdict.valid
    assert fault in verdict.reason


def test_a_typed_line_may_have_tiles_backwards():
    assert Chain.verify("1-2 2-3 line: 2-1 3-2").valid


@pytest.mark.parametrize(
    ("kind", "text", "message"),
    [
        (Chain, "1-2 " * 200_001, "at most 200,000 tiles"),
        (Chain, "1-2 double: 3", "takes no 'double:'"),
        (Prophet, "2-7", "2-7 has a number above the top of 6"),
        (Prophet, "2-5 5-2", "2-5 is repeated"),
        (Prophet, "2-5 line: 1-2 2-5", "tile 2: 2-5 is not one of the tiles"),
        (Speed, "1-2", "say which double"),
        (Concentration, "? ? - / ? - ?", "4 '?', but 6 tiles"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_bad_input_is_named(kind, text, message):
    with pytest.raises(InputError) as caught:
        kind.parse(text)
    assert message in str(caught.value)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1-2\n2-Mar\n3-4", "spreadsheet"),
        ("1-2\nO-3\n0-5", "not 'O-3'"),
        ("12,11\n11,10", "12 may be a number"),
        ("strat: 3\n1-2", "did you mean 'start: 3'?"),
    ],
)
def test_a_slip_is_not_skipped_as_a_title_or_misread(text, message):
    with pytest.raises(InputError, match=message):
        Chain.parse(text)


def test_where_blank_lines_part_hands():
    def hands(kind, text):
        return [str(entry.puzzle) for entry in kind.read(text)]

    assert hands(Chain, "1-2\n\nstart: 6\n5-6") == ["1-2", "5-6\nstart: 6"]
    assert hands(Chain, "1-2 2-3\n\nstart: 1") == ["1-2 2-3\nstart: 1"]
    assert hands(Chain, "1-2\n2-3\n\n5-6\n10,6") == ["1-2 2-3", "5-6 6-10"]
    assert hands(Prophet, "2-5\n\n3-4") == ["2-5", "3-4"]


def test_claims_about_what_is_left_are_checked():
    assert not Chain.verify('{"puzzle": "1-2 2-3", "line": [], "left": ["9-9"]}').valid
    assert not Concentration.verify('{"puzzle": "1-1", "pairs": [], "left": ["5-5"]}').valid
    assert Speed.verify("1-2 1-2 double: 2 line: 1-2 1-2 # mine").valid


def test_one_typo_does_not_change_the_set():
    with pytest.raises(InputError, match="2-9 is not in the double-six set"):
        Concentration.parse(str(Concentration.deal(1)).replace("2-4", "2-9"))
    assert Reveal.parse("2-5 5-3").top == 6
