"""What a newcomer is told: hints that keep the answer back, and the way to the right command."""

import io
import sys

import pytest

from dominolab.app.play import help as advice
from dominolab.app.play.opening import open_session
from dominolab.cli.root import run

BOARD = "aa/b#; a=3, b>4; 1-5 2-2"


def test_hints_at_a_terminal_come_in_stages(cli, capsys, monkeypatch):
    assert "Lay " in cli("pips play", BOARD, stdin="h\n").out
    monkeypatch.setattr(sys, "stdin", typed := io.StringIO("h\nh\nh\n1-5 at r1c1-r2c1\nh\n"))
    typed.isatty = lambda: True
    run(["pips", "play", BOARD])
    _, look, why, move, _, afresh, _ = capsys.readouterr().out.split("\n> ")
    assert "hint 1 of 3" in look and "hint 2 of 3" in why and "hint 1 of 3" in afresh
    assert "Lay " in move and "Lay " not in look + why + afresh


def test_the_page_says_why_a_pips_tile_is_wrong():
    session = open_session("pips", "aabb; a: 3, b: 7; 1-2 3-4", {})[0]
    session.play("2-1 at r1c2-r1c3")
    told, why = advice.check(session).lines
    assert "lift the" in told and "at r1c2-r1c3" in told and "no neighbour left" in why


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("solo solve", "Did you mean solo1 or solo2?"),
        ("castlerock", "Did you mean castle-rock?"),
        ("solve pips", "The puzzle comes first"),
        ("pips hints", "Did you mean hint?"),
        ("fujisan odds", "generate, survey and play."),
    ],
)
def test_an_unknown_command_gets_advice(cli, words, said):
    refused = cli(words)
    assert refused.code == 2 and said in refused.err
