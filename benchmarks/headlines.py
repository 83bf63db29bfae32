"""The dozen rows that matter most to a user, taken from the parts."""

from collections.abc import Iterator
from contextlib import closing
from itertools import islice

import bench_book
import bench_dominosa
import bench_games
import bench_graphs
import bench_opponent
import bench_patiences
import bench_pips
import bench_solo
import bench_squared
from harness import Row, one_core


def rows() -> Iterator[Row]:
    with one_core():
        yield bench_solo.survey_row()
        yield bench_patiences.mean_row(bench_patiences.survey_rows())
        yield bench_dominosa.solving_row(9, "`xcover`")
        yield bench_dominosa.making_row(6, "hard")
        yield bench_pips.solving_rows(bench_pips.own_levels(), "generated")[0]
        yield bench_squared.lucas_row("count")
        yield bench_graphs.longest_row()
    with closing(bench_games.rows()) as games:
        yield from islice(games, 2)  # random rounds, and solving `partners`
    yield bench_opponent.duel("expert", "heaviest", 500)
    yield from bench_book.rows()
    with one_core():
        yield bench_solo.start_up_row()
