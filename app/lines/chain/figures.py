"""The pictures that only Chains have."""

from dominolab.app.lines.chain.words import summary
from dominolab.app.lines.figures import line_plate
from dominolab.app.lines.words import task_of
from dominolab.app.views import Plate, figure_of, plate_of
from dominolab.drawing.composition import captioned, words
from dominolab.drawing.lines import line_figure
from dominolab.drawing.shapes import Figure
from dominolab.drawing.tiles import tray
from dominolab.puzzles.lines.chain import Chain
from dominolab.solvers.chain import Longest


@figure_of.register
def longest_figure(best: Longest) -> Figure:
    left = [words("Left over:"), tray(best.unplayed)] if best.unplayed else []
    return captioned(summary(best), line_figure(best.line), *left)


@plate_of.register
def puzzle_plate(puzzle: Chain) -> Plate:
    is_usual = not puzzle.ring and puzzle.start is None  # and so the rules have said it
    return line_plate("" if is_usual else task_of(puzzle), puzzle)
