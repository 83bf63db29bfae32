"""The words that only Chains have."""

from dominolab.app.lines.words import task_of
from dominolab.app.phrases import say
from dominolab.app.views import details_of, text_of
from dominolab.drawing.terminal.pieces import draw_line, draw_tile, wrap
from dominolab.errors import plural
from dominolab.puzzles.lines.chain import Chain
from dominolab.search import Status
from dominolab.solvers.chain import Longest


def summary(best: Longest) -> str:
    name = "The best line" if best.status is Status.SOLVED else "The best line found in the time"
    return f"{name} has {plural(best.tiles, 'tile')} and {plural(best.pips, 'pip')}."


@text_of.register
def longest_text(best: Longest) -> str:
    lines = [summary(best)]
    if best.line:
        lines.append(draw_line(best.line))
    if best.unplayed:
        lines += ["Left over:", wrap(f"{draw_tile(tile)} " for tile in best.unplayed)]
    return "\n".join(lines)


@details_of.register
def _no_details(best: Longest) -> str:
    return ""


@task_of.register
def _task(puzzle: Chain) -> str:
    key = "notes.ring" if puzzle.ring else "notes.line"
    return say(key) if puzzle.start is None else say(f"{key}_from", number=puzzle.start)
