"""The line games' core: random rounds beside the PyPI package `dominoes`, and the exact search
beside that package's and beside a plain alpha-beta on the referee's own moves."""

import random
from collections.abc import Iterator

from harness import Row, baseline, best_times, one_core, seconds

from dominolab import engine
from dominolab.engine.analysis.search import PlainSearch, Search
from dominolab.engine.records.replay import history_of
from dominolab.errors import SearchLimit
from dominolab.search import Deadline

PARTNERS = engine.get_rules("partners")
ROUNDS = 10_000
dominoes = baseline("dominoes")


def opening(name: str, number: int) -> engine.Position:
    return engine.position_of(engine.Game.dealt(engine.get_rules(name), number))


def peer_rounds() -> None:
    for _ in range(ROUNDS):
        game = dominoes.Game.new()
        while game.result is None:
            game.make_move(*random.choice(game.valid_moves))


def peer_value(position: engine.Position) -> int:
    hands = [dominoes.Hand([dominoes.Domino(*tile) for tile in hand]) for hand in position.hands]
    game = dominoes.Game.new()
    game.hands = hands
    game.valid_moves = tuple((tile, True) for tile in hands[0])
    game.skinny_board()
    return dominoes.search.alphabeta(game)[1]


def partners_row() -> Row:
    positions, values = [opening("partners", number) for number in range(1, 7)], {}
    (ours,) = best_times(lambda: values.update(ours=[engine.solve(p).value for p in positions]))
    theirs = dominoes and seconds(lambda: values.update(theirs=list(map(peer_value, positions))))
    assert values["ours"] == values.get("theirs", values["ours"])
    return Row("Solve `partners` deals 1 to 6, every first move", ours, "`dominoes`", theirs, 1000)


def search_times(name: str) -> tuple[float, float]:
    """Return our time and the plain search's for a late position of a random round: the first,
    going back from the end, that takes the plain search half a second, or the hardest of 20."""
    hardest = 1.0, 0.0
    for game in engine.play_games(engine.get_rules(name), 20, seed=1):
        for position, _ in reversed(history_of(game)[0]):
            plain, values = PlainSearch(position.player, Deadline(10)), {}
            try:
                theirs = seconds(lambda p=position, s=plain, v=values: v.update(s.values(p)))
            except SearchLimit:
                break
            if theirs > hardest[1]:

                def solve(position=position, values=values) -> None:
                    assert (
                        Search.of(position, position.player, Deadline()).values(position) == values
                    )

                hardest = best_times(solve)[0], theirs
            if theirs > 0.5:
                return hardest
    return hardest


def search_rows() -> Iterator[Row]:
    names = [name for name in engine.game_names() if engine.get_rules(name).kind == "line"]
    times = {name: search_times(name) for name in names}
    ranked = sorted(names, key=lambda name: times[name][1] / times[name][0])
    for words, name in (
        ("least", ranked[0]),
        ("next", ranked[1]),
        ("median", ranked[len(names) // 2]),
    ):
        task = f"Solve a late position: the {words} gain of {len(names)} line games, `{name}`"
        yield Row(task, times[name][0], "alpha-beta in Python", times[name][1], 100)


def rows() -> Iterator[Row]:
    with one_core():
        own, peer = best_times(
            lambda: engine.simulate(PARTNERS, ROUNDS, jobs=1), dominoes and peer_rounds, rounds=3
        )
        yield Row(f"{ROUNDS:,} random `partners` rounds", own, "`dominoes`", peer, 200)
        yield partners_row()
        yield from search_rows()
        for name, target in ("all-fives", 2), ("sebastopol", None):
            times = [seconds(lambda p=opening(name, n): engine.solve(p)) for n in range(1, 11)]  # noqa: B008
            task = f"Solve `{name}` deals 1 to 10, the slowest (median {sorted(times)[5]:.2f} s)"
            yield Row(task, max(times), target=target)
