"""The two scales: each kind's measure rises with its difficulty, and old words still open."""

import json
from random import Random

import pytest

from dominolab.app.calling import call
from dominolab.app.play.links import as_meant
from dominolab.errors import InputError
from dominolab.json_output import to_json
from dominolab.pictures.books.mix import grades_of
from dominolab.puzzles import Chain
from dominolab.search import Deadline
from dominolab.solvers import concentration, dominosa, pips, prophet
from dominolab.solvers.grades import DIFFICULTIES, GRADES
from dominolab.solvers.lines.chances import random_play

MEASURES = {
    "dominosa": ({"top": 4}, lambda made: GRADES.index(made.logic)),
    "pips": ({"tiles": 3}, lambda made: made.effort),
    "chain": ({"tiles": 8}, lambda made: -made.chance),
    "speed": ({"double": 6}, lambda made: -made.chance),
    "solo2": ({}, lambda made: -made.chance),
    "polka-dots": ({}, lambda made: made.close_calls),
    "prophet": ({}, lambda made: -prophet.odds(made.puzzle, count=1000, seed=1).rate),
    "concentration": ({}, lambda made: len(made.puzzle.seen)),
}


def fresh(kind, **options):
    (made,) = call(kind, "generate", None, {"seed": 1, "jobs": 1, **options})
    return made.value


def verdict(kind, record):
    (judged,) = call(kind, "verify", json.dumps(record))
    return judged.value


@pytest.mark.parametrize("kind", MEASURES)
def test_the_measure_rises_with_the_difficulty(kind):
    options, measure = MEASURES[kind]
    made = [fresh(kind, difficulty=each, **options) for each in DIFFICULTIES]
    assert tuple(each.difficulty for each in made) == DIFFICULTIES
    easy, medium, hard = map(measure, made)
    assert easy <= medium < hard if kind == "pips" else easy < medium < hard


@pytest.mark.parametrize("kind", [kind for kind in MEASURES if kind not in ("dominosa", "pips")])
def test_verify_checks_a_difficulty(kind):
    record = to_json(fresh(kind, difficulty="medium", **MEASURES[kind][0]))
    assert verdict(kind, record).valid and not verdict(kind, record).unchecked
    assert verdict(kind, record | {"difficulty": "easy"}).valid is False


def test_the_chance_of_random_play_is_the_checkers():
    rng = Random(1)
    for _ in range(25):
        tiles = " ".join(f"{rng.randrange(3)}-{rng.randrange(3)}" for _ in range(5))
        puzzle = Chain.parse(tiles, start=rng.choice([None, 0]))
        chance, _ = random_play(puzzle, Deadline())
        judged = verdict("chain", {"puzzle": str(puzzle), "chance": to_json(chance)})
        assert judged.valid is not False and not judged.unchecked


def test_an_easy_board_needs_no_more_than_basic_logic():
    made = pips.generate(logic="hard", tiles=4, seed=1)
    assert (made.difficulty, made.effort) == ("medium", pips.grade(made.puzzle).effort)
    for module in pips, dominosa:
        with pytest.raises(InputError, match="the logic of easy puzzles is trivial"):
            module.generate(difficulty="easy", logic="hard")


def test_a_set_and_a_difficulty_must_agree():
    with pytest.raises(InputError, match="a top of 6 is medium, not hard"):
        concentration.generate(top=6, difficulty="hard")


def test_hard_in_a_mix_is_the_difficulty():
    assert (grades_of("pips")["hard"], grades_of("pips")["basic"]) == ("difficulty", "logic")


def test_stored_records_and_links_keep_their_meaning():
    record = to_json(fresh("polka-dots", difficulty="hard"))
    del record["close_calls"]
    assert verdict("polka-dots", record | {"difficulty": "easy"}).valid
    link = {"seed": 1, "peek": True}
    assert as_meant("polka-dots", link | {"difficulty": "easy"}) == link
    linked = fresh("dominosa", **as_meant("dominosa", {"top": 4, "difficulty": "extreme"}))
    assert (linked.difficulty, linked.logic) == ("hard", "extreme")
