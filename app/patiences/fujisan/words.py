"""Fujisan, as text in the terminal."""

from collections.abc import Sequence

from dominolab.app.patiences.words import move_shown, play_text
from dominolab.app.views import table_of, text_of
from dominolab.puzzles.patiences.fujisan import GROUND, Fujisan, PawnMove
from dominolab.puzzles.patiences.fujisan_text import COLUMNS

_MOVES_PER_LINE = 5


@table_of.register
def mountain_text(puzzle: Fujisan, move: PawnMove | None = None) -> str:
    """Draw the rows under their columns' numbers, with each pawn in brackets. Without a
    `move` to mark, this parses back."""

    def cell(row: int, at: int) -> str:
        number = " " if (row, at) in GROUND else puzzle.rows[row][at]
        if move and (row, at) in (move.start, move.end):
            return f"<{number}>" if (row, at) == move.start else f"[{number}]"
        return f"({number})" if (row, at) in puzzle.pawns else f" {number} "

    def line(cells: list[str], wall: str) -> str:
        return wall.join(map(" ".join, (cells[:6], cells[6:8], cells[8:]))).rstrip()

    heading = line(["#  ", *(f"{at:>2} " for at in range(1, COLUMNS + 1))], "   ")
    rows = [line([cell(row, at) for at in range(-1, COLUMNS + 1)], " | ") for row in (0, 1)]
    return "\n".join([heading, *rows, *([] if puzzle.sideways else ["sideways: no"])])


@text_of.register
def puzzle_text(puzzle: Fujisan) -> str:
    name = "Fujisan" if puzzle.number is None else f"Fujisan deal {puzzle.number}"
    heading = f"# {name}: bring the pawns, in brackets, to the summit between the bars."
    return f"{heading}\n{mountain_text(puzzle)}"


@move_shown.register
def _move_shown(puzzle: Fujisan, move: PawnMove) -> list[str]:
    return [f"Play {move}: the pawn in < > goes to [ ].", "", mountain_text(puzzle, move)]


@play_text.register
def _play(puzzle: Fujisan, moves: Sequence[PawnMove]) -> list[str]:
    numbered = [f"{number:>3}. {move!s:<11}" for number, move in enumerate(moves, 1)]
    starts = range(0, len(moves), _MOVES_PER_LINE)
    lines = ["".join(numbered[at : at + _MOVES_PER_LINE]).rstrip() for at in starts]
    return [mountain_text(puzzle), "", *lines]
