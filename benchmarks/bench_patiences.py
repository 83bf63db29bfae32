"""Surveys of the seven patiences, beside memoised depth-first searches in C."""

from collections.abc import Iterable, Iterator
from functools import partial
from statistics import geometric_mean
from unittest.mock import patch

from harness import Row, c_baseline, one_core, race

from dominolab.puzzles.patiences.rules import get_rules
from dominolab.solvers import fujisan, patiences
from dominolab.solvers.patiences import _free, _rows

# Enough for the peer to take about half a second.
DEALS = {
    "luzon": 400_000,
    "polka-dots": 3_000_000,
    "castle-rock": 50_000,
    "sultan": 20_000,
    "grace": 300_000,
    "stack": 1_000_000,
    "fujisan": 20_000,
}


def wins(game: str, deals: int) -> int:
    survey = fujisan.survey if game == "fujisan" else partial(patiences.survey, get_rules(game))
    return survey(1, deals, jobs=1).wins


def survey_rows(path: str = _free.PATHS[0]) -> Iterator[Row]:
    """Time the surveys with one kind of vector code: by default, the one that a user gets."""
    with (
        c_baseline("patiences") as plain,
        patch.object(_free, "PATHS", (path,)),
        patch.object(_rows, "PATHS", (path,)),
    ):
        for game, deals in DEALS.items():
            ours, theirs = race(partial(wins, game, deals), partial(plain, game, deals))
            task = f"A deal in a survey of {game} ({path})"
            yield Row(task, ours / deals, "plain C", theirs / deals, 5)


def mean_row(games: Iterable[Row]) -> Row:
    ours, theirs = map(geometric_mean, zip(*((r.ours, r.theirs) for r in games), strict=True))
    return Row("A deal in a survey, geometric mean of seven patiences", ours, "plain C", theirs, 20)


def rows() -> Iterator[Row]:
    for path in _free.PATHS:
        with one_core():
            games = list(survey_rows(path))
        for row in (*games, mean_row(games)):
            yield row if path == _free.PATHS[0] else row._replace(target=None)
