import os
import pickle
import signal
import time
from functools import partial

import pytest
from commands import GENERATORS

from dominolab.solvers.runs import workers
from dominolab.solvers.runs.workers import Workers, local_workers


@pytest.fixture
def at_once(monkeypatch):
    monkeypatch.setattr(workers, "SHORT", 0)


def test_a_short_run_starts_no_process(monkeypatch):
    monkeypatch.setattr(workers, "SHORT", 1000)
    with local_workers(2) as pool:
        assert pool.submit(os.getpid).result() == os.getpid()


def test_a_thread_takes_over_from_a_killed_process():
    with Workers(1) as pool:
        other = pool.submit(os.getpid).result()
        assert other != os.getpid()
        os.kill(other, signal.SIGKILL)
        assert pool.submit(os.getpid).result() == os.getpid()


def test_an_error_in_a_process_is_raised_here():
    with Workers(1) as pool, pytest.raises(ZeroDivisionError):
        pool.submit(divmod, 1, 0).result()


@pytest.mark.parametrize("command", GENERATORS[1::3])
def test_processes_make_what_one_thread_makes(cli, at_once, command):
    run = f"{command} --count 5 --seed 1"
    assert cli(f"{run} --jobs 2") == cli(f"{run} --jobs 1")


def test_a_process_ends_with_its_sender_even_in_mid_task():
    with workers._start() as process:
        pickle.dump(partial(time.sleep, 1000), process.stdin)
        process.stdin.close()
        assert process.wait(60) == 0
