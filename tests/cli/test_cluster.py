"""Long runs on a real Dask cluster, whose processes listen on the loopback address only."""

import os
import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import pytest
from commands import GENERATORS, start

from dominolab.solvers import cluster, solo1

pytest.importorskip("distributed")

MANUAL = Path(__file__).parents[2] / "docs" / "long-runs.md"
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


class Cluster(ExitStack):
    def __init__(self, folder):
        super().__init__()
        self._folder = folder
        self.scheduler, line = self._start(b"Scheduler at:", "scheduler", "--port", "0")
        self.address = line.split()[-1].decode()

    def worker(self):
        options = [self.address, "--nthreads", "1", "--no-nanny", "--local-directory", "."]
        return self._start(b"Registered to:", "worker", *options)[0]

    def _start(self, ready, *arguments):
        command = [sys.executable, "-m", "dask", *arguments, *LOOPBACK]
        pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, "pipesize": 2**20}
        process = self.enter_context(subprocess.Popen(command, cwd=self._folder, **pipes))
        self.callback(process.kill)
        return process, next(line for line in process.stderr if ready in line)


@pytest.fixture(scope="module")
def dask(tmp_path_factory):
    with Cluster(tmp_path_factory.mktemp("dask")) as running:
        running.worker()
        yield running


def test_a_survey_outlives_a_worker_that_is_killed_midway(dask):
    victim, deals = dask.worker(), 2_000_000

    def kill(done):
        if done > 100_000 and victim.poll() is None:
            assert done < deals
            victim.kill()
            victim.wait()

    with cluster(dask.address) as workers:
        far = solo1.survey(1, deals, jobs=workers, on_progress=kill)
    assert victim.poll() is not None
    assert (far.status, far.deals, far.wins) == ("solved", deals, solo1.survey(1, deals).wins)


@pytest.mark.parametrize(("name", "wins"), [("luzon", 439), ("sultan", 5)])
def test_a_patience_is_surveyed_on_the_cluster(cli, dask, name, wins):
    assert (
        cli(f"{name} survey --count 1000 --json --scheduler {dask.address}").record["wins"] == wins
    )


@pytest.mark.parametrize("command", GENERATORS)
def test_every_generator_makes_the_same_as_on_one_core(cli, dask, command):
    run = f"{command} --count 3 --seed 2 --json"
    assert cli(f"{run} --scheduler {dask.address}") == cli(f"{run} --jobs 1")


@pytest.mark.parametrize("idle", [0, 0.5])
def test_a_run_whose_scheduler_is_lost_goes_on_from_its_checkpoint(tmp_path, idle):
    def kill(done):
        if doomed.scheduler.poll() is None:
            time.sleep(idle)  # the work in flight gets done, so only later work can fail
            doomed.scheduler.kill()
            doomed.scheduler.wait()
            time.sleep(idle)

    run = partial(solo1.survey, 1, 300_000, checkpoint=tmp_path / "run")
    with Cluster(tmp_path) as doomed:
        doomed.worker()
        with cluster(doomed.address) as workers:
            cut_short = run(jobs=workers, on_progress=kill)
    assert (cut_short.status, "workers were lost" in cut_short.reason) == ("unknown", True)
    assert cut_short.wins == solo1.survey(1, cut_short.deals).wins
    assert run().wins == solo1.survey(1, 300_000).wins


def test_the_commands_in_the_manual(cli):
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = str(free.getsockname()[1])
    text = MANUAL.read_text("utf-8").replace("10.0.0.1", "127.0.0.1").replace("8786", port)
    *servers, survey = re.findall(r"(?m)^(?:dask|dominolab) [^#\n]+", text.replace("auto", "1"))
    with ExitStack() as running:
        for server in servers:
            command = [sys.executable, "-m", *server.split(), *LOOPBACK]
            process = subprocess.Popen(command, stderr=subprocess.DEVNULL, start_new_session=True)
            running.enter_context(process)
            running.callback(os.killpg, process.pid, signal.SIGKILL)
        result = cli(survey.removeprefix("dominolab").replace("1e10", "1e6"))
    assert (len(servers), result.code, "340,106 can be won" in result.out) == (2, 0, True)


def test_a_wrong_address_gets_one_line(cli):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        nobody = f"127.0.0.1:{closed.getsockname()[1]}"
        for address, cause in [(nobody, "no scheduler answers"), ("a b", "expected an address")]:
            with start(f"solo1 survey --timeout 0.5 --scheduler '{address}'") as process:
                error = process.communicate()[1].decode()
            assert (process.returncode, cause in error, error.count("\n")) == (2, True, 1)
