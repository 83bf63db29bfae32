"""The benchmarks' baselines give our answers, and a run says what it missed. Nothing is timed."""

import os
import shutil
from random import Random

import bench_graphs
import bench_patiences
import pytest
from baselines import chains
from harness import Row, c_baseline, race
from run import print_table

from dominolab import full_set
from dominolab.solvers import solo1


@pytest.mark.skipif(os.name != "posix" or not shutil.which("cc"), reason="needs a C compiler")
def test_plain_c_wins_as_many_deals():
    with c_baseline("solo1") as plain:
        assert plain(1000) == solo1.survey(1, 1000, jobs=1).wins
    with c_baseline("patiences") as plain:
        for game in bench_patiences.DEALS:
            assert plain(game, 1000) == bench_patiences.wins(game, 1000)


def test_the_exhaustive_chain_is_as_long():
    for hand in (Random(seed).sample(full_set(9), 13) for seed in range(20)):
        assert chains.longest(hand, 9) == bench_graphs.longest(hand, 9)


def test_sides_that_disagree_stop_the_run():
    with pytest.raises(AssertionError, match="disagree"):
        race(lambda: 1, lambda: 2)


def test_misses_are_listed_under_the_table(capsys):
    met = [Row("quick", 1, target=2), Row("ahead", 1, "C", 9, 5), Row("alone", 9, "C", None, 5)]
    print_table("Part", [*met, Row("slow", 3, target=2), Row("close", 1, "C", 4, 5)])
    table, missed = capsys.readouterr().out.split("Missed:")
    assert "| close | 1 s | C: 4 s | 4× |" in table
    assert missed.strip().splitlines() == [
        "- slow: 3 s, for a target of 2 s",
        "- close: 4× beside C, for a target of 5×",
    ]
