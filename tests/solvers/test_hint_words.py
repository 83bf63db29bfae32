"""What the hints of the tiling puzzles say, and what they keep back."""

from dataclasses import replace

import pytest

from dominolab.app.views import text_of
from dominolab.errors import InputError
from dominolab.puzzles.tilings.dominosa import Dominosa
from dominolab.puzzles.tilings.pips import Pips
from dominolab.solvers import dominosa, pips, squared

GRID = Dominosa.parse("20030/02311/32013/21123")


def test_dominosa_tells_more_at_each_stage():
    first, second, third = (dominosa.hint(GRID, stage=stage) for stage in (1, 2, 3))
    assert text_of(first).startswith(third.look) and text_of(first).count("[3]") == 5
    assert (second.steps, second.laid) == (third.steps[:-1], None)
    assert third.question in text_of(second) and third.question not in text_of(third)
    with pytest.raises(InputError, match="stage"):
        dominosa.hint(GRID, stage=0)


def test_wrong_tiles_are_named_only_at_the_last_stage():
    places = map(GRID.board.cells.__getitem__, (0, 1)), map(GRID.board.cells.__getitem__, (0, 5))
    place = next(each for each in map(tuple, places) if each not in dominosa.solve(GRID).dominoes)
    position = replace(GRID, placed=(place,))
    assert dominosa.hint(position).wrong == (place,)
    assert "r1c1" not in text_of(dominosa.hint(position, stage=2))


def test_pips_explains_only_the_terms_it_uses_and_a_choice_once():
    text = text_of(pips.solve(Pips.parse("######; 1-2 3-4 5-6"), explain=True))
    assert "spare" not in text and "can still show" not in text
    assert text.count("in every solution") == text.count("Another free choice") == 1
    assert "either way round" in text
    assert "can still show" in text_of(pips.hint(Pips.parse("ab; a>4, b<2; 1-5")))


def test_squared_steps_fit_the_terminal():
    text = text_of(squared.solve(squared.generate(seed=1).puzzle, explain=True))
    assert max(map(len, text.splitlines())) <= 80
