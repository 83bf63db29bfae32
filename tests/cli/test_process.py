"""What only a real process shows: signals, pipes and start-up."""

import os
import shlex
import signal
import subprocess
import sys

import pytest
from commands import COMMAND, start
from extremes import ENDLESS

from dominolab import __version__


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


def test_the_version(cli):
    assert cli("--version") == (0, f"dominolab {__version__}\n", "")


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("so", "plain,solo1 plain,solo2"),
        ("solo1 su", "plain,survey"),
        ("solo1 survey --ch", "plain,--checkpoint"),
        ("pips generate --difficulty h", "plain,hard"),
        ("pips solve exa", "file,exa"),
        ("book -o a", "file,a"),
        ("game rules all-f", "plain,all-fives"),
    ],
)
def test_the_shell_completes(typed, offered):
    words = {"COMP_WORDS": f"dominolab {typed}", "COMP_CWORD": str(len(typed.split()))}
    with start("", env=os.environ | words | {"_DOMINOLAB_COMPLETE": "bash_complete"}) as process:
        assert process.stdout.read().decode().split() == offered.split()


def test_a_batch_on_a_pipe_is_answered_as_it_comes():
    with start("chain count - --json", stdin=subprocess.PIPE, bufsize=0) as process:
        for puzzle, answer in [
            ("1-2", b'{"solutions": 2, "lines": 2}\n'),
            ("x", b'{"error"'),
            ("1-1", b'{"solutions"'),
        ]:
            process.stdin.write(f'{{"puzzle": "{puzzle}"}}\n'.encode())
            assert process.stdout.readline().startswith(answer)
        process.stdin.close()
        assert process.wait() == 2


@pytest.mark.parametrize("command", ENDLESS)
def test_an_endless_search_obeys_its_timeout(cli, command):
    assert cli("", *shlex.split(command), "--timeout", 0.05).code == 3
