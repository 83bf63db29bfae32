"""The text and figures of the patiences whose rules are data."""

from dataclasses import replace

import pytest

from dominolab.app.views import figure_of, table_figure_of, table_of, text_of
from dominolab.drawing.shapes import Frame
from dominolab.puzzles.patiences import position_type
from dominolab.solvers import patiences

WINNABLE = {"luzon": 2, "polka-dots": 3, "castle-rock": 2, "sultan": 67, "stack": 7}


def dealt(name):
    return position_type(name).deal(WINNABLE.get(name, 1))


def places(figure):
    return {area.target.tile: area for area in figure.areas(Frame(0, 0, 1)) if area.target.tile}


@pytest.mark.parametrize("name", [*WINNABLE, "grace"])
def test_the_drawing_of_each_position_parses_back(name):
    start = dealt(name)
    moves = patiences.solve(start).moves
    for position in (start, start.after(moves[:3]), start.after(moves)):
        assert start.parse(text_of(position)) == position
        assert places(figure_of(position)).keys() == set(position.state.tiles)


@pytest.mark.parametrize("name", WINNABLE)
def test_a_printed_answer_is_valid(cli, name):
    answer = cli(f"{name} solve --deal {WINNABLE[name]}").out
    moves = answer.split("\n\n")[1]
    assert cli(f"{name} verify --deal {WINNABLE[name]} --moves", moves).out.startswith("Valid")


@pytest.mark.parametrize("name", ["polka-dots", "castle-rock", "stack"])
def test_the_table_does_not_depend_on_the_order_of_the_stock(name):
    one = dealt(name)
    other = replace(one, state=one.state._replace(stock=one.state.stock[::-1]))
    assert (table_of(one), table_figure_of(one)) == (table_of(other), table_figure_of(other))


@pytest.mark.parametrize(("name", "size"), [("sultan", (1, 2)), ("grace", (2, 1))])
def test_a_row_reads_in_order_and_fits_a_phone(name, size):
    figure = table_figure_of(dealt(name))
    areas = sorted(places(figure).values(), key=lambda area: (area.y, area.x))
    assert [area.target.tile for area in areas] == list(dealt(name).state.tiles)
    assert {(area.width, area.height) for area in areas} == {size}
    assert figure.width <= 8.75
