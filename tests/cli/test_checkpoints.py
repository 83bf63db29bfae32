"""Resuming long runs, and refusing what is not the run's own checkpoint."""

import json
import re
import resource
import signal
import time
from contextlib import closing
from hashlib import sha256
from pathlib import Path

import pytest
from commands import GENERATORS, start

from dominolab.solvers import dominosa, solo1
from dominolab.solvers.runs import checkpoints

SURVEY = "solo1 survey --count 1000 --checkpoint run"

# As version 1 wrote them. These must open in every release.
STORED_SURVEY = """\
{"format": "dominolab-checkpoint", "version": 1, "run": {"command": "solo1 survey", "top": 6, \
"rows": 4, "first": 1, "count": 12, "list": true}}
[4, 6]
{"deals": 6, "wins": 2, "seconds": 100.5}
"""
STORED_PUZZLES = """\
{"format": "dominolab-checkpoint", "version": 1, "run": {"command": "dominosa generate", \
"difficulty": "basic", "board": {"cells": [[0, 0], [0, 1], [0, 2], [0, 3], [0, 4], [1, 0], [1, 1], \
[1, 2], [1, 3], [1, 4], [2, 0], [2, 1], [2, 2], [2, 3], [2, 4], [3, 0], [3, 1], [3, 2], [3, 3], \
[3, 4]]}, "count": 2, "seed": 1}}
{"puzzle": "3:20030023113201321123", "difficulty": "basic"}
{"next": 1, "made": 1}
"""


def signed(text):
    return text + json.dumps({"sha256": sha256(text.encode()).hexdigest()}) + "\n"


def state(path="run"):
    return json.loads(Path(path).read_text().splitlines()[-2])


def untimed(output):
    return re.sub(r'Time: .*|"seconds": [^,]+', "", output)


def wait_until(condition):
    for _ in range(3000):
        if condition():
            return
        time.sleep(0.01)
    pytest.fail("it never happened")


def test_a_stored_survey_goes_on(cli):
    Path("run").write_text(signed(STORED_SURVEY))
    *winners, totals = cli("solo1 survey --count 12 --list --json --checkpoint run").records
    assert [each["deal"] for each in winners] == [4, 6, 7, 11, 12]
    assert (totals["deals"], totals["wins"], totals["seconds"] >= 100.5) == (12, 5, True)


def test_stored_puzzles_go_on(cli):
    Path("run").write_text(signed(STORED_PUZZLES))
    made = cli("dominosa generate --top 3 --count 2 --json --checkpoint run").records
    assert made[0]["puzzle"] == "3:20030023113201321123"
    assert made[1:] == cli("dominosa generate --top 3 --count 2 --seed 1 --json").records[1:]


@pytest.mark.parametrize("command", GENERATORS)
def test_what_is_kept_prints_and_draws_as_it_did_when_fresh(cli, command):
    run = f"{command} --count 3 --seed 5"
    fresh = cli(f"{run} -o fresh.svg")
    assert cli(f"{run} --checkpoint run") == fresh
    assert cli(f"{run} --checkpoint run -o kept.svg --timeout 0") == fresh
    assert Path("kept.svg").read_bytes() == Path("fresh.svg").read_bytes()
    assert cli(f"{run} --json --checkpoint run") == cli(f"{run} --json")


@pytest.mark.parametrize("setter", [solo1, dominosa])
def test_a_run_that_is_stopped_again_and_again_gives_the_same(setter, tmp_path):
    whole, path = list(setter.generate_many(60, seed=3)), tmp_path / "run"
    for stop in (1, 2, 7, 30):
        puzzles = setter.generate_many(60, seed=3, jobs=2, checkpoint=path)
        assert [next(puzzles) for _ in range(stop)] == whole[:stop]
        puzzles.close()
        assert stop <= state(path)["made"] <= 60
    assert list(setter.generate_many(60, seed=3, jobs=1, checkpoint=path)) == whole


def test_a_run_without_a_seed_keeps_the_one_that_it_drew(cli):
    cli("dominosa generate --count 5 --checkpoint run --timeout 0")
    seed = json.loads(Path("run").read_text().splitlines()[0])["run"]["seed"]
    resumed = cli("dominosa generate --count 5 --checkpoint run")
    assert resumed == cli(f"dominosa generate --count 5 --seed {seed}")


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_a_killed_survey_loses_no_deal_and_counts_none_twice(cli, stop):
    """Its output is not read, so it can't get to the end before the signal."""
    command = "solo1 survey --count 300000 --list"
    with start(f"{command} --checkpoint run") as process:
        wait_until(lambda: Path("run").exists())
        process.stdout.readline()
        time.sleep(1.1 * checkpoints._INTERVAL * (stop == signal.SIGKILL))
        while stop == signal.SIGKILL and not state()["deals"]:
            assert process.stdout.readline()
        process.send_signal(stop)
        process.communicate()
    assert 0 < state()["deals"] < 300_000
    assert untimed(cli(f"{command} --checkpoint run").out) == untimed(cli(command).out)
    assert [path.name for path in Path().iterdir()] == ["run"]


def test_a_checkpoint_in_use_is_refused(cli):
    with closing(dominosa.generate_many(9, seed=1, checkpoint="run")) as running:
        next(running)
        assert "run is in use" in cli("dominosa generate --count 9 --checkpoint run").err
    assert cli("dominosa generate --count 9 --checkpoint run").code == 0


@pytest.mark.parametrize("name", ["notes/", "nowhere/../notes", "notes/.", ""])
def test_no_spelling_of_a_name_gets_another_file_overwritten(cli, name):
    Path("notes").write_text("precious")
    assert cli("solo1 survey --count 10 --checkpoint", name).code == 2
    assert Path("notes").read_text() == "precious"


def test_a_full_disk_keeps_the_last_good_state(cli):
    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))

    command = "solo1 survey --count 100000 --list"
    with start(f"{command} --checkpoint run", preexec_fn=small_disk) as process:
        error = process.communicate()[1].decode()
    assert (process.returncode, error) == (2, "dominolab: run: File too large\n")
    assert [path.name for path in Path().iterdir()] == ["run"]
    assert untimed(cli(f"{command} --checkpoint run").out) == untimed(cli(command).out)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("solo1 survey --count 1001", "count was 1000, and is now 1001"),
        ("solo1 survey --count 1000 --first 2", "first was 1"),
        ("solo1 survey --count 1000 --rows 5", "rows was 4"),
        ("solo1 survey --count 1000 --list", "list was False"),
        ("solo2 survey --count 1000", "command was 'solo1 survey'"),
        ("pips generate", "command was 'solo1 survey'"),
    ],
)
def test_the_checkpoint_of_another_run_is_refused_and_left(cli, command, cause):
    cli(SURVEY)
    before = Path("run").read_bytes()
    result = cli(f"{command} --checkpoint run")
    assert (result.code, result.out, Path("run").read_bytes()) == (2, "", before)
    assert f"is the checkpoint of a run with other settings ({cause}" in result.err


def test_any_damage_is_refused_and_left(cli):
    cli(SURVEY)
    good = Path("run").read_bytes()
    cuts = [good[:at] for at in range(0, len(good) - 1, 7)]
    flips = [good[:at] + b"#" + good[at + 1 :] for at in range(0, len(good), 5)]
    later = signed(STORED_SURVEY.replace('"version": 1', '"version": 2')).encode()
    for damaged in [*cuts, *flips, later, good * 2, b"my shopping list", b"[" * 100_000]:
        Path("run").write_bytes(damaged)
        result = cli(SURVEY)
        assert (result.code, result.out, result.err.count("\n")) == (2, "", 1)
        assert Path("run").read_bytes() == damaged


def test_a_checkpoint_survives_windows_line_ends(cli):
    first = cli(SURVEY)
    Path("run").write_bytes(b"\xef\xbb\xbf" + Path("run").read_bytes().replace(b"\n", b"\r\n"))
    assert cli(f"{SURVEY} --timeout 0") == first


@pytest.mark.parametrize("place", [".", "nowhere/run", "-", "a.svg"])
def test_a_checkpoint_needs_a_file_of_its_own(cli, place):
    result = cli("pips generate -o a.svg --checkpoint", place)
    assert (result.code, result.out, list(Path().iterdir())) == (2, "", [])
