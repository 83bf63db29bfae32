"""Why a patience is lost: the games' own arguments, and the stuck tiles."""

import json
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from dominolab.app.patiences.verbs import session_on
from dominolab.app.play import help as advice
from dominolab.app.views import text_of
from dominolab.deals import turned_deal
from dominolab.drawing.shapes import HIGHLIGHT
from dominolab.errors import InputError
from dominolab.json_output import to_json
from dominolab.pictures import to_svg
from dominolab.puzzles import Fujisan, Solo1
from dominolab.puzzles.patiences.from_rules import position_type
from dominolab.puzzles.patiences.moves import lay_out
from dominolab.puzzles.patiences.rules import get_rules
from dominolab.search import Deadline
from dominolab.solvers.patiences import blind_hint, hint, solve
from dominolab.solvers.patiences.losses import reasons
from dominolab.solvers.patiences.state_search import new_kernel
from dominolab.tiles import full_set

ROWS = ["remove-between", "remove-alike", "remove-touching", "remove-between,remove-touching"]
ON_PAIRS = {"cells": [0, 0, 1], "redeals": [0, 0, 0, 1], "total": [6, 6, 8, "5,6", "5,7", "6,7,9"]}
VARIANTS = {
    "luzon": ON_PAIRS
    | {
        "piles": [2, 3, 4],
        "reserve": [0, 1, 2],
        "hand": [0, 0, 0, 1],
        "moves": ["remove-sum", "remove-sum,to-gap", "remove-sum,to-gap", "lay,to-gap"],
    },
    "polka-dots": ON_PAIRS | {"hand": [2, 3, 4], "refill": ["yes", "no"], "reserve": [0, 0, 1]},
    "stack": {"lines": [0, 1, 2, 3], "hand": [1, 1, 1, 2], "cells": [0, 0, 0, 1]},
    "castle-rock": {"moves": ROWS[:1] * 3 + ROWS, "row": [1, 3, "all"], "forced": ["yes", "no"]},
}


def deal(name, number, rules=""):
    return position_type(name).deal(number, rules=rules)


def random_games(seed, count):
    """Yield the positions of so many random games, each under other rules."""
    rng = Random(seed)
    for number in range(count):
        name = rng.choice(list(VARIANTS))
        choices = VARIANTS[name] | {"top": [3, 3, 4], "left": [0, 0, 0, 1, 2, 4]}
        changes = {key: rng.choice(values) for key, values in choices.items()}
        try:
            rules = get_rules(name, changes)
        except InputError:
            continue
        now = position_type(name)(rules, lay_out(rules, turned_deal(number, full_set(rules.top))))
        yield now
        while (moves := now.legal_moves()) and not (now := now.play(rng.choice(moves))).is_over:
            if rng.random() < 0.3:
                yield now


def test_no_argument_holds_where_a_win_is_left():
    used = Counter()
    for position in random_games(1, 300):
        is_won = new_kernel(position.rules, Deadline()).can_win(position.state)
        for name, text in reasons.attempts(position, None, study=True):
            assert not (text and is_won), (str(position), text)
            used[name] += bool(text)
    assert len(used) == 6 and min(used.values()) > 0, used


@pytest.mark.parametrize(
    ("name", "rules"),
    [("polka-dots", ""), ("polka-dots", "hand=4 left=20"), ("stack", ""), ("stack", "lines=5")],
)
def test_an_argument_explains_every_loss(name, rules):
    for number in range(40):
        position = deal(name, number, rules)
        is_won = new_kernel(position.rules, Deadline()).can_win(position.state)
        assert (reasons.argument(position, None) is None) == is_won


def test_the_checker_agrees_on_the_stuck_tiles():
    sizes = Counter()
    for position in random_games(2, 80):
        answer = solve(position)
        assert bool(answer.stuck) == (answer.status != "solved" and not position.rules.left)
        if answer.stuck and position.state.size <= 10:
            record = {"puzzle": str(position), "status": "impossible"}
            verdict = position.verify(json.dumps(record | {"stuck": to_json(answer.stuck)}))
            assert verdict.valid and not verdict.unchecked, (str(position), verdict)
            sizes[len(answer.stuck)] += 1
    assert sizes[1] > 20
    for rules in ("top=4", "top=4 forced=no"):
        answers = (solve(deal("castle-rock", number, rules)) for number in range(99))
        answer = next(each for each in answers if len(each.stuck or ()) > 1)
        assert answer.puzzle.verify(json.dumps(to_json(answer))).unchecked == ("reason",)


def test_the_stuck_tiles_of_solo1():
    answers = [solve(Solo1.deal(number)) for number in range(1, 301)]
    lost = [answer for answer in answers if answer.status == "impossible"]
    assert Counter(len(answer.stuck) for answer in lost) == {1: 139, 2: 63, 3: 3}
    for answer in (each for each in lost if len(each.stuck) == 3):
        assert Solo1.verify(json.dumps(to_json(answer))).unchecked == ("reason",)


@pytest.mark.parametrize(
    ("position", "reason"),
    [
        (Solo1.deal(5), "whenever 4-4 is free, the ends show only 0, 1, 2, 3, 5 or 6"),
        (Solo1.deal(1), "with 1-1 laid, whenever 4-6 is free, the ends show only 0, 2 or 3; with"),
        (deal("luzon", 1), "0-5 or 1-4, as their partners all lie beneath them"),
        (deal("luzon", 3), "whenever 0-1 is free, no other free tile has 11 pips"),
        (deal("luzon", 2, "total=10"), "pairs of 10 pips leave 8 tiles without a partner"),
        (deal("polka-dots", 1), "the 8 tiles up to 0-0 make only 1 pair, and the other 6"),
        (deal("stack", 1), "no end and no tile before 2-5 has a 2 or 5"),
        (deal("stack", 4), "the 6s need 2 new ends by 6-6, the 5s 1 by 5-5"),
        (deal("sultan", 2), "4-6 can never meet a partner, as an odd number of tiles lie between"),
        (deal("castle-rock", 6), "2-2 only ever has 3-3 before it and 0-2 after it"),
        (deal("castle-rock", 8, "forced=no"), "any 2 of 3-4, 0-5 and 2-6 can go, but not all 3"),
    ],
)
def test_the_wording(position, reason):
    answer, advised = solve(position), hint(position)
    assert reason in answer.reason and answer.stuck == advised.stuck
    assert "Every play leaves" in text_of(answer) and "Every play leaves" in text_of(advised)


@pytest.mark.parametrize(
    ("stuck", "fault"),
    [
        (["4-6"], 'some play takes all of "stuck": 4-6'),
        (["4-6", "1-1", "2-5"], '"stuck" is too long'),
        (["4-6", "1-1", "1-1"], '"stuck" is too long'),
        (["7-7"], "must list some of the tiles in play"),
        ([], "must list some of the tiles in play"),
    ],
)
def test_verify_refuses_other_stuck_tiles(stuck, fault):
    verdict = Solo1.verify(json.dumps(to_json(solve(Solo1.deal(1))) | {"stuck": stuck}))
    assert verdict.valid is False and fault in verdict.reason


def test_there_are_no_stuck_tiles_without_a_sure_answer():
    assert solve(Fujisan.deal(1)).stuck is None
    lost = solve(deal("sultan", 2, "left=2"))
    assert lost.status == "impossible" and lost.stuck is None
    lost = blind_hint(deal("polka-dots", 2))  # which must not tell the order of the stock
    assert lost.status == "impossible" and lost.stuck is None
    assert reasons.argument(deal("stack", 4).face_down(), None) is None


@pytest.mark.parametrize(
    "position", [Solo1.deal(5), Solo1.deal(5, rules="moves=lay,to-gap"), deal("luzon", 3)]
)
def test_the_stuck_tiles_are_marked(position):
    for result in solve(position), hint(position):
        marks = [to_svg(each).count(HIGHLIGHT) for each in (result, replace(result, stuck=None))]
        assert marks == [1, 0]
    (stage,) = advice.hint(session_on(position))
    assert stage.marked == (f"tile {result.stuck[0]}",) and "Whenever" in stage.lines[-1]
