"""In Concentration and Speed, nothing that a player is given depends on the tiles face down."""

from dataclasses import replace

import pytest

from dominolab import IllegalSolution, engine
from dominolab.app.calling import call
from dominolab.app.play import help as advice
from dominolab.app.play.gestures import offers_of
from dominolab.app.play.scene import scene_of
from dominolab.app.views import table_figure_of, table_of, text_of
from dominolab.engine import STRATEGIES, Game, View, get_rules
from dominolab.puzzles.lines.speed import Speed
from dominolab.solvers import speed

MOVES = {
    "concentration": ["r1c1 r1c3", "r1c2 r1c4"],  # deal 1 begins 3-6 0-3 0-4 0-1
    "speed": [],
}


def twins(name):
    """Yield deal 1 after some moves, and again with the tiles that nobody has seen reversed."""
    game = Game.dealt(name, 1)
    stock = game.rounds[0].stock
    seen = 4 if name == "concentration" else 1 + [tile.is_double for tile in stock].index(True)
    for order in stock, stock[:seen] + stock[seen:][::-1]:
        yield replace(game, rounds=(replace(game.rounds[0], stock=order),)).after(MOVES[name])


def session_of(game):
    (opened,) = call("game", "play", str(game), {})
    return opened.value


@pytest.mark.parametrize("name", MOVES)
def test_views_play_and_hints_are_the_same_however_the_rest_lie(name):
    shown = []
    for game in twins(name):
        session, view = session_of(game), View.of(game)
        now, scene = session.position, scene_of(session.position, False)
        choices = [STRATEGIES[each](View.of(game, seed=1)) for each in ("random", "greedy")]
        pictures = table_figure_of(now), scene, list(offers_of(now, scene))
        hints = text_of(session.hint()), advice.hint(session)
        shown.append((view, choices, table_of(now), pictures, hints))
    assert shown[0] == shown[1]


def test_only_the_last_turn_lies_face_up_but_a_hint_remembers():
    session = session_of(next(twins("concentration")))
    table = table_of(session.position)
    assert "[0|3]" in table and "[0|1]" in table and table.count("?") == 26
    assert session.hint().move == "r1c1 r1c2"
    session.play("r1c1 r1c2")
    assert session.position.scores == (2, 0)


def test_a_strategy_cannot_find_a_tile_by_its_name():
    with pytest.raises(IllegalSolution, match="0-0 has not been turned"):
        engine.simulate("concentration", 1, strategies=[lambda view: "0-0 and 6-6"], seed=1)
    (game,) = engine.play_games("concentration", strategies=["greedy"], seed=1)
    assert engine.verify(game).over and len(game.rounds[0].moves) > 14


@pytest.mark.parametrize("twice", [False, True])
@pytest.mark.parametrize("top", [2, 3, 4, 6])
def test_the_lines_that_speed_lists_are_as_short_as_the_solvers(top, twice):
    rules = get_rules("speed", {"tops": top, "twice": twice}, players=2)
    listed = {move.line for move in engine.start(rules).legal_moves()}
    solved = (speed.solve(Speed.default(n, top=top, twice=twice)).line for n in range(top + 1))
    lengths = {line[0].left: len(line) for line in listed}
    assert lengths == {line[0].left: len(line) for line in solved if line}
    for line in listed:
        Speed.default(line[0].left, top=top, twice=twice).check(line)
