import random

import pytest

from dominolab.puzzles.patiences import position_type

GAMES = ["luzon", "polka-dots", "castle-rock", "sultan", "grace", "stack"]


@pytest.mark.parametrize("rules", ["", "top=8"])
@pytest.mark.parametrize("name", GAMES)
def test_every_position_of_a_random_game_reads_back(name, rules):
    kind, choose = position_type(name), random.Random(1).choice
    for number in range(1, 12):
        start = position = kind.deal(number, rules=rules)
        played = []
        while moves := position.legal_moves():
            played.append(choose(moves))
            position = position.play(played[-1])
            assert kind.parse(str(position)) == position
        assert kind.parse(f"{start}\nmoves: {', '.join(map(str, played))}") == position
