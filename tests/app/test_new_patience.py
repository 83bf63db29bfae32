"""A patience from data is its table and nothing else, and no other command reads the tables."""

import json
import subprocess
import sys
import tomllib

import pytest

from dominolab.app.catalogue import SUMMARIES, get_kind
from dominolab.app.play import help as advice
from dominolab.app.play.opening import open_session
from dominolab.app.play.scene import scene_of
from dominolab.puzzles.patiences.rules import games

TABLE = """
title = "Sixes"
summary = "clear three piles in pairs of 6 pips"
words = "Remove two free tiles whose pips add up to 6."
top = 3
piles = 3
reserve = 2
moves = ["remove-sum"]
"""
ADDED = f"""import sys, tomllib
from dominolab.puzzles.patiences.rules import games
games()["sixes"] = tomllib.loads({TABLE!r})
from dominolab.cli.root import run
sys.exit(run(sys.argv[1:]))"""


@pytest.fixture
def sixes(monkeypatch):
    monkeypatch.setitem(games(), "sixes", tomllib.loads(TABLE))


@pytest.mark.usefixtures("sixes")
def test_a_new_table_has_every_verb(cli):
    assert SUMMARIES["sixes"] == "Patience: clear three piles in pairs of 6 pips."
    assert "sixes" in cli("--help").out
    made = cli("sixes generate --seed 1 --json").record
    deal = f"--deal {made['deal']}"
    answer = cli(f"sixes solve {deal} --json -o answer.svg").record
    said = {
        "generate": cli("sixes generate --seed 1").out.startswith(f"# Deal {made['deal']}, "),
        "solve": (answer["status"], answer["unplayed"]) == ("solved", []),
        "verify": all(cli("sixes verify", json.dumps(each)).code == 0 for each in (made, answer)),
        "show": "reserve:" in cli(f"sixes show {deal}").out,
        "hint": answer["moves"][0] in cli(f"sixes hint {deal} --json").record["moves"],
        "count": cli(f"sixes count {deal} --json").record["chance"] == made["chance"],
        "survey": 0 < cli("sixes survey --count 100 --jobs 1 --json").record["wins"] < 100,
        "odds": "Open play" in cli("sixes odds --count 100 --jobs 1").out,
        "rules": "add up to 6." in cli("sixes rules").out,
        "play": "Well done" in cli(f"sixes play {deal}", stdin="\n".join(answer["moves"])).out,
    }
    assert said == dict.fromkeys(get_kind("sixes").verbs, True)
    lost = next(n for n in range(100) if cli(f"sixes solve --deal {n} --proof lost.json").code)
    assert cli(f"sixes verify --deal {lost} lost.json").code == 0
    session, _ = open_session("sixes", None, {"deal": made["deal"]})
    assert scene_of(session.position, False).targets() and advice.hint(session)[-1].moves


def test_a_new_table_stands_in_a_book(tmp_path):
    book = ["book", "--mix", "1 sixes easy", "--jobs", "1", "-o", tmp_path / "sixes.pdf"]
    subprocess.run([sys.executable, "-c", ADDED, *book], check=True)
    assert (tmp_path / "sixes.pdf").read_bytes().startswith(b"%PDF")


def test_another_command_does_not_read_the_tables():
    code = "import sys, dominolab.cli.root as r; r.run(sys.argv[1:]); print(*sys.modules)"
    command = [sys.executable, "-c", code, "solo1", "solve", "--deal", "4"]
    loaded = subprocess.check_output(command, text=True).split()
    assert "tomllib" not in loaded
