"""Long runs on a real Dask cluster, whose processes listen on the loopback address only."""

import json
import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest
from commands import GENERATORS, start

from dominolab.solvers import cluster, solo1

pytest.importorskip("distributed")
pytestmark = pytest.mark.xdist_group("cluster")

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


@pytest.mark.parametrize("command", GENERATORS)
def test_every_generator_makes_the_same_as_on_one_core(cli, dask, command):
    run = f"{command} --count 3 --seed 2 --json"
    assert cli(f"{run} --scheduler {dask.address}") == cli(f"{run} --jobs 1")


def test_a_lost_scheduler_ends_as_unknown_with_its_totals_kept(cli, tmp_path):
    run = "solo1 survey --count 1e12 --list --json"
    with Cluster(tmp_path) as doomed:
        doomed.worker()
        with start(f"{run} --checkpoint run --scheduler {doomed.address}") as process:
            assert process.stdout.readline() == b'{"deal": 4}\n'
            doomed.scheduler.kill()
            last, error = process.stdout.readlines()[-1], process.stderr.read()
    totals = json.loads(last)
    assert (process.returncode, error, totals["status"]) == (3, b"", "unknown")
    assert totals["wins"] == solo1.survey(1, totals["deals"]).wins
    assert cli(f"{run} --checkpoint run --timeout 0").records[-1]["wins"] == totals["wins"]


def test_a_wrong_address_gets_one_line(cli):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        nobody = f"127.0.0.1:{closed.getsockname()[1]}"
        for address, cause in [(nobody, "no scheduler answers"), ("a b", "expected an address")]:
            with start(f"solo1 survey --timeout 0.5 --scheduler '{address}'") as process:
                error = process.communicate()[1].decode()
            assert (process.returncode, cause in error, error.count("\n")) == (2, True, 1)
