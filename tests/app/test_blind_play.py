"""No help uses a face-down stock until the game is lost, and then a player may look back."""

from dataclasses import replace
from fractions import Fraction
from functools import cache
from random import Random

import pytest

from dominolab import InputError, Tile
from dominolab.app.catalogue import get_kind
from dominolab.app.play import help as advice
from dominolab.app.play.opening import open_session
from dominolab.app.play.scene import scene_of
from dominolab.puzzles import Solo2
from dominolab.puzzles.patiences import position_type
from dominolab.solvers import patiences, solo2

STOCK_GAMES = ["polka-dots", "castle-rock", "stack"]
DEALS = [
    *(position_type(name).deal(3, top=4) for name in STOCK_GAMES),
    Solo2.deal(3439).after(solo2.solve(Solo2.deal(3439)).moves[:11]),
    Solo2.deal(5, top=4, hand=3, refill=True).before_first_choice(),
]


def shuffled(puzzle):
    def mixed(tiles):
        return tuple(Random(1).sample(tiles, len(tiles)))

    if isinstance(puzzle, Solo2):
        return replace(puzzle, tiles=puzzle.hand + mixed(puzzle.tiles[len(puzzle.hand) :]))
    return replace(puzzle, state=puzzle.state._replace(stock=mixed(puzzle.state.stock)))


@pytest.mark.parametrize("deal", DEALS, ids=lambda deal: deal.name)
@pytest.mark.usefixtures("rough_hints")
def test_shuffling_the_stock_changes_nothing_that_the_player_is_told(cli, monkeypatch, deal):
    monkeypatch.setattr("dominolab.solvers.patiences.blind_hints._EXACT_EFFORT", 1000)

    hidden = deal.tiles[-1] if isinstance(deal, Solo2) else deal.state.stock[0].tile

    def told(puzzle):
        text = str(puzzle)
        session, _ = open_session(deal.name, text, {})
        assert not (session.warns or session.can_judge)
        return (
            cli(f"{deal.name} hint --json", text),
            cli(f"{deal.name} play", text, stdin=f"h\nc\nb\n{hidden}\n"),
            [ask(session) for ask in (advice.check, advice.hint, advice.next_step)],
            scene_of(session.position, True),
        )

    assert told(deal) == told(shuffled(deal))
    assert scene_of(deal, True).has_secrets
    assert deal.name == "solo2" or not get_kind(deal.name).book


def test_solo2_looks_at_the_stock_only_when_told_to(cli):
    assert "about 1 in 1,299" in cli("solo2 hint --deal 3439").out
    assert "for certain" in cli("solo2 hint --deal 3439 --peek").out
    assert "stock" not in cli("solo2 hint --deal 3439 --json").record["puzzle"]


@pytest.mark.parametrize("refill", [False, True])
def test_a_blind_hint_blames_no_move_for_a_bad_draw(refill):
    blamed = 0
    for number in range(60):
        start = position = Solo2.deal(number, top=4, hand=4, refill=refill)
        moves = []
        while legal := position.legal_moves():
            moves.append(Random(number).choice(legal))
            position = position.play(moves[-1])
        if position.unseen and (mistake := solo2.blind_hint(start, moves).mistake):
            blamed += 1
            assert moves[mistake.number - 1] == mistake.move not in mistake.better
            assert start.after(moves[: mistake.number - 1]).unseen == position.unseen
    assert bool(blamed) != refill


@cache
def plain_chance(hand, unseen, ends):
    """Return the chance of best blind play with refill."""
    chances = [Fraction(not hand)]
    for tile in hand:
        for on, other in (ends, ends[::-1]):
            if on in tile:
                after, rest = Tile.of(tile.other(on), other), hand - {tile}
                draws = [plain_chance(rest | {new}, unseen - {new}, after) for new in unseen]
                chances.append(
                    sum(draws) / len(draws) if draws else plain_chance(rest, unseen, after)
                )
    return max(chances)


def test_blind_chances_with_refill_agree_with_a_plain_search():
    for fresh in solo2.generate_many(8, top=4, hand=3, refill=True, seed=1):
        now = fresh.puzzle.after(solo2.solve(fresh.puzzle).moves[:6])
        hint = solo2.blind_hint(now)
        assert not hint.samples and hint.moves[0] in now.legal_moves()
        assert hint.chance == plain_chance(frozenset(now.hand), frozenset(now.unseen), now.ends)


@pytest.mark.parametrize("name", STOCK_GAMES)
def test_looking_back_returns_to_the_last_position_that_could_be_won(cli, name):
    outcomes = set()
    for number in range(25):
        session, _ = open_session(name, None, {"deal": number, "top": 4})
        while legal := session.position.legal_moves():
            session.play(str(legal[-1]))
        if session.position.is_over:
            continue
        assert advice.check(session).offers_look_back
        won = [patiences.solve(each).status == "solved" for each in session.history]
        back = advice.look_back(session).back
        assert back == (won.count(False) if won[0] else 0)
        typed = "\n".join([*session.moves, "b"])
        screen = cli(f"{name} play --deal {number} --top 4", stdin=typed).out
        assert "Type b to look" in screen
        assert f"You made {len(session.moves) - back} move" in screen
        assert ("lost it." if back else "could not be won from the start") in screen
        outcomes.add(bool(back))
    assert outcomes == {False, name != "polka-dots"}


def test_there_is_no_looking_back_while_a_game_may_be_won():
    session, _ = open_session("solo2", None, {"deal": 3439})
    with pytest.raises(InputError, match="once it is lost"):
        advice.look_back(session)
    session.play("2-5")
    assert advice.hint(session)[0].offers_look_back
    assert advice.look_back(session).back == 1


def test_a_concentration_hint_knows_only_the_tiles_that_were_turned(cli):
    layout = "0-0 2-2 / 1-2 0-1 / 0-2 1-1\nturned: r1c1"
    assert (
        cli("concentration hint --json", layout).record["chance"]
        == (cli("concentration hint --json", "0-0 ? / ? ? / ? ?").record["chance"])
    )
    first, second = (cli(f"concentration hint --json --deal {number}") for number in (1, 2))
    assert first == second and first.code == 0
