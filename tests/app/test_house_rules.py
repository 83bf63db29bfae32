"""Free cells, redeals and several totals, in text and at the table."""

from random import Random

import pytest

from dominolab.app.play.gestures import offers_of
from dominolab.app.play.scene import scene_of, target_key
from dominolab.app.views import text_of
from dominolab.errors import IllegalSolution, InputError
from dominolab.puzzles.patiences import position_type

VARIANTS = [
    ("luzon", "top=4 cells=2 redeals=1 total=6,8 piles=3"),
    ("polka-dots", "top=4 hand=3 redeals=2 cells=1"),
    ("polka-dots", "top=4 hand=4 redeals=2 refill=no total=7,8,9"),
    ("stack", "top=4 lines=0 piles=2 depth=3 moves=lay,to-gap cells=1 redeals=3"),
    ("stack", "top=4 lines=3 redeals=2"),
]


@pytest.mark.parametrize(("name", "rules"), VARIANTS)
def test_every_position_reads_back_and_every_move_can_be_typed_and_tapped(name, rules):
    kind, choose, actions = position_type(name), Random(1).choice, set()
    for number in range(3):
        start = position = kind.deal(number, rules=rules)
        played = []
        while moves := position.legal_moves():
            assert [position.read_move(str(move)) for move in moves] == moves
            scene = scene_of(position, True)
            taps = [each for offer in offers_of(position, scene) for each in offer.gestures]
            assert not [tap for tap in taps if tap[:-1] in taps or taps.count(tap) > 1]
            shown = {"Redeal", "Start the line", *map(target_key, scene.targets())}
            assert all(step in shown or step.startswith("On ") for tap in taps for step in tap)
            played.append(choose(moves))
            position = position.play(played[-1])
            assert kind.parse(str(position)) == kind.parse(text_of(position)) == position
            assert kind.parse(str(position.face_down())) == position.face_down()
        assert kind.parse("\n".join(map(str, [start, "moves:", *played]))) == position
        actions |= {move.action for move in played}
    assert "redeal" in actions and ("park" in actions) == ("cells" in rules)


def test_a_proof_tells_positions_apart_by_their_cells_and_redeals(cli, tmp_path):
    proof = str(tmp_path / "proof.json")
    rules = "--top 3 --rule hand=2 --rule cells=1 --rule redeals=1 --rule total=5,8"
    cli(f"polka-dots solve --deal 1 {rules} --proof", proof)
    assert "can't be won" in cli("polka-dots verify", proof).out


@pytest.mark.parametrize(
    ("rules", "moves", "why"),
    [
        ("total=10,12", "0-6 5-5", "16 pips, not 10 or 12"),
        ("", "park 0-6", "has no cells"),
        ("cells=1", "0-6", "write 'park 0-6'"),
        ("cells=1", "park 0-6, park 3-3", "no cell is empty"),
        ("cells=2", "park 0-6, park 0-6", "from the end of a pile or from the hand"),
        ("", "redeal", "has no redeal"),
        ("redeals=1", "redeal", "only when no other move"),
        ("redeals=1 total=99", "redeal, redeal", "no redeal is left"),
    ],
)
def test_an_illegal_move_is_told_why(rules, moves, why):
    with pytest.raises(IllegalSolution, match=why):
        position_type("luzon").deal(4, rules=rules).after(moves)


@pytest.mark.parametrize(
    ("text", "rules", "message"),
    [
        ("hand: 0-0\ncells: 2-2\nstock:", "", "has no cells"),
        ("hand:\ncells: 0-0 2-2\nstock:", "cells=1", "cells hold at most 1 tile, not 2"),
        ("hand: 0-0\nstock:\nwaste: 2-2", "redeals=1", "after 'redealt:'"),
        ("hand: 0-0\nstock:\nwaste: 2-2", "", "has no waste"),
        ("hand:\nstock:\nwaste: 0-0\nredealt: 1", "redeals=1", "while there is a waste"),
        ("hand: 0-0\nstock: 2-2\nredealt: 2", "redeals=1", "allow 1 redeal, not 2"),
        ("hand: 0-1\nstock: 1-1 0-2 1-2", "total=3,5", "play can't have taken"),
    ],
)
def test_a_position_that_the_rules_do_not_allow_is_refused(text, rules, message):
    with pytest.raises(InputError, match=message):
        position_type("polka-dots").parse(f"{text}\nrules: top=2 hand=1 {rules}")


@pytest.mark.parametrize(
    ("ends", "gone", "message"),
    [
        ("0 1 4 4", "0-1 2-2", "at most 0 ends of 4, and 'ends:' has 2"),
        ("0 0 0 1", "0-1 0-0 2-2", "no line with these ends can hold 2-2"),
    ],
)
def test_ends_must_be_those_of_the_laid_tiles(ends, gone, message):
    with pytest.raises(InputError, match=message):
        position_type("stack").parse(
            f"ends: {ends}\nhand: 5-6\nstock: ?\ngone: {gone}\nrules: lines=2"
        )
