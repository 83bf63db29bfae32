"""The pictures of best play and of endgames."""

from dominolab.app.games.figures.positions import captioned_position
from dominolab.app.views import figure_of
from dominolab.drawing.shapes import Figure
from dominolab.engine import Endgame, Game, Solution, position_of


@figure_of.register
def solution_figure(solution: Solution) -> Figure:
    value = "" if solution.value is None else f", for {solution.value:+} to seat {solution.seat}"
    move = "best move" if value else "best move so far"
    best = f"Seat {solution.player}'s {move} is {solution.best}{value}."
    return captioned_position(solution.position, best if solution.best else "")


@figure_of.register
def endgame_figure(endgame: Endgame) -> Figure:
    position = position_of(Game.parse(endgame.puzzle))
    return captioned_position(position, f"Seat {endgame.player} to play and win.")
