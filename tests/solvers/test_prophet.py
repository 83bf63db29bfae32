from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from reference import chains as plain

from dominolab import Impossible, Tile, full_set
from dominolab.lines import extend
from dominolab.puzzles import Prophet, Reveal
from dominolab.solvers import prophet
from dominolab.tiles import ends_of


@given(st.sets(st.sampled_from(full_set(3)), max_size=9))
def test_predictions_agree_with_brute_force(hidden):
    puzzle = Prophet(hidden, top=3)
    whole = [line for line in plain.lines(puzzle.shown) if len(line) == len(puzzle.shown)]
    prediction = prophet.predict(puzzle)
    assert prediction.possible == bool(whole)
    assert list(prediction.ends) == sorted({Tile.of(line[0][0], line[-1][1]) for line in whole})


def test_where_the_trick_fails():
    assert prophet.predict(Prophet.parse("3-3")).ends == tuple((n, n) for n in range(7))
    assert prophet.predict(Prophet.parse("1-2 2-5")).ends == ((1, 5),)
    assert not prophet.predict(Prophet.parse("1-2 3-4")).possible
    assert not prophet.predict(Prophet.parse("1-2", top=9)).possible
    with pytest.raises(Impossible):
        prophet.generate(top=5)


@pytest.mark.parametrize("top", [2, 3, 6, 12])
def test_reveal_reverses_generate(top):
    for fresh in prophet.generate_many(5, top=top, seed=1):
        assert prophet.reveal(Reveal(fresh.line, top=top)).hidden == (fresh.hidden,)
        ends = Reveal.parse("{} {}".format(*ends_of(fresh.line)), top=top)
        assert prophet.reveal(ends).hidden == (fresh.hidden,)
    assert prophet.reveal(Reveal.parse("4 4")).candidates == tuple(Tile(n, n) for n in range(7))


def test_check_agrees_with_brute_force():
    blocked = 0
    for seed in range(25):
        rng, puzzle = Random(seed), Prophet.parse("1-3", top=4)
        while moves := (progress := prophet.check(puzzle)).moves + progress.blocking:
            lines = {move: extend(puzzle.line, move.tile, move.on) for move in moves}
            for move, line in lines.items():
                left = frozenset(puzzle.shown) - {turned.tile for turned in line}
                assert (move in progress.moves) == (plain.chance_to_finish(left, ends_of(line)) > 0)
            puzzle = replace(puzzle, line=lines[rng.choice(moves)])
        assert progress.possible == (len(puzzle.line) == 14)
        blocked += not progress.possible
    assert 0 < blocked < 25


@pytest.mark.parametrize("line", ["", "line: 0-1 1-2 2-0"])
def test_the_odds_agree_with_the_exact_chance(line):
    puzzle = Prophet.parse(f"1-3 {line}", top=4)
    left = frozenset(puzzle.shown) - {turned.tile for turned in puzzle.line}
    starts = [(left, (0, 0))] if line else [(left - {tile}, tile) for tile in left]
    exact = sum(plain.chance_to_finish(*start) for start in starts) / len(starts)
    odds = prophet.odds(puzzle, count=45_000, seed=1)
    assert odds.interval[0] < exact < odds.interval[1]
    assert odds == prophet.odds(puzzle, count=45_000, seed=1)
