"""Surveys of the seven patiences, beside memoised depth-first searches in C++."""

import json
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import geometric_mean

from harness import BASELINES, Row, best_times, one_core, output

from dominolab.puzzles.patiences.rules import get_rules
from dominolab.solvers import fujisan, patiences

PEER = "plain C++"
# Enough for the peer to take about a second, in three rounds.
DEALS = {
    "luzon": 70_000,
    "polka-dots": 1_000_000,
    "castle-rock": 10_000,
    "sultan": 10_000,
    "grace": 70_000,
    "stack": 200_000,
    "fujisan": 5_000,
}


def wins(game: str, deals: int) -> int:
    survey = fujisan.survey if game == "fujisan" else partial(patiences.survey, get_rules(game))
    return survey(1, deals, jobs=1).wins


def rows() -> Iterator[Row]:
    with one_core(), tempfile.TemporaryDirectory() as folder:
        program, each_deal = Path(folder, "patiences"), []
        if (source := BASELINES / "patiences.cpp").exists():
            output("c++", "-O3", "-march=native", source, "-o", program)
        for game, deals in DEALS.items():
            baseline = partial(output, program, game, 1, deals) if program.exists() else None
            assert not baseline or json.loads(baseline())["wins"] == wins(game, deals)
            theirs, ours = best_times(baseline, partial(wins, game, deals), rounds=3)
            each_deal.append((ours / deals, theirs and theirs / deals))
            yield Row(f"{game} survey, {deals:,} deals", ours, PEER, theirs, 5)
        ours, theirs = (side[0] and geometric_mean(side) for side in zip(*each_deal, strict=True))
        yield Row("a deal, geometric mean of the seven", ours, PEER, theirs, 20)
