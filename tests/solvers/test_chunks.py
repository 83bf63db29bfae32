import signal
import time
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from multiprocessing import get_context

import pytest

from dominolab import InputError, SearchLimit
from dominolab.search import Deadline
from dominolab.solvers import solo1
from dominolab.solvers.runs import chunks
from dominolab.solvers.runs.chunks import run_chunks
from dominolab.solvers.runs.interrupts import ctrl_c_held
from dominolab.solvers.runs.workers import Workers

SpawnedPool = partial(ProcessPoolExecutor, mp_context=get_context("spawn"))


def total(chunk, deadline):
    return sum(chunk)


class Silent:
    """An executor whose workers never answer."""

    def submit(self, *arguments):
        return Future()


class Broken:
    def submit(self, *arguments):
        raise OSError("the line is down\nand here is a traceback")


@pytest.mark.parametrize("jobs", [1, 3, "executor"])
@pytest.mark.parametrize("span", [range(0), range(5, 6), range(7, 300_000)])
def test_the_chunks_cover_the_span_once_and_in_order(span, jobs):
    with ThreadPoolExecutor(2) as pool:
        done = list(run_chunks(total, span, pool if jobs == "executor" else jobs, Deadline()))
    assert [number for chunk, _ in done for number in chunk] == list(span)
    assert all(result == sum(chunk) for chunk, result in done)


def test_chunks_that_finish_out_of_order_are_given_in_order():
    def first_is_slow(chunk, deadline):
        time.sleep(0.05 * (chunk.start == 0))
        return chunk.start

    starts = [start for _, start in run_chunks(first_is_slow, range(50), 4, Deadline())]
    assert starts == sorted(starts)


def test_workers_that_never_answer_run_into_the_timeout():
    survey = solo1.survey(1, 1000, jobs=Silent(), timeout=0.05)
    assert (survey.status, survey.deals) == ("unknown", 0)


def test_a_failing_executor_leaves_the_answer_unknown():
    with pytest.raises(SearchLimit, match=r"lost or failed \(the line is down\)$"):
        next(solo1.generate_many(2, jobs=Broken()))


def test_dask_giving_up_on_a_chunk_is_named():
    scheduler = pytest.importorskip("distributed.scheduler")

    class Deadly:
        def submit(self, *arguments):
            future = Future()
            future.set_exception(scheduler.KilledWorker("chunk", None, allowed_failures=3))
            return future

    reason = solo1.survey(1, 1000, jobs=Deadly()).reason
    assert reason == "4 workers were lost on one chunk, so Dask gave up on it"


@pytest.mark.parametrize("executor", [ThreadPoolExecutor, Workers, SpawnedPool])
def test_a_bug_in_the_work_is_raised_as_it_is(executor):
    with executor(2) as pool, pytest.raises(TypeError, match="unsupported operand"):
        list(run_chunks(divmod, range(5), pool, Deadline()))


def test_a_worker_of_another_release_is_refused():
    with pytest.raises(InputError, match="a worker has dominolab"):
        chunks._timed(total, range(3), Deadline(), "0.0.0")


def test_ctrl_c_waits_for_the_end_of_a_block_that_holds_locks():
    steps, usual = [], signal.getsignal(signal.SIGINT)
    with pytest.raises(KeyboardInterrupt), ctrl_c_held():
        signal.raise_signal(signal.SIGINT)
        steps.append("released")
    assert (steps, signal.getsignal(signal.SIGINT)) == (["released"], usual)


def test_ctrl_c_inside_a_future_does_not_leave_its_lock_held():
    class Pressed(Future):
        def exception(self, timeout=None):
            self._condition.acquire()
            signal.raise_signal(signal.SIGINT)
            self._condition.release()

    future = Pressed()
    with pytest.raises(KeyboardInterrupt):
        chunks._is_done(future, 0)
    assert not future._condition._is_owned()
