import random
from contextlib import suppress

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


@pytest.mark.parametrize("puzzle", SAMPLES, ids=lambda puzzle: puzzle.name)
def test_mangled_text_gives_only_our_errors(puzzle):
    rng, refused = random.Random(1), 0
    pieces = [*"019-/?.#\n []", "line:", "ends:", "top: 99", "double:", "start:", " 3-3 ", "x"]
    for _ in range(300):
        text = str(puzzle)
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(text))
            text = text[:at] + rng.choice(pieces) + text[at + rng.randrange(5) :]
        for entry in type(puzzle).read(text):
            refused += isinstance(entry, InputError)
            with suppress(InputError):
                isinstance(entry, InputError) or (entry.position(), entry.verify())
    assert refused > 50
