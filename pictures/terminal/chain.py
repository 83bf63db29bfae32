"""Chains in the terminal."""

from dominolab.errors import plural
from dominolab.pictures.terminal.pieces import draw_line, draw_tile, wrap
from dominolab.puzzles.chain import Chain
from dominolab.search import Status
from dominolab.solvers.lines.chain import Answer, Count, Generated, Longest


def draw_answer(answer: Answer) -> str:
    if answer.line is None:
        return f"{answer.status.capitalize()}: {answer.reason}."
    return draw_line(answer.line, indent="") or "The line is empty."


def summary(best: Longest) -> str:
    name = "The best line" if best.status is Status.SOLVED else "The best line found in the time"
    return f"{name} has {plural(best.tiles, 'tile')} and {plural(best.pips, 'pip')}."


def draw_longest(best: Longest) -> str:
    lines = [summary(best), *[draw_line(best.line)] * bool(best.line)]
    left = wrap(f"{draw_tile(tile)} " for tile in best.left)
    return "\n".join(lines + ["Left over:", left] * bool(best.left))


def draw_count(count: Count) -> str:
    return plural(count.lines, "line")


DRAWINGS = {
    Chain: str,
    Answer: draw_answer,
    Longest: draw_longest,
    Count: draw_count,
    Generated: lambda fresh: f"Chain\n{fresh.puzzle}",
}
