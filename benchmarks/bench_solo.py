"""The Solo games, beside a memoised depth-first search in C."""

import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor, wait
from functools import partial
from pathlib import Path
from unittest.mock import patch

from harness import Row, best_times, c_baseline, one_core, output, race

from dominolab.deals import cut
from dominolab.puzzles import Solo1, Solo2
from dominolab.search import Deadline
from dominolab.solvers import solo1, solo2
from dominolab.solvers.solo import _solo1_survey as solo1_survey
from dominolab.tiles import full_set

DEALS = 1_000_000
TARGETS = {"avx512": 15, "avx2": 10}


def survey_on(path: str) -> int:
    with patch.object(solo1_survey, "PATHS", (path,)):
        return solo1.survey(1, DEALS, jobs=1).wins


def survey_row(path: str = solo1_survey.PATHS[0]) -> Row:
    """Time a survey with one kind of vector code: by default, the one that a user gets."""
    with c_baseline("solo1") as plain:
        ours, theirs = race(partial(survey_on, path), partial(plain, DEALS))
    return Row(f"Solo 1 survey, 10⁶ deals ({path})", ours, "plain C", theirs, TARGETS.get(path))


def surveys() -> Iterator[Row]:
    for path in solo1_survey.PATHS:
        yield (row := survey_row(path))
    (ours,) = best_times(lambda: solo2.survey(1, DEALS, jobs=1))
    yield Row("Solo 2 survey, 10⁶ deals", ours, "plain C (Solo 1)", row.theirs, 15)


def other_surveys() -> Iterator[Row]:
    for top, count in ((8, 20_000), (12, 1000)):
        in_order = Solo1(cut(full_set(top), top))
        forwards = solo1.Solo1Search(in_order, Deadline(None)).kernel(in_order)
        runs = (
            partial(solo1.survey, 1, count, top=top, jobs=1),
            partial(forwards.mark_wins, range(1, count + 1)),
        )
        assert runs[0]().wins == runs[1]()[0]
        ours, theirs = best_times(*runs, rounds=3)
        task = f"Solo 1 survey, top {top}, {count:,} deals"
        yield Row(task, ours, "searching forwards only", theirs, 5)
    from_double, refill = best_times(
        partial(solo1.survey, 1, DEALS, from_double=True, jobs=1),
        partial(solo2.survey, 1, DEALS // 10, refill=True, jobs=1),
        rounds=3,
    )
    yield Row("Solo 1 survey, from the double, 10⁶ deals", from_double)
    yield Row("Solo 2 survey, refill, 10⁵ deals", refill)


def halves(pool: Executor, survey: Callable) -> None:
    """Share nothing, to show how much a second core can give on this machine."""
    wait([pool.submit(survey, first, 2 * DEALS, jobs=1) for first in (1, 2 * DEALS + 1)])


def start_up_row() -> Row:
    command = Path(sys.executable).with_name("dominolab")
    ours, theirs = best_times(
        lambda: output(command, "solo1", "solve", "--deal", 4),
        lambda: output(sys.executable, "-c", "import click"),
        rounds=30,
    )
    return Row("`solo1 solve --deal 4`, whole process", ours, "`import click`", theirs, 0.5)


def rows() -> Iterator[Row]:
    with one_core():
        yield from surveys()
        yield from other_surveys()
        yield start_up_row()
        seen = Solo2.parse("line: 3-6 hand: 6-1 1-2 2-3 3-3 2-2")
        odds, hint = best_times(solo2.odds, lambda: solo2.hint(seen), rounds=2)
        yield Row("Solo 2 odds, double-six", odds, target=1)
        yield Row("Solo 2 hint, first hand", hint, target=2)
    with ProcessPoolExecutor(2) as pool:
        for name, game in (("Solo 1", solo1), ("Solo 2", solo2)):
            runs = [partial(game.survey, 1, 4 * DEALS, jobs=jobs) for jobs in (2, 1)]
            assert runs[0]().wins == runs[1]().wins
            two, one, apart = best_times(*runs, partial(halves, pool, game.survey), rounds=25)
            yield Row(f"{name} survey, 4·10⁶ deals, two jobs", two, "one job", one, 1.8)
            yield Row("the same", two, "two separate processes", apart)
