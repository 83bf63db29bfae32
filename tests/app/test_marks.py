"""Check, where the player has made pencil marks."""

from random import Random

import pytest

from dominolab.app.play import help as advice
from dominolab.app.play.opening import open_session
from dominolab.puzzles.tilings.moves import RuleOut, Strike
from dominolab.search import Status
from dominolab.solvers import dominosa, pips

SMALL = "3:20030023113201321123"


def keeps(layout, mark):
    if isinstance(mark, Strike):
        return mark.domino not in layout.dominoes
    return layout.numbers[mark.cell] != mark.number


@pytest.mark.parametrize(
    ("kind", "text", "solver"),
    [
        ("dominosa", SMALL, dominosa),
        ("dominosa", "0011/0122/0212", dominosa),
        ("pips", "aa#/b##; a: 3, b: >1; 1-2 2-3 1-1", pips),
    ],
)
def test_marks_are_wrong_exactly_if_no_solution_keeps_them_all(kind, text, solver):
    random, verdicts = Random(1), set()
    for _ in range(25):
        session = open_session(kind, text, {})[0]
        layouts = list(solver.solutions(session.position))
        offered = [m for m in session.position.legal_moves() if isinstance(m, Strike | RuleOut)]
        marks = random.sample(offered, random.randint(1, 5))
        for mark in marks:
            session.play(str(mark))
        is_right = any(all(keeps(layout, mark) for mark in marks) for layout in layouts)
        stage = advice.check(session)
        assert (stage.status is Status.SOLVED) == is_right
        for move in stage.moves:
            session.play(move)
        assert advice.check(session).status is Status.SOLVED
        verdicts.add(is_right)
    assert verdicts == {True, False}


def test_a_number_of_squared_is_wrongly_ruled_out_only_with_the_last_that_could_stand():
    session = open_session("squared", "0###/####/.##./.##.", {})[0]
    session.play("not 1 at r1c3")
    assert advice.check(session).status is Status.SOLVED
    session.play("not 2 at r1c3")
    assert advice.check(session).action == "Rub it out"


def test_the_terminal_names_a_wrong_mark(cli):
    out = cli("dominosa play", SMALL, stdin="not r3c5-r4c5\nc\n").out
    assert "Rub out the pencil mark 'not r3c5-r4c5'. Type 'allow r3c5-r4c5'." in out
