"""Every kind can be played by its gestures, and its help leads to a win."""

import random
import shlex

import pytest

from dominolab.app.catalogue import SUMMARIES, get_kind
from dominolab.app.games.words.positions import in_play
from dominolab.app.play import help as advice
from dominolab.app.play.gestures import offers_of
from dominolab.app.play.opening import open_session
from dominolab.app.play.scene import scene_of, target_key
from dominolab.search import Status

GAMES = get_kind("game").parameters("play")["game"].option.names
OPENINGS = [(kind, None) for kind in SUMMARIES] + [("game", name) for name in GAMES]
SMALL = "3:20030023113201321123"


@pytest.mark.parametrize(("kind", "name"), OPENINGS)
@pytest.mark.usefixtures("rough_hints")
def test_gestures_are_clear_and_make_legal_moves(kind, name):
    session, _ = open_session(kind, name, {"seed": 2})
    chance = random.Random(1)
    for turn in range(8):
        scene = scene_of(session.position, turn % 2 == 0)
        if session.position.is_over or not (offers := list(offers_of(session.position, scene))):
            break
        meanings = {}
        for offer in offers:
            assert offer.gestures
            for gesture in offer.gestures:
                meanings.setdefault((offer.pencil, *gesture), set()).add(offer.moves)
        assert not [key for key in meanings for cut in range(len(key)) if key[:cut] in meanings]
        assert name == "fortress" or all(len(moves) == 1 for moves in meanings.values())
        if kind != "concentration":  # which turns two tiles by two moves
            seen = in_play(session.position) if name == "concentration" else session.position
            legal = {(str(move),) for move in seen.legal_moves()}
            assert legal <= {offer.moves for offer in offers}
        for move in chance.choice(offers).moves:
            session.play(move)
    again, _ = open_session(kind, session.text, {}, session.moves)
    assert scene_of(again.position, True) == scene_of(session.position, True)
    assert again.text == session.text
    shown = set(map(target_key, scene_of(session.position, False).targets()))
    for stage in advice.hint(session):
        assert stage.lines
        assert {*stage.marked, *stage.wrong} <= shown


@pytest.mark.parametrize("kind", SUMMARIES)
@pytest.mark.usefixtures("rough_hints")
def test_the_steps_of_a_solution_win_the_example(kind):
    words = shlex.split(get_kind(kind).verbs["play"].example)
    name = None if words[0].startswith("--") else words.pop(0)
    given = zip(words[::2], words[1::2], strict=True)
    options = {flag[2:]: int(value) if value.isdecimal() else value for flag, value in given}
    session, _ = open_session(kind, name, options)
    while (session.can_judge or len(session.moves) < 4) and (
        moves := advice.next_step(session).moves
    ):
        for move in moves:
            session.play(move)
    assert session.moves
    assert session.position.is_over or not session.can_judge


@pytest.mark.parametrize(
    ("kind", "text"),
    [("dominosa", "011/001"), ("squared", "double-two"), ("pips", "##/##; 1-2 3-4")],
)
def test_steps_go_on_where_nothing_is_forced(kind, text):
    session, _ = open_session(kind, text, {})
    while moves := advice.next_step(session).moves:
        for move in moves:
            session.play(move)
    assert session.position.is_over


def test_a_hint_keeps_its_move_for_the_last_stage():
    look, why, move = advice.hint(open_session("dominosa", SMALL, {})[0])
    assert "r3c5-r4c5" not in " ".join(look.lines + why.lines)
    assert len(look.marked) > 2
    assert (look.moves, why.moves, move.moves) == ((), (), ("r3c5-r4c5",))


def test_a_check_marks_only_the_wrong_tile():
    found = advice.check(open_session("dominosa", SMALL, {}, ["r3c5-r4c5", "r2c2-r2c3"])[0])
    assert (found.status, found.wrong) == (Status.IMPOSSIBLE, ("r2c2", "r2c3"))


def test_a_check_finds_the_move_that_lost():
    moves = ["1-2", "2-3", "3-4"]
    found = advice.check(open_session("chain", "1-2 2-2 2-3 3-4", {}, moves)[0])
    assert (found.back, found.wrong) == (2, ("laid tile 2-3",))


@pytest.mark.parametrize(("kind", "seen"), [("concentration", 0), ("solo2", 6), ("game", 7)])
def test_hidden_tiles_are_in_no_target(kind, seen):
    scene = scene_of(open_session(kind, None, {"seed": 1})[0].position, True)
    assert len({target.tile for target in scene.targets()} - {None}) == seen
    assert scene.has_secrets


def test_a_session_does_not_depend_on_those_opened_before():
    text = open_session("dominosa", SMALL, {})[0].text
    for moves in (["r1c1-r1c2", "r2c1-r2c2"], ["r1c1-r1c2", "r3c1-r3c2"], ["r4c1-r4c2"]):
        session, _ = open_session("dominosa", text, {}, moves)
        assert session.history == open_session("dominosa", SMALL, {}, moves)[0].history
        session.play("r1c4-r1c5")
