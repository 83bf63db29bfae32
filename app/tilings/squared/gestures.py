"""Squared dominoes in the browser."""

from collections.abc import Iterator

from dominolab.app.play.scene import Breach
from dominolab.app.tilings import board_figures as boards
from dominolab.app.tilings import screen_board
from dominolab.app.tilings.gestures import board_in_play, breach, breaches_of
from dominolab.app.tilings.squared.figures import open_numbers
from dominolab.drawing.shapes import WHITE, Figure
from dominolab.puzzles.tilings.squared import Squared


@board_in_play.register
def _board(puzzle: Squared) -> Figure:
    return boards.on_board(
        puzzle.board,
        screen_board.ground(puzzle.board, puzzle.blocks),
        open_numbers(puzzle),
        boards.laid(puzzle.placed, puzzle.shown, WHITE, inset=screen_board.INSET),
        boards.pencil_marks(puzzle),
    ).in_numerals()


@breaches_of.register
def _breaches(puzzle: Squared) -> Iterator[Breach]:
    yield from breaches_of.default(puzzle)
    shown = puzzle.shown
    for a, b in () if puzzle.split_doubles else puzzle.placed:
        if a in shown and shown[a] == shown.get(b) and b not in puzzle.block_of(a):
            yield breach("A double must lie within one block.", (a, b))
    if rim := [c for c in puzzle.board.rim() if c in shown and shown[c] == puzzle.off_rim]:
        yield breach(f"No {puzzle.off_rim} may lie on the rim.", rim)
