"""The Solo kernels agree with the same rules as data, and Solo 1 can start from the double."""

import json

import pytest

from dominolab import InputError, Tile
from dominolab.puzzles import Solo1
from dominolab.puzzles.patiences.rules import Rules
from dominolab.search import Deadline, Status
from dominolab.solvers import solo1, solo2
from dominolab.solvers.patiences.state_search import mark_by_search
from dominolab.solvers.solo import _solo1_survey as solo1_survey
from dominolab.solvers.solo._solo1_meeting import Meeting
from dominolab.tiles import full_set


def by_the_rules(name, count, **rules):
    return list(mark_by_search(Rules(name, ("lay",), **rules), range(count), Deadline(None))[1])


@pytest.mark.parametrize("from_double", [False, True])
@pytest.mark.parametrize(
    ("top", "rows", "count"),
    [(0, 1, 2), (1, 1, 20), (1, 2, 20), (2, 2, 60), (2, 6, 9), (3, 2, 9), (4, 3, 80), (6, 4, 12)],
)
def test_solo1_agrees_with_its_rules(top, rows, count, from_double):
    options = {"top": top, "rows": rows, "from_double": from_double}
    expected = by_the_rules("solo1", count, top=top, piles=rows, from_double=from_double)
    assert solo1.winnable(range(count), jobs=1, **options).tolist() == expected
    answers = [solo1.solve(Solo1.deal(number, **options)) for number in range(count)]
    assert [answer.status is Status.SOLVED for answer in answers] == expected


@pytest.mark.parametrize("refill", [False, True])
@pytest.mark.parametrize(("top", "hand", "count"), [(2, 2, 60), (4, 3, 80), (4, 5, 60), (6, 5, 8)])
def test_solo2_agrees_with_its_rules(top, hand, count, refill):
    marks = solo2.winnable(range(count), top=top, hand=hand, refill=refill, jobs=1)
    assert marks.tolist() == by_the_rules(
        "solo2", count, top=top, lines=1, hand=hand, refill=refill
    )


@pytest.mark.parametrize("from_double", [False, True])
@pytest.mark.parametrize(
    ("top", "rows", "count"), [(6, 3, 200), (8, 5, 150), (10, 6, 30), (12, 7, 12), (12, 16, 30)]
)
def test_searching_from_both_ends_agrees_with_solve(top, rows, count, from_double):
    options = {"top": top, "rows": rows, "from_double": from_double}
    answers = [solo1.solve(Solo1.deal(number, **options)) for number in range(count)]
    marks = solo1.winnable(range(count), jobs=1, **options)
    assert marks.tolist() == [answer.status is Status.SOLVED for answer in answers]


@pytest.mark.parametrize("path", solo1_survey.PATHS)
def test_every_vector_path_starts_from_the_double(path):

    meeting = Meeting(full_set(6), [place // 7 for place in range(28)], True, Deadline(None))
    assert solo1_survey.mark_wins(range(20_000), path, True) == meeting.mark_wins(range(20_000))


def test_the_double_leaves_its_row_for_the_line():
    dealt, plain = Solo1.deal(4, from_double=True), Solo1.deal(4)
    assert dealt.rows[:3] == plain.rows[:3]
    assert str(dealt).splitlines()[3:] == ["3-5 2-2 1-3 4-4 4-6 1-6", "line: 6-6"]
    for text in (str(plain), str(plain).replace("\n", " "), str(dealt), f"{plain}\nline: 6-6"):
        assert Solo1.parse(text, from_double=True) == dealt
    assert Solo1.parse(str(dealt)) == dealt


@pytest.mark.parametrize("progress", ["0-0\nline: 0-0", "\nline: 0-0", "\nends: 0 0"])
def test_a_line_without_the_double_is_refused(progress):
    with pytest.raises(InputError, match="so 2-2 must be in it"):
        Solo1.parse(f"1-2 2-2 1-1\n0-2 0-1 {progress}", top=2, from_double=True)


def test_the_double_is_never_taken_back():
    taken = 0
    for number in range(40):
        position = dealt = Solo1.deal(number, top=4, from_double=True)
        while moves := position.legal_moves():
            position = position.play(moves[0])
        text = f"{Solo1.deal(number, top=4)}\n{str(position).splitlines()[-1]}"
        if back := solo1.hint(Solo1.parse(text, from_double=True)).take_back:
            taken += 1
            assert Tile(4, 4) not in back.left + back.right
            kept = position.line[len(back.left) : len(position.line) - len(back.right)]
            assert solo1.solve(dealt.with_line(kept)).status is Status.SOLVED
    assert taken


def test_generated_deals_start_from_the_double_and_can_be_won():
    made = solo1.generate(seed=1, from_double=True)
    assert made.puzzle == Solo1.deal(made.deal, from_double=True)
    assert solo1.solve(made.puzzle).status is Status.SOLVED
    assert Solo1.verify(json.dumps({"deal": made.deal, "puzzle": str(made.puzzle)})).valid


def test_a_checkpoint_names_the_option_only_if_it_is_used(tmp_path):
    solo1.survey(1, 10, checkpoint=tmp_path / "plain")
    assert "double" not in (tmp_path / "plain").read_text()
    with pytest.raises(InputError):
        solo1.survey(1, 10, checkpoint=tmp_path / "plain", from_double=True)
