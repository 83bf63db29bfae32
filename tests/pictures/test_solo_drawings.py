import pytest

from dominolab.app.views import text_of
from dominolab.puzzles import Solo1, Solo2
from dominolab.solvers import solo1, solo2


@pytest.mark.parametrize("top", [0, 2, 6, 12])
def test_a_drawn_deal_parses_back(top):
    for puzzle in (Solo1.deal(1, top=top), Solo1.deal(1, top=top, rows=1)):
        assert Solo1.parse(text_of(puzzle)) == puzzle
    for puzzle in (Solo2.deal(1, top=top), Solo2.deal(1, top=top, hand=3, refill=True)):
        assert Solo2.parse(text_of(puzzle)) == puzzle


@pytest.mark.parametrize(
    ("solver", "puzzle"),
    [(solo1, Solo1.deal(4)), (solo1, Solo1.deal(1, top=12, rows=12)), (solo2, Solo2.deal(2745))],
)
def test_the_numbered_moves_can_be_pasted_under_the_deal(solver, puzzle):
    moves = text_of(solver.solve(puzzle)).partition("\n")[2].partition("The line")[0]
    assert type(puzzle).verify(f"{puzzle}\n{moves}").valid


def test_each_move_names_the_side_where_the_tile_ends_up():
    answer = solo1.solve(Solo1.deal(4))
    table = ""
    for text in text_of(answer).splitlines()[2:30]:
        tile = text[text.index("[") : text.index("]") + 1]
        table = tile + table if text.endswith("left") else table + tile
    assert table == "".join(f"[{left}|{right}]" for left, right in answer.line)
