"""A hint has a time limit, and gives the best that it has found by then."""

from dataclasses import replace

import pytest

from dominolab import SearchLimit, full_set
from dominolab.app.catalogue import SUMMARIES, get_kind
from dominolab.app.play.help import stages_of
from dominolab.app.views import figure_of, text_of
from dominolab.puzzles import Board, Pips, Solo1, Solo2, Squared
from dominolab.puzzles.patiences import position_type
from dominolab.solvers import dominosa, patiences, pips, solo1, squared
from dominolab.solvers.hinting import HINT_TIME


def out_of_time(*_):
    raise SearchLimit("the time ran out")


def test_every_hint_that_searches_has_a_default_limit():
    for name in SUMMARIES.keys() - {"concentration", "game"}:
        if "hint" in get_kind(name).verbs:
            assert get_kind(name).parameters("hint")["timeout"].default == HINT_TIME, name


@pytest.mark.parametrize(
    "puzzle",
    [
        *(position_type(name).deal(7) for name in ("stack", "castle-rock", "polka-dots")),
        position_type("castle-rock").deal(7, rules="forced=no"),
        Solo2.deal(3439).before_first_choice(),
        Solo2.deal(5, refill=True).before_first_choice(),
    ],
)
def test_a_blind_hint_without_time_has_a_move(puzzle):
    hint = patiences.blind_hint(puzzle, timeout=0)
    assert hint.moves[0] in puzzle.legal_moves()
    assert "ran out, and this" in text_of(hint)
    assert stages_of(hint, puzzle)[-1].moves == (str(hint.moves[0]),)


SQUARED = Squared.default(top=6)
GRID = squared.solve(SQUARED).layout.numbers


@pytest.mark.parametrize(
    ("solver", "puzzle", "slow"),
    [
        (pips, Pips(Board.rectangle(3, 4), [], full_set(2)), "pips.logic.explaining._verdict"),
        (dominosa, dominosa.generate(seed=1).puzzle, "dominosa.steps.GridExplanation.deductions"),
        (squared, SQUARED, "squared.steps.Explainer.climb"),
        (squared, replace(SQUARED, clues=GRID), "squared.steps.Explainer.climb"),
    ],
)
def test_a_board_without_a_reason_in_time_gets_a_move_of_a_solution(
    monkeypatch, solver, puzzle, slow
):
    monkeypatch.setattr(f"dominolab.solvers.{slow}", out_of_time)
    for stage in 1, 2, 3:
        hint = solver.hint(puzzle, stage=stage)
        assert hint.status == "solved" and figure_of(hint) and text_of(hint)
    assert "was found in the time" in text_of(hint)
    (move,) = stages_of(hint, puzzle)[-1].moves
    assert solver.solve(puzzle.play(puzzle.read_move(move))).status == "solved"


def test_a_dominosa_too_large_to_solve_in_time_is_reasoned_on(monkeypatch):
    puzzle = dominosa.generate(seed=1).puzzle
    whole = dominosa.hint(puzzle)
    monkeypatch.setattr(dominosa.backend.DominosaBackend, "first", out_of_time)
    hint = dominosa.hint(puzzle)
    assert (hint.status, hint.steps) == ("unknown", whole.steps)
    assert whole.steps[-1].text[:20] in text_of(hint)


def test_the_moves_that_were_judged_in_time_are_kept(monkeypatch):
    deal, choices = Solo1.deal(4), solo1.hint(Solo1.deal(4)).choices

    def cut_short(*_):
        yield from choices[:2]
        out_of_time()

    monkeypatch.setattr("dominolab.solvers.solo1.Solo1Search.choices", cut_short)
    hint = solo1.hint(deal)
    assert (hint.status, hint.moves) == ("solved", (choices[1].move,))
    assert "Not every move was judged" in text_of(hint)
