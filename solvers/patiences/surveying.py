"""Running a patience over many numbered deals."""

from collections.abc import Callable
from functools import partial

from dominolab.deals import turned_deal
from dominolab.puzzles.patiences.moves import lay_out
from dominolab.puzzles.patiences.rules import Rules
from dominolab.search import Deadline
from dominolab.solvers.patiences import surveys
from dominolab.solvers.patiences.never import why_never
from dominolab.solvers.patiences.search import Search
from dominolab.solvers.patiences.surveys import Marks, Survey
from dominolab.solvers.runs.options import CheckpointFile, Jobs
from dominolab.tiles import full_set


def survey(
    rules: Rules,
    first: int = 1,
    count: int = 1_000_000,
    *,
    jobs: Jobs = None,
    timeout: float | None = None,
    checkpoint: CheckpointFile = None,
    on_progress: Callable[[int], object] | None = None,
    on_win: Callable[[int], object] | None = None,
) -> Survey:
    """Solve `count` numbered deals from `first`, with the order of any stock known."""
    game = game_of(rules)
    return surveys.survey(game, first, count, jobs, timeout, checkpoint, on_progress, on_win)


def game_of(rules: Rules) -> surveys.Game:
    from dominolab.solvers.patiences import _rows, free_tiles

    mark_wins = _rows.mark_wins if _rows.covers(rules) else mark_by_search
    if free_tiles.covers(rules):
        mark_wins = free_tiles.mark_wins
    settings = {"rules": rules.changes}
    return surveys.Game(rules.name, settings, partial(mark_wins, rules), why_never(rules))


def mark_by_search(rules: Rules, deals: range | bytes, deadline: Deadline) -> Marks:
    """Mark the winnable deals by the general search. As bytes, each deal number takes eight."""
    numbers, tiles = (
        deals if isinstance(deals, range) else memoryview(deals).cast("Q"),
        full_set(rules.top),
    )
    starts = (lay_out(rules, turned_deal(number, tiles)) for number in numbers)
    marks = bytearray(Search(rules, deadline).can_win(start) for start in starts)
    return sum(marks), marks
