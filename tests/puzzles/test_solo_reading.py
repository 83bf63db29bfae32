import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dominolab import InputError
from dominolab.puzzles import Solo1, Solo2

DEAL = Solo1.deal(1)
TEXT = str(DEAL)
ROWS = TEXT.splitlines()


def played_at_random(puzzle, seed, most):
    rng = random.Random(seed)
    for _ in range(most):
        if moves := puzzle.legal_moves():
            puzzle = puzzle.after([rng.choice(moves)])
    return puzzle


@pytest.mark.parametrize(
    "text",
    [
        f"Deal 42\n{TEXT}",
        f"My game of 2026-03-06\n=======\n\n{TEXT}\n\n",
        f"# 6-6 is a comment\n{TEXT} # so is this",
        f"version: 1\n{TEXT}",
        TEXT.replace("\n", "\n\n"),
        TEXT.replace("\n", " / "),
        TEXT.replace("\n", " "),
        TEXT.replace(" ", "\n"),
        TEXT.replace("-", ""),
        "sep=;\n" + TEXT.replace(" ", ";").replace("\n", ";;\r\n;;;\r\n"),
        "\n".join(f"Row {n}: {row}" for n, row in enumerate(ROWS, 1)),
        "\n".join(f"{n}. {row}" for n, row in enumerate(ROWS, 1)),
        "\n".join(f"{n}: {row}" for n, row in enumerate(ROWS, 1)),
        "\n".join(",".join(f'"{tile}"' for tile in row.split()) for row in ROWS),
        TEXT.encode("utf-16"),
        json.dumps({"puzzle": TEXT}, indent=2),
        "```json\n// from a chat\n" + json.dumps({"puzzle": TEXT}) + "\n```",
        json.dumps([{"puzzle": TEXT}], indent=0),
    ],
)
def test_a_deal_as_people_type_it(text):
    assert Solo1.parse(text) == DEAL


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            TEXT.replace("4-4", "6-3"),
            "line 3, column 5: 3-6 is repeated (it is also at line 1, column 1), and 4-4 is",
        ),
        (TEXT.replace("4-4 ", ""), "line 3: 4-4 is missing from this double-six deal"),
        (TEXT.replace("4-4", "4-9"), "line 3, column 5: 4-9 is not in the double-six set"),
        (TEXT.replace("4-4", "4-44"), "4-44 is not in the double-six set"),
        (TEXT + "\n3-6", "line 5, column 1: 3-6 is repeated"),
        (TEXT + "\n\n3-6", "line 6, column 1: 3-6 is repeated"),
        ("\n".join([ROWS[0], ROWS[0], *ROWS[2:]]), "line 2, column 1: 3-6 is repeated"),
        ("\n".join(ROWS[:3]), "are missing from this double-six deal"),
        (f"Puzzle 3-6\n{TEXT}", "line 1, column 1: expected a tile such as 3-6, not 'Puzzle'"),
        (TEXT.replace("\n", "\noops\n", 1), "line 2, column 1: expected a tile"),
        (TEXT.replace("-", "").replace("04", "o4"), "line 1, column 7: expected a tile"),
        ("only a title", "line 1, column 1: expected a tile"),
        ("# nothing\n", "the input is empty"),
        (f"{TEXT}\nhand: 1-2", "takes no 'hand:'"),
        (f"version: 2\n{TEXT}", "only version 1"),
        (f"{TEXT}\nrows: 5", "typed in 4 rows, not 5"),
        (f"{TEXT}\nends: 3", "'ends:' takes two numbers"),
        (f"{TEXT}\n\n{TEXT}", "line 6: expected one puzzle"),
        ("13-13", "the top must be from 0 to 12"),
        ('{"puzzle": 4}', 'under the key "puzzle"'),
        ('{"puzzle": ', "not valid JSON"),
        ('{"a": ' * 100_000, "nests at most 50 deep"),
        ("title\n" * 100_000, "line 1, column 1: expected a tile"),
        ("1-2 " * 100_000, "at most 40,000 characters"),
    ],
    ids=lambda value: value[-30:],
)
def test_faults_are_named_with_their_place(text, message):
    with pytest.raises(InputError) as caught:
        Solo1.parse(text)
    assert message in str(caught.value)


@pytest.mark.parametrize("kind", [Solo1, Solo2])
@pytest.mark.parametrize("between", ["\n", "\n\n", "\nNext deal\n", "\n# next\n"])
def test_many_deals_in_one_text(kind, between):
    deals = [kind.deal(number) for number in (1, 2, 2, 3)]
    assert [entry.puzzle for entry in kind.read(between.join(map(str, deals)))] == deals


def test_a_bad_deal_keeps_its_place_in_a_batch():
    good, bad, last = Solo1.read("\n\n".join([TEXT, TEXT[4:], str(Solo1.deal(1, top=4))]))
    assert (good.puzzle, bad.place.line, last.puzzle.top) == (DEAL, 6, 4)


def test_a_game_in_progress():
    position = DEAL.after("2-5, 2-4 on 2, 4-5 on 4")
    rows = str(position).partition("line:")[0]
    assert position.ends == (5, 5)
    assert Solo1.parse(f"LINE: 4-5 2-4 2-5\n{rows}") == position
    assert Solo1.parse(f"{TEXT}\nmoves: 2-5\n2-4 on 2\n4-5 on 4") == position
    for ends in ("5 5", "5-5", "5, 5", "5 and 5"):
        assert Solo1.parse(f"{rows}ends: {ends}").legal_moves() == position.legal_moves()


def test_ends_that_the_missing_tiles_cannot_make_are_refused():
    rows = str(DEAL.after("2-5")).partition("line:")[0]
    with pytest.raises(InputError, match=r"line 5.*is 3-5 missing from a row"):
        Solo1.parse(rows.replace("3-5 ", "") + "ends: 2 5")


def test_a_line_must_join():
    with pytest.raises(InputError, match="column 11: 0-6 does not join 2-5"):
        Solo1.parse(TEXT.replace(" 2-5", "").replace(" 0-6", "") + "\nline: 2-5 0-6")


def test_what_a_solo2_player_sees():
    seen = Solo2.parse("line: 3-6\nhand: 6-1 1-2 2-3 3-3 2-2")
    assert (seen.blind, len(seen.hand), len(seen.unseen)) == (True, 5, 22)
    assert Solo2.parse("start: 3-6; hand: 6-1 1-2 2-3 3-3 2-2") == Solo2.parse(str(seen)) == seen
    with pytest.raises(InputError, match="the hand holds 5, not 2"):
        Solo2.parse("line: 3-6\nhand: 6-1 1-2")
    with pytest.raises(InputError, match="conflicts"):
        Solo2.parse(f"{seen}\nhand-size: 5", hand=4)


@given(st.integers(0, 99), st.integers(0, 12), st.integers(1, 9), st.integers(0, 30), st.booleans())
def test_any_position_parses_back(number, top, size, moves, refill):
    for puzzle in (
        Solo1.deal(number, top=top, rows=min(size, top + 1 + top // 2 * 2)),
        Solo2.deal(number, top=top, hand=size, refill=refill),
    ):
        position = played_at_random(puzzle, number, moves)
        assert type(puzzle).parse(str(position)) == position


@given(st.integers(0, 999), st.sampled_from([4, 6, 8]), st.integers(1, 30))
def test_ends_alone_parse_back(number, top, moves):
    position = played_at_random(Solo1.deal(number, top=top), number, moves)
    rows = str(position).partition("line:")[0]
    typed = Solo1.parse("{}ends: {} {}".format(rows, *position.ends), top=top)
    assert (typed.ends, len(typed.line)) == (position.ends, len(position.line))
    assert Solo1.parse(str(typed)) == typed


def test_a_wrapped_line_is_not_a_row():
    rows, line = "0-0 0-3\n4-4 0-1 3-4\n0-4 1-1 3-3", "line: 0-2 2-4 4-1 1-3\n3-2 2-2 2-1"
    assert [len(each) for each in Solo1.parse(f"{rows}\n{line}").rows] == [2, 3, 3]
    with pytest.raises(InputError, match="line 2: this may be a row or more of the line"):
        Solo1.parse(f"{line}\n{rows}")
    assert len(Solo2.parse("line: 0-2 2-4\n4-1\nhand: 0-0 1-1 2-2").line) == 3


def test_games_in_progress_back_to_back():
    games = [played_at_random(Solo1.deal(number), number, 22) for number in range(60)]
    assert [entry.puzzle for entry in Solo1.read("\n".join(map(str, games)))] == games
    short = ["{}ends: {} {}".format(str(game).partition("line")[0], *game.ends) for game in games]
    assert [entry.puzzle.rows for entry in Solo1.read("\n".join(short))] == [g.rows for g in games]


def test_numbered_rows_keep_their_numbers():
    assert Solo1.parse("Rowan's game\nrow 1: 0-0 0-1\nrow 2:\nrow 3: 1-1").rows[1] == ()
    with pytest.raises(InputError, match="expected row 1, not row 2"):
        Solo1.parse("row 2: 0-0 0-1\nrow 1: 1-1")


def test_moves_go_on_past_a_comment():
    assert Solo1.parse(f"{TEXT}\nmoves:\n\n2-5\n# then\n2-4") == DEAL.after("2-5 2-4")


def test_a_side_names_an_end_unless_the_first_tile_is_turned():
    assert DEAL.after("2-5, 2-4 left") == DEAL.after("2-5, 2-4 on 2")
    with pytest.raises(InputError, match="name the end by its number"):
        DEAL.after("5-2, 2-4 left")


def test_a_solo2_start_tile_needs_no_label_and_a_stray_number_is_a_typo():
    assert Solo2.parse("0-2\nhand: 0-0 0-1 1-2 2-2 1-1").ends == (0, 2)
    with pytest.raises(InputError, match="2-7 is not in the double-six set"):
        Solo2.parse("line: 3-6 hand: 6-1 1-2 2-3 3-3 2-7")
