"""The pictures of a Solo game with other rules."""

from typing import Any

from dominolab.app.patiences.figures import Illustration, played
from dominolab.app.patiences.from_rules import figures
from dominolab.app.patiences.solo.figures import laid_figure
from dominolab.app.views import figure_of
from dominolab.drawing.composition import column
from dominolab.drawing.shapes import Figure
from dominolab.puzzles.patiences.solo_variant import SoloVariant
from dominolab.solvers.patiences.results import Answer


@figure_of.register
def _figure(position: SoloVariant) -> Figure:
    return column([figures.position_figure(position), laid_figure(position, position.line)])


@played.register
def _played(position: SoloVariant, answer: Answer[Any]) -> Illustration:
    shown = figures.position_played(position, answer)
    return shown._replace(figures=[*shown.figures, laid_figure(position, answer.line or ())])
