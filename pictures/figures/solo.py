"""Pictures of the two Solo games."""

from collections.abc import Collection, Sequence

from dominolab.pictures.figures.arranging import captioned, column, flow, labelled, words
from dominolab.pictures.figures.lines import draw_line
from dominolab.pictures.figures.shapes import Figure
from dominolab.pictures.figures.tiles import loose_tile, tagged
from dominolab.pictures.terminal import patience
from dominolab.pictures.terminal import solo1 as solo1_text
from dominolab.pictures.terminal import solo2 as solo2_text
from dominolab.puzzles.moves import Move
from dominolab.puzzles.patience import Patience
from dominolab.puzzles.solo1 import Solo1
from dominolab.puzzles.solo2 import Solo2
from dominolab.solvers.patience import solo1, solo2
from dominolab.tiles import Line, Tile

_WIDEST = 13 * 2.15


def _rows(puzzle: Patience) -> list[tuple[str, Sequence[Tile]]]:
    if isinstance(puzzle, Solo1):
        return [(f"row {number}", row) for number, row in enumerate(puzzle.rows, 1)]
    assert isinstance(puzzle, Solo2)
    size, stock = puzzle.hand_size, puzzle.tiles[len(puzzle.hand) :]
    hands = [stock[at : at + size] for at in range(0, len(stock), size)]
    names = ["stock"] + [""] * len(hands) if puzzle.refill else ["hand"] * len(hands)
    return [("hand" if puzzle.line else "start", puzzle.hand), *zip(names, hands, strict=False)]


def _draw_rows(
    puzzle: Patience, moves: Sequence[Move] = (), marked: Collection[Tile] = ()
) -> Figure:
    """Draw the tiles still to lay, with the order of play under them."""
    order = {move.tile: number for number, move in enumerate(moves, 1)}

    def draw(tile: Tile) -> Figure:
        figure = loose_tile(tile, tile in marked)
        return tagged(figure, order.get(tile, "")) if order else figure

    rows = [
        (name, flow(map(draw, row), _WIDEST, 0.15) if row else words("empty"))
        for name, row in _rows(puzzle)
    ]
    return labelled(rows * bool(puzzle.tiles), 0.15)


def _line(puzzle: Patience, line: Line) -> Figure:
    """After `ends:`, the order of the tiles laid before is only one that fits."""
    if not line:
        return Figure()
    guessed = getattr(puzzle, "ends_only", False)
    name = "The line, with the earlier tiles in an order that fits:" if guessed else "The line:"
    return column([words(name), draw_line(line, 16.5)], 0.2)


def draw_puzzle(puzzle: Patience) -> Figure:
    return column([_draw_rows(puzzle), _line(puzzle, puzzle.line)])


def draw_answer(answer: solo1.Answer) -> Figure:
    text = " ".join(patience.verdict(answer)) + " The numbers give the order of play."
    return captioned(
        text, _draw_rows(answer.puzzle, answer.moves), _line(answer.puzzle, answer.line)
    )


def draw_solo1_hint(hint: solo1.Hint) -> Figure:
    text = " ".join(solo1_text.advice(hint)) + " Lay a marked tile." * bool(hint.moves)
    rows = _draw_rows(hint.puzzle, marked=[move.tile for move in hint.moves])
    return captioned(text, rows, _line(hint.puzzle, hint.puzzle.line))


def draw_solo2_hint(hint: solo2.Hint) -> Figure:
    rows = _draw_rows(hint.puzzle, hint.moves, [move.tile for move in hint.moves])
    return captioned(solo2_text.advice(hint), rows, _line(hint.puzzle, hint.line))


FIGURES = {
    Solo1: draw_puzzle,
    Solo2: draw_puzzle,
    solo1.Answer: draw_answer,
    solo1.Hint: draw_solo1_hint,
    solo2.Hint: draw_solo2_hint,
}
