"""The moves and the line of both Solo games, as text in the terminal."""

from collections.abc import Sequence
from functools import lru_cache

from dominolab.app.patiences.words import move_name, move_text, play_text
from dominolab.drawing.terminal.pieces import draw_line, draw_tile, draw_tiles, wrap
from dominolab.drawing.terminal.style import is_coloured
from dominolab.lines import extend
from dominolab.puzzles.lines.moves import Move
from dominolab.puzzles.patiences.solo import Solo
from dominolab.puzzles.patiences.solo2 import Solo2


@move_name.register
def _name(puzzle: Solo, move: Move) -> str:
    return f"{move} from row {move.row}" if move.row else str(move)


@move_text.register
def _choice(puzzle: Solo, move: Move) -> str:
    at_right = bool(puzzle.line) and move.on == puzzle.line[-1].right
    return _move_text(move, at_right, len(str(puzzle.top)), is_coloured())


@lru_cache(maxsize=10_000)
def _move_text(move: Move, at_right: bool, digits: int, in_colour: bool) -> str:
    """Say which row, which tile and which end, with the tile turned the way it will lie.
    `in_colour` only keeps the two forms of a move apart in the cache."""
    row = f"row {move.row:<{digits}}  " if move.row else ""
    if move.on is None:
        return f"{row}{draw_tile(move.tile, digits)}  starts the line"
    other = move.tile.other(move.on)
    side, turned = ("right", (move.on, other)) if at_right else ("left", (other, move.on))
    return f"{row}{draw_tile(turned, digits)}  on the {move.on}, at the {side}"


@play_text.register
def _play(puzzle: Solo, moves: Sequence[Move]) -> list[str]:
    """Number the moves, with a gap wherever a new hand is drawn, and show the line they make."""
    lines, line, left = [], puzzle.line, (1 << len(puzzle.tiles)) - 1
    in_hands = isinstance(puzzle, Solo2) and not puzzle.refill
    held, digits, in_colour = puzzle.free_among(left), len(str(puzzle.top)), is_coloured()
    for number, move in enumerate(moves, 1):
        if in_hands and not held & left:
            lines.append("")
            held = puzzle.free_among(left)
        at_right = bool(line) and move.on == line[-1].right
        lines.append(f"{number:>3}. {_move_text(move, at_right, digits, in_colour)}")
        line = extend(line, move.tile, move.on)
        left ^= 1 << puzzle.tiles.index(move.tile) if in_hands else 0
    pieces = draw_tiles(line)
    if puzzle.ends_only:
        start = line.index(puzzle.line[0])
        pieces[start : start + len(puzzle.line)] = ["({} ... {})".format(*puzzle.ends)]
    return [*lines, "", "The line:", wrap(pieces)] if lines else ["The line:", wrap(pieces)]


def line_text(puzzle: Solo) -> list[str]:
    return ["Line:", draw_line(puzzle.line)] if puzzle.line else []
