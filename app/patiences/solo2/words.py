"""Solo 2: its words, its text in the terminal and its figures."""

from dominolab.app.patiences.odds_words import sampled_text
from dominolab.app.patiences.solo_advice import looking_back
from dominolab.app.patiences.solo_words import (
    draw_play,
    hand_heading,
    laid_figure,
    rows_figure,
    title,
)
from dominolab.app.views import figure_of, table_figure_of, text_of
from dominolab.drawing.arranging import captioned, column, words
from dominolab.drawing.shapes import Figure
from dominolab.drawing.terminal.pieces import draw_chance, draw_tile
from dominolab.drawing.tiles import tray
from dominolab.puzzles.patiences.solo2 import Solo2
from dominolab.search import Status
from dominolab.solvers.solo2 import Generated, Hint, Odds


@text_of.register
def puzzle_text(puzzle: Solo2) -> str:
    """Draw the start tile, and the stock a hand to a line. The drawing parses back."""
    if puzzle.line:
        return str(puzzle)
    start, *stock = (draw_tile(tile, len(str(puzzle.top))) for tile in puzzle.tiles)
    size = puzzle.hand_size
    hands = [" ".join(stock[at : at + size]) for at in range(0, len(stock), size)]
    lines = [
        f"# {title(puzzle)}: draw from the top left, in hands of {size}.",
        f"start: {start}",
    ]
    lines += [
        ("       " if index else "stock: ") + hand for index, hand in enumerate(hands or [""])
    ]
    return "\n".join(lines + str(puzzle).splitlines()[1:])


@text_of.register
def odds_text(odds: Odds) -> str:
    if odds.reason:
        return f"No deal can be won: {odds.reason}."
    return f"Open play:  {draw_chance(odds.open)}\nBlind play: {draw_chance(odds.blind)}"


def advice(hint: Hint) -> str:
    if hint.status is Status.IMPOSSIBLE:
        past = looking_back(hint.mistake, hint.take_back, hint.puzzle.dealt is not None)
        return "\n".join([f"This game can't be won: {hint.reason}.", *past])
    if hint.samples and hint.chance is not None:
        return sampled_text(hint.chance, hint.samples, hint.reason, "This move")
    if hint.status is Status.UNKNOWN:
        return f"This game is undecided: {hint.reason}."
    if hint.chance is None:
        return f"The chance of winning is not known: {hint.reason}."
    if hint.chance == 1:
        return "Laid this way, the game can be won for certain."
    return f"Laid this way, best play wins with a chance of {draw_chance(hint.chance)}."


@text_of.register
def hint_text(hint: Hint) -> str:
    return "\n".join([advice(hint), "", *draw_play(hint.puzzle, hint.moves)])


@text_of.register
def generated_text(fresh: Generated) -> str:
    return f"# Deal {fresh.deal}\n{fresh.puzzle}"


@table_figure_of.register
def table_figure(puzzle: Solo2) -> Figure:
    """Draw the hand and the line. The stock is only counted."""
    hand = column([words(hand_heading(puzzle)), tray(puzzle.hand).in_pile("hand")], 0.2)
    return column([hand if puzzle.tiles else Figure(), laid_figure(puzzle, puzzle.line)])


@figure_of.register
def hint_figure(hint: Hint) -> Figure:
    rows = rows_figure(hint.puzzle, hint.moves, [move.tile for move in hint.moves])
    return captioned(advice(hint).replace("\n", " "), rows, laid_figure(hint.puzzle, hint.line))
