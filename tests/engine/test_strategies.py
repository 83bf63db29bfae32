"""Views, the built-in and users' own strategies, paired deals, and advice when time is short."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from dominolab import IllegalSolution, InputError, engine
from dominolab.engine import STRATEGIES, Game, Round, View, get_rules
from dominolab.engine.analysis import strategies
from dominolab.engine.records.replay import history_of


@pytest.fixture(autouse=True)
def quick_expert(monkeypatch):
    monkeypatch.setattr(strategies, "EXPERT_STEPS", 60_000)


def choices(name, seed):
    """The records of a random round, each cut off where the mover has a choice."""
    game = next(engine.play_games(get_rules(name), seed=seed))
    (played,) = game.rounds
    for at, (now, _) in enumerate(history_of(game)[0]):
        if len(now.legal_moves()) > 1:
            yield replace(game, rounds=(replace(played, moves=played.moves[:at], scores=None),))


def rearranged(game, rng):
    """The record with the tiles that the mover can't see in other places, if the moves allow."""
    (played,), view = game.rounds, View.of(game)
    hidden = view.position.unseen()
    for _ in range(200):
        a, b = rng.sample(hidden, 2)
        piles = [[{a: b, b: a}.get(t, t) for t in pile] for pile in (*played.hands, played.stock)]
        other = replace(game, rounds=(replace(played, hands=piles[:-1], stock=piles[-1]),))
        report = engine.verify(other, strict=False)
        is_other = report.valid and set(report.position.hands[view.seat - 1]) != set(
            engine.position_of(game).hands[view.seat - 1]
        )
        if is_other and report.steps == engine.verify(game).steps:
            return other
    return None


@pytest.mark.parametrize("name", ["partners", "draw", "all-fives", "mexican-train", "cuban"])
def test_no_strategy_sees_the_hidden_tiles(name):
    compared = 0
    for game in list(choices(name, 4))[:4]:
        if other := rearranged(game, Random(1)):
            assert View.of(game) == View.of(other)
            for strategy in STRATEGIES.values():
                assert strategy(View.of(game, seed=1)) == strategy(View.of(other, seed=1))
            compared += 1
    assert compared > 1


def test_a_view_hides_what_the_others_drew():
    game = Game.parse("game: draw\nseat 0: 6-6 0-0 0-1 0-2 0-3 0-4 0-5\nmoves: 6-6, drew 3-6, 3-6")
    assert [str(move) for _, move in View.of(game, 0).history] == ["6-6", "draw", "3-6 on 6"]
    assert [event.drawn for event in View.of(game, 0).events] == [0, 1, 0]
    with pytest.raises(InputError, match="seat 1 is not to move"):
        STRATEGIES["expert"](View.of(game, 1))


@pytest.mark.parametrize(("first", "least"), [("club", 0.55), ("expert", 0.65)])
def test_the_better_players_beat_the_heaviest_tile(first, least):
    count = 2000 if first == "club" else 50
    stats = engine.simulate("partners", count, strategies=[first, "heaviest"], paired=True, seed=1)
    assert (stats.games, stats.deals, stats.strategies) == (2 * count, count, (first, "heaviest"))
    assert stats.rates[0] > least
    assert sum(stats.wins) + stats.ties == stats.games


@pytest.mark.parametrize(("total", "move"), [(59, "5-5"), (58, "3-6"), (60, "1-4")])
def test_the_expert_plays_for_the_match(total, move):
    """5-5 scores 2, 3-6 scores 3 and 1-4 scores 1, and exactly 61 wins."""
    game = replace(Game.dealt(get_rules("fives-and-threes"), 0), totals=(total, 0))
    assert str(STRATEGIES["expert"](View.of(game, seed=1))) == move


def lightest(view):
    assert all(tile is None for tile in view.position.stock)
    assert [any(hand) for hand in view.position.hands].count(True) == 1
    return min(view.moves, key=lambda move: move.tile.pips if move.tile else 99)


def test_a_strategy_is_any_function_of_a_view():
    options = {"strategies": [lightest, "heaviest"], "paired": True, "seed": 1}
    stats = engine.simulate("draw", 150, **options)
    assert stats.strategies == ("lightest", "heaviest")
    assert stats.intervals[0][0] < stats.rates[0] < stats.intervals[0][1]
    first, second = engine.play_games("draw", 1, **options)
    assert first.rounds[0].hands == second.rounds[0].hands
    assert engine.verify(first).valid


def test_an_illegal_choice_is_named():
    with pytest.raises(IllegalSolution, match="seat 0's strategy chose pass: seat 0 must lead"):
        engine.simulate("partners", 1, strategies=[lambda view: "pass"])


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("partners", {"strategies": "club", "paired": True}, "at least two"),
        ("fortress", {"strategies": "expert"}, "only the games with a line"),
        ("partners", {"strategies": "wizard"}, "random"),
    ],
)
def test_what_cant_be_simulated(name, options, message):
    with pytest.raises(InputError, match=message):
        engine.simulate(name, 1, **options)


@pytest.mark.parametrize("matches", [False, True])
@pytest.mark.parametrize("players", ["club,random", "expert,greedy"])
def test_the_statistics_are_those_of_the_records_on_any_number_of_jobs(players, matches):
    rules, count = get_rules("dominican", {"target": 40}), 4
    options = {"strategies": players, "matches": matches, "paired": True, "seed": 3}
    stats = engine.simulate(rules, count, jobs=1, **options)
    assert stats == engine.simulate(rules, count, jobs=3, **options)
    reports = list(map(engine.verify, engine.play_games(rules, count, **options)))
    assert all(report.valid and report.over for report in reports)
    assert stats.wins[0] == sum(at % 2 in each.winners for at, each in enumerate(reports))
    assert stats.means[0] == sum(each.scores[at % 2] for at, each in enumerate(reports)) / 8


def test_a_paired_interval_holds_the_true_rate_as_often_as_it_says():
    options = {"strategies": "heaviest,random", "paired": True, "jobs": 1}
    truth = engine.simulate("block", 200_000, seed=0, **options).rates[0]
    runs = [engine.simulate("block", 200, seed=seed, **options) for seed in range(1, 401)]
    assert 365 <= sum(low < truth < high for low, high in (run.intervals[0] for run in runs)) <= 394


def test_short_of_time_advice_is_shallower_and_says_so():
    game = Game.dealt(get_rules("all-fives", top=9), 1)
    advice = engine.advise(game, samples=10, seed=1)
    assert (advice.status, advice.shallow, advice.samples) == ("solved", True, 10)
    assert "played them out" in advice.reason
    assert len(advice.moves) == 7
    assert all(a.expected >= b.expected for a, b in pairwise(advice.moves))
    assert not engine.advise(list(choices("partners", 1))[-1], samples=10).shallow


def test_after_many_draws_the_chances_are_estimated():
    game = list(choices("mexican-train", 5))[-1]
    advice, now = engine.advise(game, samples=2, seed=1), engine.position_of(game)
    assert advice.estimated
    other = 1 - now.player
    assert sum(each[other] for each in advice.chances.values()) == len(now.hands[other])


def test_a_fair_review_needs_only_the_one_hand():
    game = next(engine.play_games("partners", seed=2))
    (played,) = game.rounds
    alone = Game(game.rules, (Round((None, played.hands[1], None, None), moves=played.moves),))
    review = engine.fair_review(game, seat=1, samples=40, seed=1)
    assert review == engine.fair_review(alone, samples=40, seed=1)
    history = history_of(game)[0]
    numbers = [
        n for n, (now, _) in enumerate(history, 1) if now.player == 1 and now.legal_moves()[1:]
    ]
    assert [each.move for each in review.choices] == numbers
    for each in review.choices:
        assert (each.verdict == "mistake") == (each.lost > each.margin)
    with pytest.raises(InputError, match="--seat"):
        engine.fair_review(game)


def test_a_fair_review_forgives_what_could_not_be_known():
    """The expert's moves are often wrong with all hands open, but seldom by what it knew."""
    open_mistakes = fair_mistakes = 0
    for game in engine.play_games("block", 15, strategies="expert", seed=1):
        open_mistakes += sum(each.seat == 0 for each in engine.review(game).mistakes)
        review = engine.fair_review(game, seat=0, samples=30, seed=1)
        fair_mistakes += sum(each.verdict == "mistake" for each in review.choices)
    assert fair_mistakes < open_mistakes


def test_a_review_blames_a_random_player_and_not_the_expert(monkeypatch):
    monkeypatch.undo()

    def verdicts(strategy, count):
        games = engine.play_games("partners", count, strategies=["random", strategy], seed=1)
        reviews = (engine.fair_review(game, seat=1, samples=60, seed=1) for game in games)
        return {c.verdict for review in reviews for c in review.choices if not c.disputed}

    assert "mistake" in verdicts("random", 3)
    assert "mistake" not in verdicts("expert", 2)
