"""Random `partners` playouts through the public interface, beside the PyPI package `dominoes`."""

import random
from collections.abc import Iterator

from harness import Row, baseline, best_times, one_core

from dominolab.engine import Game, get_rules

GAMES = 1000


def ours() -> None:
    rules = get_rules("partners")
    for number in range(GAMES):
        position = Game.dealt(rules, number).rounds[0].start(rules)
        while not position.result:
            position = position.play(random.choice(position.legal_moves()))


def theirs(dominoes) -> None:
    for _ in range(GAMES):
        game = dominoes.Game.new()
        while game.result is None:
            game.make_move(*random.choice(game.valid_moves))


def rows() -> Iterator[Row]:
    with one_core():
        dominoes = baseline("dominoes")
        own, peer = best_times(ours, dominoes and (lambda: theirs(dominoes)))
        yield Row("1,000 random `partners` rounds", own, "`dominoes`", peer)
