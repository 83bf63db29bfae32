"""How well the strategies play `partners` on paired deals, and how long they and advice take."""

import random
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor

from harness import Row, baseline, one_core, seconds

from dominolab import engine
from dominolab.engine.analysis.weights import weigh
from dominolab.engine.records.replay import history_of
from dominolab.search import Deadline

PARTNERS = engine.get_rules("partners")
PEER_START, PEER_SAMPLES = 8, 16  # one sample of an opening takes it ten seconds
dominoes = baseline("dominoes")


def solver(view: engine.View) -> object:
    """Play as `advise` says after solving 16 deals, which is the peer's method from move 1 on."""
    return view.moves[0] if len(view.moves) == 1 else weigh(view, 16, 1000, Deadline()).ranked()[0]


def probabilistic_alphabeta(view: engine.View) -> object:
    """Play as the player of that name in `dominoes`, and the heaviest tile until it starts."""
    if len(view.moves) == 1 or len(view.history) < PEER_START:
        return engine.STRATEGIES["heaviest"](view)
    random.seed(view.rng.random())
    unseen = iter(view.position.unseen())
    game = dominoes.Game.new()
    # It reads only the sizes of the other hands, so the unseen tiles may lie anywhere.
    game.hands = [
        dominoes.Hand([dominoes.Domino(*(tile or next(unseen))) for tile in hand])
        for hand in view.position.hands
    ]
    for (_, move), event in zip(view.history, view.events, strict=True):
        if move.tile:
            tile, board = dominoes.Domino(*move.tile), game.board
            left = not board or board.left_end() == move.on
            board.add(tile, left)
        game.moves.append((tile, left) if move.tile else None)
        assert event.seat == (len(game.moves) - 1) % 4
    ends = game.board.left_end(), game.board.right_end()
    options = {(dominoes.Domino(*move.tile), move.on == ends[0]): move for move in view.moves}
    game.turn, game.valid_moves = view.seat, tuple(options)
    dominoes.players.probabilistic_alphabeta(sample_size=PEER_SAMPLES)(game)
    return options[game.valid_moves[0]]


def duel(first: object, second: object, deals: int, words: str = "") -> Row:
    found = []
    with ProcessPoolExecutor() as pool:
        options = {"strategies": [first, second], "paired": True, "seed": 1, "jobs": pool}
        time = seconds(lambda: found.append(engine.simulate(PARTNERS, deals, **options)))
    (stats,) = found
    (low, high), (won, lost) = stats.intervals[0], stats.rates
    task = (
        f"`{first}` against {words or f'`{second}`'}, {deals:,} paired deals, all cores: wins "
        f"{won:.1%} ({low:.1%} to {high:.1%}), loses {lost:.1%}"
    )
    return Row(task, time)


def slowest_rows() -> Iterator[Row]:
    """Time the first choice and a middle one of a round in each line game, with its largest set."""
    times = {"expert": [], "advise": []}
    for name in engine.game_names():
        if (rules := engine.get_rules(name)).kind != "line":
            continue
        game = next(engine.play_games(engine.get_rules(name, top=max(rules.tops)), seed=1))
        (played,), history = game.rounds, history_of(game)[0]
        choices = [at for at, (now, _) in enumerate(history) if len(now.legal_moves()) > 1]
        for at in choices[:: len(choices) // 2 + 1]:
            dealt = engine.Round(played.hands, played.stock, moves=played.moves[:at])
            cut = engine.Game(game.rules, (dealt,))
            view = engine.View.of(cut, seed=1)
            times["expert"].append(seconds(lambda view=view: engine.STRATEGIES["expert"](view)))
            times["advise"].append(seconds(lambda cut=cut: engine.advise(cut, seed=1)))
    for name, target in ("expert", 0.25), ("advise", 2):
        task = f"`{name}`, the slowest of {len(times[name])} choices in all line games"
        yield Row(task, max(times[name]), target=target)


def rows() -> Iterator[Row]:
    with one_core():
        yield from slowest_rows()
    yield duel("club", "heaviest", 100_000)
    yield duel("expert", "heaviest", 500)
    yield duel("expert", solver, 300, "solving 16 sampled deals for each move")
    if dominoes:
        words = f"`probabilistic_alphabeta` of `dominoes` ({PEER_SAMPLES} samples, from move 9)"
        yield duel("expert", probabilistic_alphabeta, 100, words)
