import pytest
from hypothesis import given
from hypothesis import strategies as st

from dominolab import InputError, Tile, parse_tile, parse_tiles
from dominolab.notation import MAX_INPUT_BYTES, decode

SPELLINGS = [
    *["3-6", "6-3", "3|6", "[3|6]", "[3 | 6]", "[ 3|6 ]", "3/6", "3:6", "3–6", "3—6", "3−6"],
    *["(3,6)", "(3, 6)", "[3, 6]", "[3 6]", "{3,6}", "36", "3 - 6", '"3-6"', "３－６", "🁌", "🁾"],
]


@pytest.mark.parametrize("spelling", SPELLINGS)
@pytest.mark.parametrize("between", [" ", ",", ", ", ";", "\t", "\r\n", "\n\n", "\xa0"])
def test_every_spelling_with_every_separator(spelling, between):
    assert parse_tiles(between.join([spelling] * 3)) == [Tile(3, 6)] * 3


@pytest.mark.parametrize(
    "text", ["[3|6][0|1]", "[[3, 6], [0, 1]]", "3,6 0,1", "| 3-6 | 0-1 |", "🁌🀲", "36 01"]
)
def test_pasted_lists(text):
    assert parse_tiles(text) == [Tile(3, 6), Tile(0, 1)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_encodings(encoding):
    assert decode("3–6 0-1\r\n2-2\r".encode(encoding)) == "3-6 0-1\n2-2\n"


@pytest.mark.parametrize("encoding", ["cp1251", "koi8-r", "utf-16-le", "utf-16-be", "utf-32"])
def test_other_encodings_are_refused(encoding):
    with pytest.raises(InputError, match="save it as UTF-8"):
        decode("3-6 # Анна".encode(encoding))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("3-6\n\n 0-x", "line 3, column 2: expected a tile such as 3-6, not '0-x'"),
        ("3-6 3", "column 5: expected a tile"),
        ("3-6-1", "not '3-6-1'"),
        ("110", "not '110'"),
        ("3-6.5", "expected a tile"),
        ("06-Mar", "spreadsheet"),
        ("11-12 10", "10 may be a number or the tile 1-0"),
        ("🀰", "expected a tile"),
        (b"PK\3\4\0\0\0\0\1\2", "plain text or CSV"),
        (b"3-6 0-1\0 2-2", "line 1: this is not UTF-8"),
        (b"3-6\n\n3\x966", "line 3: this is not UTF-8"),
        (b"\xff\xfe3\0\n\0-", "line 2: this is not UTF-8"),
        ("3-6\n# \ud800", "line 2: this is not UTF-8"),
    ],
)
def test_faults_are_named(text, message):
    with pytest.raises(InputError, match=message):
        parse_tiles(text)


def test_the_size_limit():
    with pytest.raises(InputError, match="64 MiB"):
        decode(bytes(MAX_INPUT_BYTES + 1))


@given(st.integers(0, 99), st.integers(0, 99))
def test_a_tile_parses_back(a, b):
    assert parse_tile(str(Tile.of(a, b))) == parse_tile(f"{a}-{b}") == Tile.of(b, a)
