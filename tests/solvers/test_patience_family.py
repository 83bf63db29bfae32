"""What holds in all nine patiences."""

import json
from random import Random

import pytest

from dominolab import IllegalSolution, InputError, Tile
from dominolab.json_output import to_json
from dominolab.puzzles import Fujisan, Solo1, Solo2
from dominolab.puzzles.claims import Steps
from dominolab.puzzles.patiences import position_type
from dominolab.puzzles.patiences.claims import PlainSearch
from dominolab.solvers import patiences

DEALS = {
    "solo1": lambda number: Solo1.deal(number, top=4),
    "solo2": lambda number: Solo2.deal(number, top=4, hand=3, refill=number % 2),
    "luzon": lambda number: position_type("luzon").deal(number, rules="top=3 piles=3 reserve=1"),
    "polka-dots": lambda number: position_type("polka-dots").deal(number, rules="top=3 hand=3"),
    "castle-rock": lambda number: position_type("castle-rock").deal(number, top=3),
    "sultan": lambda number: position_type("sultan").deal(number, top=3),
    "grace": lambda number: position_type("grace").deal(number, rules="top=3 left=4"),
    "stack": lambda number: position_type("stack").deal(number, rules="top=3 lines=2"),
    "fujisan": Fujisan.deal,
}


def after_random_moves(position, count, rng):
    for _ in range(count):
        if moves := position.legal_moves():
            position = position.play(rng.choice(moves))
    return position


@pytest.mark.parametrize("name", DEALS)
def test_each_search_agrees_with_the_checker(name, tmp_path):
    for number in (8,) if name == "fujisan" else range(12):
        puzzle = after_random_moves(DEALS[name](number), number % 3, Random(number))
        answer, counted = patiences.solve(puzzle), patiences.count(puzzle)
        for result in answer, patiences.hint(puzzle):
            verdict = puzzle.verify(json.dumps(to_json(result)))
            assert verdict.valid is not False and set(verdict.unchecked) <= {"reason"}, verdict
        assert bool(counted.solutions) == (answer.solution is not None)
        if counted.chance is not None:
            assert counted.chance == PlainSearch(puzzle, Steps()).chance()
        if not counted.solutions:
            patiences.prove(puzzle).save(tmp_path / "proof.json")
            assert puzzle.verify((tmp_path / "proof.json").read_bytes()).valid


@pytest.mark.parametrize(
    ("kind", "name", "puzzle", "positions"),
    [
        (position_type("grace"), "patience", "row: 1-2 3-4", ["//1-2 3-4//0"]),
        (Fujisan, "fujisan", "351513140013/402242321250", ["r1c0 r1c13 r2c0 r2c13"]),
    ],
)
def test_a_stored_proof_verifies_and_is_written_alike(kind, name, puzzle, positions):
    stored = {"format": f"dominolab-{name}-proof", "version": 1, "puzzle": puzzle}
    stored["positions"] = positions
    assert kind.verify(json.dumps(stored)).valid
    assert json.loads(str(patiences.prove(kind.parse(puzzle)))) == stored


def test_a_hint_that_was_cut_short_verifies():
    record = to_json(patiences.hint(Solo1.deal(4)))
    record |= {"choices": record["choices"][:2], "moves": record["moves"][:1]}
    assert Solo1.verify(json.dumps(record)).valid is False
    assert Solo1.verify(json.dumps(record | {"reason": "the time limit ran out"})).valid


@pytest.mark.parametrize(
    ("puzzle", "moves", "tiles", "cells"),
    [
        (Solo1.deal(4), "2-5, 0-0", [Tile(0, 0)], []),
        (Solo2.deal(2745), "0-3, 0-0", [Tile(0, 0)], []),
        (position_type("luzon").deal(2), "0-5 3-4, 0-3 5-6", [Tile(0, 3), Tile(5, 6)], []),
        (Fujisan.deal(1), "r1c3, r1c3-r1c0", [], [(0, 2), (0, -1)]),
    ],
)
def test_a_refusal_carries_what_it_is_about(puzzle, moves, tiles, cells):
    with pytest.raises((IllegalSolution, InputError)) as caught:
        puzzle.after(moves)
    fault = caught.value
    assert (fault.move, list(fault.tiles), list(fault.cells)) == (2, tiles, cells)
