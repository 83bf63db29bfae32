"""What only a real process shows: signals, pipes and start-up."""

import shlex
import signal
import subprocess
import sys

import pytest
from commands import COMMAND, VERBS, start


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_ends_a_run_quietly(jobs):
    with start(f"solo1 survey --count 1e15 --list --jobs {jobs}") as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        error = process.communicate(timeout=20)[1]
    assert (process.returncode, error.strip()) == (130, b"")


def test_a_closed_pipe_ends_a_run_quietly():
    with start("solo1 survey --count 1e15 --list") as process:
        assert process.stdout.readline() == b"4\n"
        process.stdout.close()
        assert (process.stderr.read(), process.wait(20)) == (b"", 141)


def test_solving_a_deal_loads_no_heavy_library():
    command = [sys.executable, "-X", "importtime", *COMMAND[1:], "solo1", "solve", "--deal", "4"]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = {line.split()[-1] for line in report.splitlines()}
    assert "click" in loaded
    assert not loaded & {"numpy", "rich", "networkx", "ortools"}


@pytest.mark.parametrize("name", VERBS)
def test_the_example_in_each_help_runs(cli, name):
    example = VERBS[name].epilog.splitlines()[-1]
    assert example.strip() in cli(f"{name} --help").out
    result = cli("", *shlex.split(example)[1:])
    assert (result.err, bool(result.out)) == ("", True)
