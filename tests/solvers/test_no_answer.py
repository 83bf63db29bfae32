"""What a result says when the time ran out, or a board has no solution."""

import pytest

from dominolab import SearchLimit, full_set
from dominolab.puzzles import Board, Dominosa, Pips, Prophet, Solo1, Solo2, Squared
from dominolab.search import Deadline
from dominolab.solvers import dominosa, pips, prophet, solo1, solo2, squared
from dominolab.solvers.tilings import cp_sat

LARGE = {
    dominosa: dominosa.generate(top=20, difficulty="any", seed=1).puzzle,
    pips: Pips(Board.rectangle(7, 8), [], full_set(6)),
    squared: Squared.default(top=10),
}
HINTS = [
    *((solver.hint, puzzle) for solver, puzzle in LARGE.items() if solver is not pips),
    (solo1.hint, Solo1.deal(3, top=12)),
    (solo2.hint, Solo2.deal(4, top=10, hand=22)),
    (prophet.check, Prophet.parse("2-5")),
]


@pytest.mark.parametrize(("hint", "puzzle"), HINTS)
def test_a_hint_out_of_time_is_unknown(cli, hint, puzzle):
    result = hint(puzzle, timeout=0)
    assert (result.status, result.reason) == ("unknown", "the time limit of 0 s ran out")
    picture = "-o hint.svg" if hint.__name__ == "hint" else ""
    picture += " --peek" if hint is solo2.hint else ""
    printed = cli(f"{puzzle.name} {hint.__name__} --timeout 0 {picture} -", stdin=str(puzzle))
    assert (printed.code, printed.err) == (3, "")
    assert printed.out.startswith("Unknown: the time") or "is undecided: the time" in printed.out


@pytest.mark.parametrize("solver", LARGE)
def test_the_time_limit_stops_the_building_of_a_cp_sat_model(solver, monkeypatch):
    cover = cp_sat.cover

    def then_stop(model, cells, pairs, deadline: Deadline):
        deadline.cancel()
        return cover(model, cells, pairs, deadline)

    monkeypatch.setattr(cp_sat, "cover", then_stop)
    monkeypatch.delattr(cp_sat, "solutions")
    with pytest.raises(SearchLimit):
        solver.count(LARGE[solver], solver="cp-sat")


@pytest.mark.parametrize(
    ("verbs", "puzzle", "holes"),
    [
        (
            [dominosa.solve, dominosa.hint, dominosa.grade],
            Dominosa.parse("01.0/.101"),
            "r1c3 and r2c1",
        ),
        ([dominosa.solve, dominosa.hint], Dominosa.parse("0101/10.."), "r2c3 and r2c4"),
        ([pips.solve, pips.hint], Pips.parse("aa. / .b#; a=9, b>4; 1-5 2-2"), "r1c3 and r2c1"),
        (
            [squared.solve, squared.hint],
            Squared.parse("0#0#/####/##../##.."),
            "r3c3, r3c4, r4c3 and r4c4",
        ),
        ([dominosa.solve, dominosa.hint], Dominosa.parse("010/101"), None),
        ([squared.solve, squared.hint], Squared.parse("0#0#/####/.##./.##."), None),
    ],
)
def test_an_impossible_board_names_its_holes(verbs, puzzle, holes):
    for verb in verbs:
        result = verb(puzzle)
        assert result.status == "impossible"
        assert result.reason.partition("the board has holes, at ")[2] == (holes or "")
