import tracemalloc
from contextlib import suppress
from fractions import Fraction
from functools import cache

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from reference import solo as plain

from dominolab import Impossible, InputError, SearchLimit
from dominolab.puzzles import Solo1
from dominolab.puzzles.patiences import Proof
from dominolab.search import Deadline
from dominolab.solvers import solo1
from dominolab.solvers.patiences.search import search_for
from dominolab.solvers.runs import generation
from dominolab.solvers.solo import _solo1_survey as solo1_survey


def counted(puzzle):
    count = solo1.count(puzzle)
    return count.wins, count.chance


@cache
def plainly_wins(number):
    return plain.solo1(Solo1.deal(number).rows)[0] == 28


def test_known_longest_lines():
    played = [solo1.solve(Solo1.deal(number)).played for number in range(1, 1001)]
    assert played[:10] == [25, 26, 2, 28, 12, 28, 28, 23, 23, 17]
    assert played[10:20] == [28, 28, 13, 28, 23, 20, 3, 27, 28, 28]
    assert (sum(played), played.count(28)) == (20_663, 333)
    assert [solo1.solve(Solo1.deal(number, top=9)).played for number in (1, 2, 3)] == [6, 38, 9]


def test_known_counts():
    assert counted(Solo1.deal(4)) == (8008, Fraction(62841451, 185752092672))
    assert counted(Solo1.deal(7)) == (149_928, Fraction(2907091, 2579890176))


@pytest.mark.parametrize(("count", "wins"), [(1000, 333), (100_000, 34_033), (10**6, 340_106)])
@pytest.mark.parametrize("jobs", [1, 3])
def test_known_surveys(count, wins, jobs):
    survey = solo1.survey(1, count, jobs=jobs)
    assert (survey.deals, survey.wins, survey.rate) == (count, wins, wins / count)
    assert survey.interval[0] < survey.rate < survey.interval[1]


@given(st.integers(0, 2**64 - 1), st.integers(0, 7), st.integers(1, 5), st.integers(0, 4))
def test_solve_and_count_agree_with_the_plain_solver(number, top, rows, moves):
    puzzle = Solo1.deal(number, top=top, rows=min(rows, 2 * top + 1))
    for _ in range(moves):
        puzzle = puzzle.after(puzzle.legal_moves()[-1:])
    most, wins, chance = plain.solo1(puzzle.rows, puzzle.ends)
    answer = solo1.solve(puzzle)
    assert (answer.played, answer.status == "solved") == (len(puzzle.line) + most, wins > 0)
    assert counted(puzzle) == (wins, chance)


@pytest.mark.parametrize(("top", "rows"), [(5, 9), (7, 7), (9, 6), (11, 7), (12, 7)])
def test_pruning_loses_nothing_in_large_searches(top, rows):
    for number in range(12):
        puzzle = Solo1.deal(number, top=top, rows=rows)
        with suppress(SearchLimit):
            search_for(puzzle, Deadline()).check_reach(puzzle, 10_000)
            assert solo1.solve(puzzle).played == Proof.by_listing(puzzle, Deadline()).played


@pytest.mark.parametrize("path", solo1_survey.PATHS)
@pytest.mark.parametrize(
    ("first", "count"), [(1, 1), (0, 63), (1, 64), (2, 65), (1, 131), (2**64 - 37, 37)]
)
def test_every_vector_path_agrees_with_the_plain_solver(path, first, count):
    deals = range(first, first + count)
    expected = bytearray(map(plainly_wins, deals))
    assert solo1_survey.mark_wins(deals, path) == (sum(expected), expected)
    backwards = np.array(deals[::-1], dtype=np.uint64).tobytes()
    assert solo1_survey.mark_wins(backwards, path)[1] == expected[::-1]


@pytest.mark.parametrize("path", solo1_survey.PATHS)
def test_every_vector_path_finds_the_known_wins(path):
    assert solo1_survey.mark_wins(range(1, 100_001), path)[0] == 34_033


@pytest.mark.parametrize(("top", "rows"), [(1, 1), (2, 2), (4, 3), (6, 4), (6, 5), (8, 5), (9, 5)])
def test_surveys_and_arrays_agree_with_solve(top, rows):
    deals, listed = np.arange(5, 125).reshape(3, -1), []
    wins = [
        n for n in deals.flat if solo1.solve(Solo1.deal(n, top=top, rows=rows)).status == "solved"
    ]
    assert solo1.survey(5, 120, top=top, rows=rows, on_win=listed.append).wins == len(wins)
    assert listed == wins == deals[solo1.winnable(deals, top=top, rows=rows)].tolist()


def test_arrays_take_any_deal_number_and_nothing_else():
    assert solo1.winnable([4, 2**64 - 1]).tolist() == [True, plainly_wins(2**64 - 1)]
    assert solo1.winnable([]).shape == (0,)
    for bad in ([-1], [1.5], [2**64], ["4"]):
        with pytest.raises(InputError):
            solo1.winnable(bad)


def test_a_survey_runs_in_constant_memory():
    tracemalloc.start()
    solo1.survey(1, 4_000_000, jobs=2)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 2_000_000


def test_a_survey_cut_short_reports_what_it_finished():
    survey = solo1.survey(1, 10**15, timeout=0.05)
    assert survey.status == "unknown"
    assert not survey.deals or survey.wins == solo1.survey(1, survey.deals).wins


def test_a_limit_never_means_impossible():
    puzzle = Solo1.deal(3, top=12)
    assert solo1.solve(puzzle).status == "impossible"
    assert solo1.solve(puzzle, timeout=0).status == "unknown"
    with pytest.raises(SearchLimit):
        solo1.count(puzzle, timeout=0)


def test_an_odd_top_is_impossible_with_the_reason():
    answer = solo1.solve(Solo1.deal(1, top=9, rows=55))
    assert (answer.status, answer.played, answer.exact) == ("impossible", 51, True)
    assert "11 times" in answer.reason
    assert solo1.survey(0, 2**64, top=3).wins == 0
    with pytest.raises(Impossible):
        solo1.generate(top=5)


@pytest.mark.parametrize("number", [4, 6, 7, 11])
def test_hints_agree_with_the_plain_solver(number):
    start = puzzle = Solo1.deal(number)
    played, lost_at = [], None
    while moves := puzzle.legal_moves():
        after = {move: puzzle.after([move]) for move in moves}
        good = tuple(move for move in moves if plain.solo1(after[move].rows, after[move].ends)[1])
        assert solo1.hint(start, played).moves == good
        played.append(moves[-1])
        puzzle = after[moves[-1]]
        if good and moves[-1] not in good:
            lost_at = solo1.Mistake(len(played), moves[-1], good)
    assert lost_at
    assert solo1.hint(start, played).mistake == lost_at


def test_no_move_is_blamed_for_a_deal_that_was_always_lost():
    hint = solo1.hint(Solo1.deal(1), "2-5 2-4")
    assert (hint.status, hint.mistake) == ("impossible", None)


@pytest.mark.parametrize(
    ("difficulty", "low", "high"),
    [("easy", 1 / 500, 2), ("medium", 1e-4, 1 / 500), ("hard", 0, 1e-4)],
)
def test_generated_deals_have_their_grade(difficulty, low, high):
    fresh = list(solo1.generate_many(4, difficulty=difficulty, seed=3, jobs=2))
    assert fresh == list(solo1.generate_many(4, difficulty=difficulty, seed=3, jobs=1))
    assert fresh[0] == solo1.generate(difficulty=difficulty, seed=3)
    for each in fresh:
        assert each.puzzle == Solo1.deal(each.deal)
        assert low < plain.solo1(each.puzzle.rows)[2] == each.chance < high


def test_a_grade_out_of_reach_is_given_up_not_lowered(monkeypatch):
    monkeypatch.setattr(generation, "GIVE_UP_AFTER", 0.05)
    with pytest.raises(SearchLimit, match="no such deal"):
        solo1.generate(top=2, difficulty="hard")
