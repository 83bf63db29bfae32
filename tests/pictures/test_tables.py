"""What a player sees: all that they have done, and nothing that is hidden from them."""

import random

import pytest

from dominolab import Tile, engine
from dominolab.app.views import figure_of, table_figure_of, table_of
from dominolab.drawing import svg
from dominolab.drawing.shapes import Frame
from dominolab.drawing.terminal.style import Terminal
from dominolab.puzzles import (
    Chain,
    Concentration,
    Dominosa,
    Pips,
    Prophet,
    Solo1,
    Solo2,
    Speed,
    Squared,
)

DOMINOSA = Dominosa.parse("0 0 1\n0 1 1")
PIPS = Pips.parse("aa / b#; a=3, b>4; 1-5 2-2")
SQUARED = Squared.parse("0###/####/.##./.##.")


def after(position, *moves):
    for move in moves:
        position = position.play(position.read_move(move))
    return position


def targets(figure):
    return [area.target for area in figure.areas(Frame(0, 0, 1))]


def tiles_shown(figure):
    return {target.tile for target in targets(figure) if target.tile}


@pytest.mark.parametrize(
    "start",
    [
        DOMINOSA,
        PIPS,
        SQUARED,
        Chain.parse("1-2 2-3 3-1 3-3"),
        Speed.default(4),
        Prophet.parse("2-5"),
        Solo1.deal(4),
        Solo2.deal(2745),
    ],
    ids=lambda puzzle: puzzle.name,
)
def test_every_move_changes_the_table(start):
    rng, position = random.Random(1), start
    for _ in range(25):
        if not (moves := position.legal_moves()):
            break
        before, position = position, position.play(rng.choice(moves))
        assert table_of(position) != table_of(before)
        assert max(map(len, table_of(position).splitlines())) <= 80
        assert Terminal(ascii=True).printable(table_of(position)).isascii()
        assert "data-" in svg.render(table_figure_of(position), targets=True)


def test_pips_has_its_regions_rules_tiles_and_marks_on_one_board():
    position = after(PIPS, "1-5 at r1c1 r2c1", "not r1c2-r2c2", "not 1 at r1c2", "not 5 at r1c2")
    assert table_of(position).splitlines() == [
        "      c1    c2",
        "    ┌───────────┐",
        " r1 │ a[1]  a:3 │",
        "    ├──║──┬──x──┤",
        " r2 │ b[5]│     │",
        "    └─────┴─────┘",
        "Rules:",
        "  a: 3, b: >4",
        "In pencil:",
        "  r1c2: only 2",
        "Left:",
        "  [2|2]",
    ]


@pytest.mark.parametrize(
    ("start", "move"),
    [
        (DOMINOSA, "not r1c1-r1c2"),
        (PIPS, "not r1c1-r1c2"),
        (PIPS, "not 2 at r1c1"),
        (SQUARED, "not 2 at r1c3"),
        (SQUARED, "1 at r1c3"),
        (SQUARED, "r1c3-r1c4"),
        (Chain.parse("1-2 2-3"), "1-2"),
    ],
)
def test_both_figures_show_a_move(start, move):
    for view in (figure_of, table_figure_of):
        assert svg.render(view(after(start, move))) != svg.render(view(start))


def test_a_line_with_a_fixed_start_has_one_open_end():
    position = after(Chain.parse("1-2 2-3 3-4", start=1), "1-2")
    assert [t.end for t in targets(figure_of(position)) if t.end is not None] == [2]


def test_concentration_shows_only_the_tiles_of_the_latest_turn():
    start = Concentration.parse("0-0 0-1\n1-1 0-1", top=1)
    missed = after(start, "r1c1 r1c2")
    for position, face_up in [
        (start, set()),
        (missed, {Tile(0, 0), Tile(0, 1)}),
        (after(missed, "r2c1"), {Tile(1, 1)}),
        (after(missed, "r2c1", "r1c1"), set()),
    ]:
        assert tiles_shown(table_figure_of(position)) == face_up
        assert table_of(position).count("|") == len(face_up)
    assert table_of(missed).endswith("0-0 and 0-1 make 1, not 2. Pairs taken: 0.")
    assert figure_of(missed) == table_figure_of(missed)
    assert len(tiles_shown(figure_of(start))) == 3


def test_a_stock_and_the_other_hands_are_hidden():
    assert tiles_shown(table_figure_of(Solo2.deal(1))) == set(Solo2.deal(1).hand)
    position = engine.position_of(engine.Game.dealt(engine.get_rules("block"), 1))
    assert tiles_shown(table_figure_of(position)) == set(position.hands[position.player])
