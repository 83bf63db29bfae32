import os
import time
from itertools import count, islice
from operator import call
from queue import SimpleQueue

import pytest

from dominolab.solvers.runs import batches
from dominolab.solvers.runs.batches import map_in_order


@pytest.fixture(autouse=True)
def at_once(monkeypatch):
    monkeypatch.setattr(batches, "SHORT", 0)


@pytest.mark.parametrize("jobs", [1, 3])
@pytest.mark.parametrize("size", [0, 1, 2, 20_000])
def test_the_results_are_those_of_map(size, jobs):
    assert list(map_in_order(hex, range(size), jobs)) == list(map(hex, range(size)))


def test_only_a_long_batch_starts_processes(monkeypatch):
    first, *rest = map_in_order(call, [os.getpid] * 9, 2)
    assert first == os.getpid() and first not in rest
    for process in rest:
        with pytest.raises(ProcessLookupError):
            os.kill(process, 0)
    monkeypatch.setattr(batches, "SHORT", 1000)
    assert set(map_in_order(call, [os.getpid] * 9, 2)) == {os.getpid()}


def test_a_result_does_not_wait_for_the_next_item():
    pipe = SimpleQueue()
    results = map_in_order(hex, iter(pipe.get, None), 2)
    for number in range(30):
        pipe.put(number)
        assert next(results) == hex(number)
    pipe.put(None)
    assert list(results) == []


def test_endless_input_is_read_only_a_little_ahead():
    numbers = count()
    assert len(list(islice(map_in_order(hex, numbers, 2), 30_000))) == 30_000
    assert next(numbers) < 30_000 + 11 * batches._READ_AHEAD


@pytest.mark.parametrize("in_the_items", [True, False])
def test_an_error_comes_after_the_results_before_it(in_the_items):
    texts, results = [*map(str, range(500)), "five hundred", "501"], []
    with pytest.raises(ValueError, match="five hundred"):
        for each in map_in_order(int, map(int, texts) if in_the_items else texts, 2):
            results.append(each)
    assert results == list(range(500))


def test_closing_abandons_the_work_in_hand():
    results = map_in_order(time.sleep, [0, 0, 1000, 1000, 1000], 2)
    assert list(islice(results, 2)) == [None, None]
    results.close()
