"""Solving `partners` beside the alpha-beta of the package `dominoes`, and how well advice plays."""

import random
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from harness import Row, baseline, best_times, one_core, seconds

from dominolab import engine
from dominolab.engine.analysis.simulation import choose
from dominolab.solvers.runs.sampling import wilson_interval

RULES = engine.get_rules("partners")
dominoes = baseline("dominoes")
DEALS, SAMPLES = 1000, 16


def peer_value(position: engine.Position) -> int:
    hands = [dominoes.Hand([dominoes.Domino(*tile) for tile in hand]) for hand in position.hands]
    game = dominoes.Game.new()
    game.hands = hands
    game.valid_moves = tuple((tile, True) for tile in hands[0])
    game.skinny_board()
    return dominoes.search.alphabeta(game)[1]


def duel(number: int, side: int) -> int:
    """Return the advised side's margin in one deal, against laying the heaviest tile."""
    game, rng = engine.Game.dealt(RULES, number), random.Random(number)
    position = engine.position_of(game)
    while not position.result:
        move = choose(position, "heaviest", rng)
        if position.player % 2 == side and len(position.legal_moves()) > 1:
            move = engine.advise(game, samples=SAMPLES, seed=number).moves[0].move
        game, position = game.after([move]), position.play(move)
    return position.scores[side] - position.scores[1 - side]


def advice_row() -> Row:
    margins: list[int] = []

    def play() -> None:
        with ProcessPoolExecutor() as pool:
            for side in 0, 1:
                margins.extend(
                    pool.map(partial(duel, side=side), range(1, DEALS + 1), chunksize=25)
                )

    time, wins = seconds(play), sum(margin > 0 for margin in margins)
    low, high = wilson_interval(wins, len(margins))
    losses = sum(margin < 0 for margin in margins)
    task = (
        f"`advise` ({SAMPLES} samples, all cores) against the heaviest tile, {DEALS:,} deals from "
        f"both sides: wins {wins / len(margins):.1%} (95 % interval {low:.1%} to {high:.1%}), "
        f"loses {losses / len(margins):.1%}"
    )
    return Row(task, time)


def rows() -> Iterator[Row]:
    positions = [engine.position_of(engine.Game.dealt(RULES, number)) for number in range(1, 7)]
    values: dict[str, list] = {}
    with one_core():
        (ours,) = best_times(lambda: values.update(ours=[engine.solve(p).value for p in positions]))
        theirs = dominoes and seconds(
            lambda: values.update(theirs=list(map(peer_value, positions)))
        )
    assert values["ours"] == values.get("theirs", values["ours"])
    yield Row("Solve `partners` deals 1 to 6, every first move", ours, "`dominoes`", theirs, 1000)
    yield advice_row()
