"""Dominosa in the terminal."""

from dominolab.app.tilings.board_text import draw_board
from dominolab.app.tilings.words import fresh_text, grades_of
from dominolab.app.views import text_of
from dominolab.puzzles.tilings.dominosa import Dominosa
from dominolab.solvers.tilings.results import Generated


@text_of.register
def _puzzle_text(puzzle: Dominosa) -> str:
    """Draw the grid with any placed tiles. The drawing parses back."""
    return draw_board(puzzle.board, puzzle.shown, puzzle.placed)


@fresh_text.register
def _fresh_text(puzzle: Dominosa, fresh: Generated[Dominosa]) -> str:
    size = len(str(puzzle.top))
    rows = (" ".join(f"{'.' if n is None else n:>{size}}" for n in row) for row in puzzle.grid)
    game_id = [f"ID: {puzzle.game_id}"] if puzzle.game_id else []
    return "\n".join([f"Dominosa, {grades_of(fresh)}", *rows, *game_id])
