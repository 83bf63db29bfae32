"""A long hint is walked through a step at a time."""

from dataclasses import replace

import pytest

from dominolab.app.play.help import stages_of
from dominolab.app.play.opening import open_session
from dominolab.app.tilings.dialogue import BoardDialogue
from dominolab.app.tilings.walk import walk
from dominolab.app.views import text_of
from dominolab.puzzles import Dominosa
from dominolab.puzzles.tilings.moves import Lay, Strike
from dominolab.search import Status
from dominolab.solvers.tilings.results import Hint
from dominolab.solvers.tilings.steps import Step

TEXT = "3:20030023113201321123"
BOARD = Dominosa.parse(TEXT)
ACROSS, DOWN, BELOW, FAR = ((0, 0), (0, 1)), ((0, 0), (1, 0)), ((1, 0), (2, 0)), ((3, 3), (3, 4))
FORCED = Step("trivial", "Then this.", BELOW, laid=BELOW, moves=(Lay(BELOW),))
STEPS = (
    Step("basic", "First.", FAR, moves=(Strike(FAR),)),
    Step(
        "hard", "Suppose.", ACROSS, trial=(FORCED,), assumed=(Lay(ACROSS),), moves=(Strike(ACROSS),)
    ),
    Step("trivial", "Last.", DOWN, laid=DOWN, moves=(Lay(DOWN),)),
)
HINT = Hint(
    status=Status.SOLVED,
    puzzle=BOARD,
    steps=STEPS,
    look="Look.",
    question="Which?",
    moves=(Strike(FAR), Strike(ACROSS), Lay(DOWN)),
)
MARKS = ("not r4c4-r4c5", "not r1c1-r1c2")


def test_a_supposition_is_put_on_the_board_and_rubbed_out():
    moments = walk(BOARD, STEPS)
    assert [each.is_supposed for each in moments] == [False, True, True, False, False]
    placed = [set(each.board.placed) for each in moments]
    assert placed == [set(), {ACROSS}, {ACROSS, BELOW}, set(), {DOWN}]
    assert [each.marks for each in moments] == [MARKS[:1]] * 3 + [MARKS] * 2


def test_each_stage_on_the_page_has_one_step_and_its_own_board():
    stages = stages_of(HINT, BOARD)
    assert [each.lines[0] for each in stages[:4]] == ["Look.", "First.", "Suppose.", "Then this."]
    assert (stages[-2].lines[-1], stages[-1].lines) == ("Which?", ("Last.",))
    assert stages[3].shown == (MARKS[0], "r1c1-r1c2", "r2c1-r3c1")
    assert [bool(each.moves) for each in stages] == [False] * 5 + [True]


@pytest.mark.parametrize(("steps", "boards"), [(STEPS, 6), (STEPS[::2], 1)])
def test_a_long_hint_is_printed_with_a_board_for_each_step(steps, boards):
    assert text_of(replace(HINT, steps=steps)).count(" r1 ") == boards


def test_at_a_terminal_the_pencil_marks_stay(monkeypatch):
    session, _ = open_session("dominosa", TEXT, {})
    monkeypatch.setattr(session, "hint", lambda: HINT)
    dialogue = BoardDialogue(session, "", in_stages=True)
    told = [dialogue.answer("h") for _ in range(7)]
    assert "Suppose." in told[2] and "hint 3 of 6" in told[2] and "First." not in told[2]
    assert told[5] == told[6] and "Last." in told[6]
    assert tuple(session.moves) == MARKS
