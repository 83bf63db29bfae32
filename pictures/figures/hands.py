"""Pictures of the puzzles that make a line from a hand: Chains, Prophet and Speed."""

from collections.abc import Sequence

from dominolab.errors import sentence
from dominolab.pictures.figures.arranging import captioned, column, labelled, words
from dominolab.pictures.figures.lines import draw_line
from dominolab.pictures.figures.shapes import Figure
from dominolab.pictures.figures.tiles import tray
from dominolab.pictures.terminal import chain as chain_text
from dominolab.pictures.terminal import prophet as prophet_text
from dominolab.puzzles.chain import Chain
from dominolab.puzzles.prophet import Prophet
from dominolab.puzzles.speed import Speed
from dominolab.solvers.lines import chain, prophet
from dominolab.tiles import Line, Tile


def _pool(task: str, tiles: Sequence[Tile]) -> Figure:
    return captioned(task, tray(tiles, 11 if len(tiles) <= 30 else None))


def draw_chain(puzzle: Chain) -> Figure:
    shape, start = "ring" if puzzle.ring else "line", f", from {puzzle.start}"
    return _pool(f"Lay them all in one {shape}{start * (puzzle.start is not None)}.", puzzle.tiles)


def draw_speed(puzzle: Speed) -> Figure:
    shown, least = puzzle.double, max(2, puzzle.least)
    return _pool(f"Lay {least} or more, with {shown} at both ends only.", puzzle.tiles)


def draw_answer(answer: chain.Answer) -> Figure:
    if answer.line:
        return draw_line(answer.line)
    text = f"{answer.status}: {answer.reason}" if answer.reason else "the line is empty"
    return captioned(sentence(text), tray(getattr(answer.puzzle, "tiles", ())))


def draw_longest(best: chain.Longest) -> Figure:
    left = [words("Left over:"), tray(best.left)] if best.left else []
    return captioned(chain_text.summary(best), draw_line(best.line), *left)


def _trick(puzzle: Prophet, line: Line | None) -> Figure:
    hidden = labelled([("Hidden:", tray(puzzle.hidden))])
    return column([hidden, draw_line(line) if line else tray(puzzle.shown)])


def draw_prediction(prediction: prophet.Prediction) -> Figure:
    return captioned(prophet_text.forecast(prediction), _trick(prediction.puzzle, prediction.line))


FIGURES = {
    Chain: draw_chain,
    Speed: draw_speed,
    Prophet: lambda puzzle: _trick(puzzle, puzzle.line),
    chain.Answer: draw_answer,
    chain.Longest: draw_longest,
    prophet.Prediction: draw_prediction,
    prophet.Generated: lambda fresh: _trick(fresh.puzzle, fresh.line),
}
