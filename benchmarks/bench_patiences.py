"""Surveys of the seven patiences, beside memoised depth-first searches in C."""

from collections.abc import Iterable, Iterator
from functools import partial
from statistics import geometric_mean

from harness import Row, c_baseline, one_core, race

from dominolab.puzzles.patiences.rules import get_rules
from dominolab.solvers import fujisan, patiences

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


def survey_rows() -> Iterator[Row]:
    with c_baseline("patiences") as plain:
        for game, deals in DEALS.items():
            ours, theirs = race(partial(wins, game, deals), partial(plain, game, deals))
            yield Row(f"A deal in a survey of {game}", ours / deals, "plain C", theirs / deals, 5)


def mean_row(games: Iterable[Row]) -> Row:
    ours, theirs = map(geometric_mean, zip(*((r.ours, r.theirs) for r in games), strict=True))
    return Row("A deal in a survey, geometric mean of seven patiences", ours, "plain C", theirs, 20)


def rows() -> Iterator[Row]:
    with one_core():
        games = list(survey_rows())
    yield from games
    yield mean_row(games)
