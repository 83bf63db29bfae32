"""Concentration's pictures."""

from dominolab.app.concentration.spots import draw_rows
from dominolab.app.concentration.words import advice, rows_in_play, state_of
from dominolab.app.views import figure_of, table_figure_of
from dominolab.drawing.composition import captioned
from dominolab.drawing.shapes import Figure
from dominolab.drawing.tiles import check_count
from dominolab.puzzles.concentration import Concentration
from dominolab.solvers.concentration import Answer, Hint


@figure_of.register
def puzzle_figure(puzzle: Concentration) -> Figure:
    """Draw the layout, face down once play has begun."""
    if puzzle.turned or puzzle.last_turn:
        return table_figure(puzzle)
    check_count(sum(map(len, puzzle.rows)))
    return draw_rows(puzzle.rows)


@table_figure_of.register
def table_figure(puzzle: Concentration) -> Figure:
    check_count(sum(map(len, puzzle.rows)))
    return captioned(state_of(puzzle), draw_rows(rows_in_play(puzzle), marked=[puzzle.showing]))


@figure_of.register
def answer_figure(answer: Answer) -> Figure:
    check_count(len(answer.puzzle.seen))
    tags = {cell: number for number, pair in enumerate(answer.pairs, 1) for cell in pair}
    caption = f"Two tiles with the same number under them have {answer.puzzle.target} pips."
    return captioned(caption, draw_rows(answer.puzzle.rows, tags))


@figure_of.register
def hint_figure(hint: Hint) -> Figure:
    marked = [hint.first] if hint.partners else [hint.first, hint.second]
    first, *others = advice(hint)
    caption = " ".join([first, "; ".join(map(str.strip, others))])
    return captioned(caption, draw_rows(hint.puzzle.rows, marked=marked))
