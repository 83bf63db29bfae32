"""Playing against the computer at the keyboard."""

import io
import sys

from dominolab.cli.root import run

PLAY = "game play block --seed 1 --opponent club"


def test_a_round_is_played_reviewed_and_saved(cli):
    command = f"{PLAY} --rule rounds=1"
    out = cli(command, stdin="record\n" + "1\n" * 7 + "review\nsave Ours.txt\nsave no/x\n").out
    before, _, after = out.partition(" the game.")
    assert "comes after the round" in before and "Seat 1 lays" in before
    assert "choice" in after and "no such file" in after
    assert cli("game verify Ours.txt --json").record["over"]
    assert cli("game review Ours.txt --seat 0 --samples 2").code == 0


def test_undo_goes_back_to_the_last_choice_and_the_replies_repeat(cli):
    command = "game play partners --seed 1 --opponent expert"
    _, moved, undone, again, _, redone, _ = cli(command, stdin="1\nu\n1\nu\nredo\n").out.split("> ")
    assert moved == again and moved.endswith(redone.lstrip())
    assert "(empty)" in undone and "Your partner" in moved and "holds" not in moved


def test_help_states_the_house_rules(cli):
    for opponent in "club", "none":
        out = cli(f"game play draw --rule target=77 --opponent {opponent}", stdin="help\n").out
        assert "77" in out.partition("> ")[2]


def test_only_a_terminal_gets_an_opponent_unasked(cli, capsys, monkeypatch):
    assert "is to move" in cli("game play block --seed 1").out
    for game, said in ("block", "club plays the rest"), ("fortress", "is to move"):
        monkeypatch.setattr(sys, "stdin", typed := io.StringIO("q\n"))
        typed.isatty = lambda: True
        assert run(["game", "play", game]) == 0
        assert said in capsys.readouterr().out


def test_house_rules_may_stand_for_the_name(cli, tmp_path):
    (tmp_path / "ours.toml").write_text('# Ours\nbase = "draw"\ntarget = 77\n')
    played, expected = (
        cli(f"game play {rules} --seed 1 --opponent club", stdin="rules\n")
        for rules in ("ours.toml", "--game ours.toml")
    )
    assert played == expected and "77" in played.out
    assert "not both" in cli("game play ours.toml --game block").err
    (tmp_path / "ours.toml").write_text("base = draw")
    assert "ours.toml: the house rules are not valid TOML" in cli("game play ours.toml").err


def test_saving_replaces_only_its_own_file_unasked(cli, tmp_path):
    (tmp_path / "ours.toml").write_text('base = "draw"\n')
    out = cli(PLAY, stdin="save ours.toml\nsave new.txt\n1\nsave ./new.txt\n").out
    assert (tmp_path / "ours.toml").read_text() == 'base = "draw"\n'
    assert out.count("already a file") == 1 and out.count("with every hand.") == 2


def test_a_terminal_is_asked_before_a_file_is_replaced(monkeypatch, tmp_path):
    (file := tmp_path / "kept.txt").write_text("kept")
    for answer, is_kept in ("no", True), ("yes", False):
        monkeypatch.setattr(sys, "stdin", typed := io.StringIO(f"save {file}\n{answer}\n"))
        typed.isatty = lambda: True
        assert run(PLAY.split()) == 0
        assert (file.read_text() == "kept") == is_kept
