from dataclasses import fields
from functools import reduce

import pytest

from dominolab.json_output import to_json
from dominolab.puzzles import Dominosa, Pips, Squared
from dominolab.puzzles.tilings.moves import Lay, Strike
from dominolab.solvers import dominosa, pips, squared
from dominolab.solvers.tilings.steps import Deduction, Step, steps_to_next_tile

TILINGS = pytest.mark.parametrize("module", [dominosa, pips, squared])


def after(puzzle, moves):
    return reduce(lambda position, move: position.play(move), moves, puzzle)


@pytest.mark.parametrize(
    ("module", "difficulty"), [(dominosa, "extreme"), (dominosa, "fiendish"), (pips, "medium")]
)
def test_playing_the_hints_solves_the_puzzle(module, difficulty):
    position = module.generate(difficulty=difficulty, seed=2).puzzle
    for _ in range(len(position.board.cells) // 2):
        hint = module.hint(position)
        assert all(step.rule and step.text and not step.choice for step in hint.steps)
        position = after(position, hint.moves)
    assert position.is_over and module.hint(position).moves == ()


def test_playing_the_hints_fills_a_squared_frame():
    position = puzzle = squared.generate(seed=2).puzzle
    while (hint := squared.hint(position)).steps:
        assert not (hint.block and hint.steps[0].choice)
        position = after(position, hint.moves).with_written_as_clues()
    grid = position.board.grid(position.shown[cell] for cell in position.board.cells)
    assert grid == squared.solve(puzzle).grid
    assert squared.hint(Squared.default()).steps[0].choice


@TILINGS
def test_the_hint_lifts_a_wrong_tile(module):
    puzzle = module.generate(seed=1).puzzle
    lays = (move for move in puzzle.legal_moves() if isinstance(move, Lay))
    lay = next(move for move in lays if module.solve(puzzle.play(move)).status == "impossible")
    hint = module.hint(puzzle.play(lay))
    assert hint.wrong == (lay.domino,)
    assert after(hint.puzzle, hint.moves) == puzzle


def test_a_mark_that_the_player_has_made_is_not_made_again():
    position = dominosa.generate(difficulty="hard", seed=1).puzzle
    while not isinstance((moves := dominosa.hint(position).moves)[0], Strike):
        position = after(position, moves)
    assert dominosa.hint(position.play(moves[0])).moves == moves[1:]


def test_a_step_has_the_released_fields_first_and_no_moves_in_its_json():
    names = [field.name for field in fields(dominosa.Step)]
    assert names[:5] == ["grade", "text", "cells", "laid", "struck"]
    step = dominosa.hint(dominosa.generate(seed=1).puzzle).steps[0]
    assert step.moves and set(to_json(step)) == set(names) - {"moves"}


@pytest.mark.parametrize(("rests_on", "kept"), [({2}, "acd"), (set(), "d"), (None, "abcd")])
def test_only_the_steps_that_the_tile_depends_on_are_kept(rests_on, kept):
    place = (0, 0), (0, 1)
    deductions = [
        Deduction(Step("basic", "a", ()), set(), {1}),
        Deduction(Step("basic", "b", ()), set(), {9}),
        Deduction(Step("basic", "c", ()), {1}, {2}),
        Deduction(Step("basic", "d", (), place), rests_on, set()),
        Deduction(Step("basic", "e", (), place), None, set()),
    ]
    assert "".join(step.text for step in steps_to_next_tile(deductions)) == kept
    assert steps_to_next_tile(deductions[:3]) == ()


@pytest.mark.parametrize(
    ("module", "solvable", "impossible"),
    [
        (dominosa, Dominosa.parse("0 1 1 / 0 0 1"), Dominosa.parse("0 1 0 / 1 0 1")),
        (pips, Pips.parse("aa / ##; a>2; 1-5 2-2"), Pips.parse("aa / b#; a=3, b>5; 1-5 2-2")),
        (squared, Squared.parse("0###/####/.##./.##."), Squared.parse("0#0#/####/.##./.##.")),
    ],
)
def test_solve_all_gives_every_solution_or_the_reason_for_none(module, solvable, impossible):
    layouts = [answer.layout for answer in module.solve_all(solvable)]
    assert layouts and layouts == list(module.solutions(solvable))
    assert list(module.solve_all(impossible)) == [module.solve(impossible)]
    assert module.solve(impossible).status == "impossible"
