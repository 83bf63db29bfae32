"""The pictures that only Prophet has."""

from dominolab.app.lines.prophet.words import forecast
from dominolab.app.views import figure_of
from dominolab.drawing.composition import captioned, column, labelled
from dominolab.drawing.lines import line_figure
from dominolab.drawing.shapes import Figure
from dominolab.drawing.tiles import tray
from dominolab.puzzles.lines.prophet import Prophet
from dominolab.solvers.prophet import Prediction, Trick
from dominolab.tiles import Line


def _trick(puzzle: Prophet, line: Line | None) -> Figure:
    hidden = labelled([("Hidden:", tray(puzzle.hidden).in_pile("hidden"))])
    return column([hidden, line_figure(line) if line else tray(puzzle.shown).in_pile("left")])


@figure_of.register
def prediction_figure(prediction: Prediction) -> Figure:
    return captioned(forecast(prediction), _trick(prediction.puzzle, prediction.line))


@figure_of.register
def puzzle_figure(puzzle: Prophet) -> Figure:
    left = tray(puzzle.left).in_pile("left") if puzzle.line else Figure()
    return column([_trick(puzzle, puzzle.line), left])


@figure_of.register
def generated_figure(fresh: Trick) -> Figure:
    return _trick(fresh.puzzle, fresh.line)
