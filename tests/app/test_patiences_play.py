"""Playing the patiences whose rules are data."""

import pytest

from dominolab.app.calling import call
from dominolab.app.play.gestures import offers_of
from dominolab.app.play.opening import open_session
from dominolab.app.play.scene import scene_of, target_key
from dominolab.errors import IllegalSolution
from dominolab.puzzles.patiences import position_type


def gestures(kind, text):
    position = open_session(kind, text, {})[0].position
    scene = scene_of(position, True)
    offers = {each.moves[0]: each.gestures for each in offers_of(position, scene)}
    return offers, set(map(target_key, scene.targets()))


def test_the_middle_tile_asks_whether_all_three_go():
    offers, _ = gestures("castle-rock", "row: 3-3 1-3 3-5\nstock: 0-0")
    assert offers == {
        "remove 1-3": [("tile 1-3", "Remove this one")],
        "remove 1-3 3-3 3-5": [("tile 1-3", "Remove all three")],
    }


def test_a_tile_is_laid_by_a_tap_on_its_end():
    offers, shown = gestures("stack", str(position_type("stack").deal(7)))
    assert ("open 4",) in offers["2-4 on 4"]
    assert "open 4" in shown


def test_an_empty_pile_is_a_target():
    offers, shown = gestures("luzon", "0-0 6-6\n-\n-\n-\n-\nreserve:")
    (gesture,) = offers["move 6-6"]
    assert len(gesture) == 2
    assert {*gesture} <= shown


def test_a_stuck_game_says_so(cli):
    screen = cli("castle-rock play", "row: 0-0 1-1 2-2\nstock:", stdin="q").out
    assert "No move can be made, with 3 tiles left." in screen


@pytest.mark.parametrize("name", ["polka-dots", "castle-rock", "stack"])
@pytest.mark.usefixtures("rough_hints")
def test_the_hint_command_sees_the_stock_only_when_told_to(name):
    def hint(**options):
        (result,) = call(name, "hint", None, {"deal": 11, **options})
        return result.value

    assert hint().puzzle.blind
    assert 0 < hint().chance < 1
    assert hint(peek=True).status == "solved"
    assert not hint(peek=True).puzzle.blind


def test_the_instructions_follow_changed_rules(cli):
    assert "empty pile" in cli("luzon play --deal 2").out
    assert "empty pile" not in cli("luzon play --deal 2 --rule moves=remove-sum").out
    changed = cli("castle-rock play --deal 2 --rule moves=remove-alike").out
    assert "the two tiles" in changed and "'draw'" in changed and "all three" not in changed


@pytest.mark.parametrize(
    ("kind", "move", "why"),
    [
        ("luzon", "0-6 5-5", "the two have 16 pips, not 12"),
        ("luzon", "3-6 0-3", "3-6 is not free, as its pile ends in 0-6"),
        ("luzon", "06 33 03 36", "put commas between the moves"),
        ("luzon", "0-6", "tiles go in pairs of 12 pips"),
        ("luzon", "7-7 0-6", "7-7 is not in play"),
        ("luzon", "draw", "there is no stock"),
        ("polka-dots", "draw", "the hand is filled for you"),
        ("castle-rock", "draw", "only when no other move"),
        ("castle-rock", "3-6", "3-6 is still in the stock"),
        ("castle-rock", "0-4", "if its two neighbours share a number"),
    ],
)
def test_an_illegal_move_is_told_why(kind, move, why):
    with pytest.raises(IllegalSolution, match=f"is no legal move: .*{why}"):
        position_type(kind).deal(4).read_move(move)


def test_a_text_of_moves_may_leave_out_forced_draws(cli):
    short, full = (
        cli("castle-rock hint --deal 4 --peek --moves", moves)
        for moves in ("24, 36, 05", "24, draw, d, 36, 05")
    )
    assert short == full and "Move 5, remove 0-5, lost it." in short.out
    with pytest.raises(IllegalSolution, match="move 2"):
        position_type("castle-rock").deal(4).after(["2-4", "3-6"])
