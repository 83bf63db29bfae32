"""A match against the computer: it is fair, repeats, and leaves a valid record."""

from dataclasses import replace

import pytest

from dominolab.app.calling import call
from dominolab.app.games import commentary
from dominolab.app.games.opponent.contest import NEXT, Contest
from dominolab.app.games.opponent.roster import OPPONENTS, opponents_for
from dominolab.app.games.opponent.strengths import STRATEGY_NAMES
from dominolab.app.games.reviews import reviewable, worded_review
from dominolab.app.play import help as advice
from dominolab.app.play.gestures import offers_of
from dominolab.app.play.opening import open_session
from dominolab.app.play.scene import scene_of, target_key
from dominolab.engine import STRATEGIES, FairReview, Game, Judged, game_names, get_rules, verify
from dominolab.errors import DominoError, InputError
from dominolab.search import Status

PLAYED = [name for name in game_names() if opponents_for(get_rules(name))]


def opened(game, opponent="club", seed=1, **options):
    (result,) = call("game", "play", game, {"opponent": opponent, "seed": seed, **options})
    return result.value.position


def to_my_turn(contest):
    while contest.reply:
        contest = contest.play(contest.reply)
    return contest


def to_round_end(contest, choose=lambda contest: contest.legal_moves()[0]):
    while not (contest := to_my_turn(contest)).now.result:
        contest = contest.play(choose(contest))
    return contest


@pytest.mark.parametrize("name", PLAYED)
def test_each_game_is_played_told_and_recorded(name):
    contest = to_my_turn(opened(name, "beginner", seat=1))
    scene, shared = scene_of(contest, True), scene_of(contest.now, True)
    assert set(map(target_key, scene.targets())) == set(map(target_key, shared.targets()))
    assert contest.now.result or list(offers_of(contest, scene))
    contest = to_round_end(contest)
    assert (
        commentary.turns(contest) and commentary.outcome(contest) and scene_of(contest, True).panels
    )
    contest = contest if contest.is_over else to_my_turn(contest.play(NEXT))
    report = verify(Game.parse(str(contest.game)))
    assert (report.valid, report.scores) == (True, contest.totals)


@pytest.mark.parametrize("name", ["dominican", "muggins", "fives-and-threes"])
def test_a_match_is_played_to_its_end_and_can_be_taken_up_again(name):
    contest = to_round_end(opened(name))
    resumed = opened(str(contest.game))
    assert resumed.play(NEXT).now == contest.play(NEXT).now
    while not contest.is_over:
        contest = to_round_end(contest.play(NEXT))
    report = verify(Game.parse(str(contest.game)))
    assert report.valid and report.over
    assert (0 in report.winners) == commentary.has_won(contest)
    assert " the match: " in commentary.outcome(contest)[-1]
    assert contest.legal_moves() == []


def test_the_computer_gets_only_its_own_view(monkeypatch):
    views = []
    monkeypatch.setitem(OPPONENTS, "club", lambda view: views.append(view) or view.moves[0])
    to_round_end(opened("partners", seat=2))
    assert {view.seat for view in views} == {0, 1, 3}
    for view in views:
        for position in (view.position, *(before for before, _ in view.history)):
            assert not any(any(hand) for s, hand in enumerate(position.hands) if s != view.seat)
        assert view.position.totals == (0, 0, 0, 0)


def test_hint_scene_and_refusals_do_not_depend_on_the_hidden_hands():
    game = Game.dealt(get_rules("partners"), 1)
    own, a, b, c = game.rounds[0].hands
    shown = []
    for hands in (own, a, b, c), (own, c, a, b):
        dealt = replace(game, rounds=(replace(game.rounds[0], hands=hands),))
        contest = Contest.against(dealt, "expert", 0, 1)
        with pytest.raises(DominoError) as refused:
            contest.play(str(a[0]))
        shown.append((contest.hint(), scene_of(contest, True), str(refused.value)))
    assert shown[0] == shown[1]


def test_replaying_the_moves_needs_no_thought(monkeypatch):
    contest = to_round_end(opened("partners"))
    assert to_round_end(opened("partners")).game == contest.game
    monkeypatch.setitem(OPPONENTS, "club", None)
    made = contest.game.rounds[0].moves
    session, _ = open_session("game", "partners", {"opponent": "club", "seed": 1}, made)
    assert (session.position.game, session.position.totals) == (contest.game, contest.totals)


def test_a_turn_is_told_with_its_points_but_not_the_tiles_that_another_drew():
    record = """game: all-fives
        seat 0: 6-6 0-0 0-1 0-2 0-3 0-4 0-5
        seat 1: 1-1 1-2 1-3 1-4 1-5 2-2 2-3
        stock: 2-4 3-6 0-6 1-6 2-5 2-6 3-3 3-4 3-5 4-4 4-5 4-6 5-5 5-6
        moves: 6-6, draw, draw, 3-6 on 6"""
    assert [turn.words for turn in commentary.turns(opened(record))] == [
        "You lay 6-6.",
        "Seat 1 draws 2 tiles and lays 3-6 on 6: 15 points.",
    ]
    assert commentary.turns(opened(record, seat=1))[1].words.startswith("You draw 2-4 3-6 and lay")


@pytest.mark.parametrize("name", ["draw", "fortress"])
def test_a_hint_is_a_legal_move_with_its_targets(name):
    session, _ = open_session("game", name, {"opponent": "beginner", "seed": 1})
    while session.position.reply:
        session.play(session.position.reply)
    (stage,) = advice.hint(session)
    assert stage.marked and stage.moves[0] in session.position.legal_moves()


def test_the_review_gives_margins_and_counts_only_clear_mistakes():
    def told(verdict):
        choice = Judged(1, "0-1", "9-9", 4.26, 1.5, verdict, False)
        review = FairReview(Status.SOLVED, 0, (choice,), 4.26, 1.5, 200)
        return worded_review(review)

    spared, blamed = told("close"), told("mistake")
    assert spared.summary == "No clear mistake in 1 choice."
    assert blamed.summary == "1 mistake in 1 choice, which cost 4.3 points, give or take 1.5."
    assert blamed.choices[0].words == "A mistake: 9-9 was better by 4.3 points, give or take 1.5."


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        ("concentration", {"opponent": "random"}, "face down"),
        ("speed", {"opponent": "beginner"}, "every race"),
        ("fortress", {"opponent": "expert"}, "may be beginner"),
        ("draw", {"seat": 2}, "the seat"),
        ("draw", {"opponent": "none", "seat": 1}, "choose an opponent"),
        ("game: draw\nmoves: 6-6", {"opponent": "club"}, "every tile"),
    ],
)
def test_what_cannot_be_played_is_refused(game, options, cause):
    with pytest.raises(InputError, match=cause):
        list(call("game", "play", game, options))


def test_the_tiles_left_give_the_hands_for_a_review():
    end = to_round_end(opened("partners"))
    kept = replace(end.game.rounds[0], hands=None, stock=None)
    assert reviewable(replace(end.game, rounds=(kept,)), 1)[1] == []
    game, seats = reviewable(replace(end.game, rounds=(replace(kept, leftover=end.now.hands),)), 1)
    assert seats == [0, 1, 2, 3]
    assert list(map(set, game.rounds[0].hands)) == list(map(set, end.game.rounds[0].hands))


def test_the_options_name_every_strategy():
    assert tuple(STRATEGIES) == STRATEGY_NAMES


def test_a_refusal_addresses_the_person_and_carries_the_seat():
    contest = to_my_turn(opened("partners", seat=1))
    with pytest.raises(DominoError, match="you can't pass, since you can lay") as refused:
        contest.play("pass")
    assert refused.value.seat == 1
