"""What front ends need of the engine."""

import subprocess
import sys

import pytest

from dominolab import Tile, engine
from dominolab.engine.records.replay import score
from dominolab.playing import Playable


@pytest.mark.parametrize("name", engine.game_names())
def test_every_game_is_playable(name):
    (game,) = engine.play_games(name, seed=1)
    position = game.rounds[0].start(game.rules)
    assert isinstance(position, Playable)
    for text in game.rounds[0].moves:
        assert not position.is_over
        assert all(isinstance(move.tile, Tile | None) for move in position.legal_moves()[-9:])
        position = position.play(position.read_move(text))
    assert position.is_over


def test_score_finds_the_set_from_the_tiles():
    assert score("all-fives", ["9-9", "9-2 on 9"]).scores == (0, 20)
    assert not score("all-fives", ["9-9"], top=6).valid
    assert score("all-fives", ["5-5"], players=3, changes={"unit": 5}).scores == (2, 0, 0)


def test_the_heaviest_player_builds_with_its_heaviest_tile():
    (game,) = engine.play_games("fortress", strategies=["heaviest"], seed=1)
    position = game.rounds[0].start(game.rules)
    first = position.read_move(game.rounds[0].moves[0])
    assert first.tile.pips == max(tile.pips for tile in position.hands[0])


def test_importing_the_engine_loads_no_kernel():
    code = "import sys, dominolab.engine; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert [name for name in loaded if name.startswith("dominolab") and "._" in name] == []
