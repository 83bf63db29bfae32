import json
from dataclasses import replace

import pytest

from dominolab import IllegalSolution, Impossible, InputError
from dominolab.puzzles import Proof, Solo1, Solo2
from dominolab.solvers import solo1, solo2

DEAL = Solo1.deal(4)  # its free tiles are 0-0, 2-5, 4-5 and 1-6


@pytest.mark.parametrize(
    ("moves", "fault"),
    [
        ("2-6", "move 1: 2-6 is not free: in row 2 it lies behind 2-5"),
        ("2-5 2-5", "move 2: 2-5 has already been laid"),
        ("2-5 0-0", "move 2: 0-0 matches neither end (2 and 5)"),
        ("2-5, 4-5 on 4", "move 2: no end shows 4; the ends are 2 and 5"),
        ("2-5, 4-5 on 2", "move 2: 4-5 has no 2"),
        ("2-5 on 2", "move 1: 2-5 starts the line, so it can't go on a 2"),
        ("row 1 2-5", "move 1: 2-5 is not in row 1"),
        ("2-5 from row 3", "move 1: 2-5 is not in row 3"),
        ("7-7", "move 1: 7-7 is not in the double-six set"),
        ("1. 2-5 2. 4-5", "the moves are legal, but they stop with 26 tiles left to play"),
    ],
)
def test_the_first_fault_is_named(moves, fault):
    with pytest.raises(IllegalSolution) as caught:
        DEAL.check(moves)
    assert str(caught.value) == fault


@pytest.mark.parametrize("number", [4, 6, 7, 11, 12, 14])
def test_the_tiles_alone_fix_the_play(number):
    puzzle = Solo1.deal(number)
    assert not puzzle.after(move.tile for move in solo1.solve(puzzle).moves).tiles


def test_a_last_move_that_fits_both_ends_must_choose():
    with pytest.raises(InputError, match="write '4-5 on 4' or '4-5 on 5'"):
        Solo1.deal(1).after("2-5 2-4 4-5")


def test_solo2_keeps_to_the_hand_and_needs_no_start_move():
    puzzle = Solo2.deal(2745)
    moves = solo2.solve(puzzle).moves
    assert puzzle.after(moves[1:]) == puzzle.after(moves)
    with pytest.raises(IllegalSolution, match="move 2: 0-0 is not in the hand yet"):
        puzzle.check("0-3 0-0")


@pytest.mark.parametrize(
    ("solver", "puzzle"),
    [
        (solo1, Solo1.deal(1)),
        (solo1, Solo1.deal(2, top=12)),
        (solo1, DEAL.after("0-0")),
        (solo1, Solo1.deal(1, top=9)),
        (solo2, Solo2.deal(1)),
        (solo2, Solo2.deal(1, hand=2, refill=True)),
    ],
)
def test_a_saved_proof_verifies(solver, puzzle, tmp_path):
    proof = solver.prove(puzzle)
    proof.save(tmp_path / "proof.json")
    assert type(puzzle).verify((tmp_path / "proof.json").read_bytes()).valid
    assert proof.played in (None, solver.solve(puzzle).played)


def test_a_stored_version_1_proof_still_verifies():
    stored = {
        "format": "dominolab-solo1-proof",
        "version": 1,
        "puzzle": "0-1 0-2 1-1\n1-2 2-2 0-0",
        "argument": "positions",
        "played": 1,
        "positions": ["3b:1-1", "1f:0-0"],
    }
    assert Solo1.verify(json.dumps(stored)).valid


def test_no_position_can_be_dropped_changed_or_added():
    proof = solo1.prove(Solo1.deal(5))
    positions = proof.positions
    for at, (left, low, high) in enumerate(positions):
        for instead in ([], [(left ^ 1, low, high)], [(left, low, high + 1)], [positions[at]] * 2):
            with pytest.raises(IllegalSolution):
                replace(proof, positions=(*positions[:at], *instead, *positions[at + 1 :])).check()


@pytest.mark.parametrize(
    "change",
    [
        {"puzzle": str(DEAL)},
        {"played": 26},
        {"argument": "parity"},
        {"positions": []},
        {"positions": [5]},
        {"positions": None},
    ],
)
def test_a_tampered_file_fails(change):
    record = json.loads(str(solo1.prove(Solo1.deal(1)))) | change
    assert not Solo1.verify(json.dumps(record)).valid


def test_a_winnable_deal_has_no_proof():
    with pytest.raises(Impossible):
        solo1.prove(DEAL)
    with pytest.raises(IllegalSolution, match="parity does not rule out"):
        Proof(DEAL).check()
    everything = [DEAL.key()]
    for key in everything:
        everything += set(DEAL.following(key)).difference(everything)
    with pytest.raises(IllegalSolution, match="reaches a win"):
        Proof(DEAL, tuple(everything), 28).check()


def test_a_later_version_is_refused():
    record = json.loads(str(solo1.prove(Solo1.deal(3)))) | {"version": 2}
    with pytest.raises(InputError, match="version 1, not 2"):
        Solo1.verify(json.dumps(record))
