"""What both Solo games share: words, terminal text and figures.

`verify` reads the numbered moves of an answer back.
"""

from collections.abc import Collection, Sequence
from functools import lru_cache

from dominolab.app.phrases import say
from dominolab.app.views import Plate, figure_of, key_of, plate_of, table_of, text_of
from dominolab.drawing.arranging import captioned, column, flow, labelled, words
from dominolab.drawing.lines import line_figure
from dominolab.drawing.shapes import PALE, Figure, Stroke
from dominolab.drawing.terminal.pieces import draw_line, draw_tile, wrap
from dominolab.drawing.tiles import loose_tile, tagged
from dominolab.lines import extend
from dominolab.puzzles.lines.moves import Move
from dominolab.puzzles.patiences.solo import Patience
from dominolab.puzzles.patiences.solo1 import Solo1
from dominolab.puzzles.patiences.solo2 import Solo2
from dominolab.search import Status
from dominolab.solvers.solo.playing import Answer
from dominolab.tiles import Line, Tile, set_size

_WIDEST = 13 * 2.15


def title(puzzle: Patience) -> str:
    if puzzle.number is not None:
        return f"Deal {puzzle.number}"
    return "This game" if puzzle.line else "This deal"


def draw_move(move: Move, line: Line, top: int) -> str:
    """Say which row, which tile and which end, with the tile turned the way it will lie."""
    return _move_text(move, bool(line) and move.on == line[-1].right, len(str(top)))


@lru_cache(maxsize=10_000)
def _move_text(move: Move, at_right: bool, digits: int) -> str:
    row = f"row {move.row:<{digits}}  " if move.row else ""
    if move.on is None:
        return f"{row}{draw_tile(move.tile, digits)}  starts the line"
    other = move.tile.other(move.on)
    side, turned = ("right", (move.on, other)) if at_right else ("left", (other, move.on))
    return f"{row}{draw_tile(turned, digits)}  on the {move.on}, at the {side}"


def draw_play(puzzle: Patience, moves: Sequence[Move]) -> list[str]:
    """Number the moves, with a gap wherever a new hand is drawn, and show the line they make."""
    lines, line, left = [], puzzle.line, (1 << len(puzzle.tiles)) - 1
    in_hands = isinstance(puzzle, Solo2) and not puzzle.refill
    held = puzzle.free_among(left)
    for number, move in enumerate(moves, 1):
        if in_hands and not held & left:
            lines.append("")
            held = puzzle.free_among(left)
        lines.append(f"{number:>3}. {draw_move(move, line, puzzle.top)}")
        line = extend(line, move.tile, move.on)
        left ^= 1 << puzzle.tiles.index(move.tile) if in_hands else 0
    pieces = [draw_tile(turned) for turned in line]
    if isinstance(puzzle, Solo1 | Solo2) and puzzle.ends_only:
        start = line.index(puzzle.line[0])
        pieces[start : start + len(puzzle.line)] = ["({} ... {})".format(*puzzle.ends)]
    return [*lines, "", "The line:", wrap(pieces)] if lines else ["The line:", wrap(pieces)]


def verdict(answer: Answer) -> list[str]:
    name, size = title(answer.puzzle), set_size(answer.puzzle.top)
    longest = "The longest line" if answer.exact else "The longest line found within the limits"
    reach = f"{longest} has {answer.played} of the {size} tiles."
    return {
        Status.SOLVED: [f"{name} can be won." if answer.moves else f"{name} is won."],
        Status.IMPOSSIBLE: [f"{name} can't be won: {answer.reason}.", reach],
        Status.UNKNOWN: [f"{name} is undecided: {answer.reason}.", reach],
    }[answer.status]


@text_of.register
def answer_text(answer: Answer) -> str:
    return "\n".join([*verdict(answer), "", *draw_play(answer.puzzle, answer.moves)])


def _rows(puzzle: Patience) -> list[tuple[str, str, Sequence[Tile]]]:
    """Return each row to draw: its label, the name of its pile, and its tiles."""
    if isinstance(puzzle, Solo1):
        return [
            (say("labels.row", number=at), f"row {at}", row)
            for at, row in enumerate(puzzle.rows, 1)
        ]
    assert isinstance(puzzle, Solo2)
    size, stock = puzzle.hand_size, puzzle.tiles[len(puzzle.hand) :]
    hand = say("labels.hand")
    hands = [stock[at : at + size] for at in range(0, len(stock), size)]
    names = [say("labels.stock"), *[""] * len(hands)] if puzzle.refill else [hand] * len(hands)
    later = [(name, "stock", tiles) for name, tiles in zip(names, hands, strict=False)]
    return [(hand if puzzle.line else say("labels.start"), "hand", puzzle.hand), *later]


def rows_figure(
    puzzle: Patience,
    moves: Sequence[Move] = (),
    marked: Collection[Tile] = (),
    to_fill_in: bool = False,
) -> Figure:
    """Draw the tiles still to lay, with the order of play under the halves that join the line,
    or with a rule under each for the reader `to_fill_in`."""
    order = {move.tile: (number, move.on) for number, move in enumerate(moves, 1)}

    def draw(tile: Tile) -> Figure:
        figure = loose_tile(tile, tile in marked)
        if to_fill_in:
            rule = Stroke(((0.5, 1.6), (1.5, 1.6)), 0.025, PALE)
            return Figure(2, 1.9, (*figure.parts, rule))
        number, on = order.get(tile, ("", None))
        x = 1 if on is None or tile.is_double else 0.5 + tile.index(on)
        return tagged(figure, number, x) if order else figure

    rows = [
        (
            label,
            flow(map(draw, row), _WIDEST, 0.15).in_pile(pile)
            if row
            else words(say("labels.empty")),
        )
        for label, pile, row in _rows(puzzle)
    ]
    return labelled(rows, 0.35 if order else 0.15) if puzzle.tiles else Figure()


def laid_figure(puzzle: Patience, line: Line) -> Figure:
    """Draw the line under a heading. If only its ends were typed, that says it is a guess."""
    if not line:
        return Figure()
    guessed = isinstance(puzzle, Solo1 | Solo2) and puzzle.ends_only
    name = say("labels.guessed_line" if guessed else "labels.line")
    return column([words(name), line_figure(line, 16.5)], 0.2)


@figure_of.register
def puzzle_figure(puzzle: Patience) -> Figure:
    return column([rows_figure(puzzle), laid_figure(puzzle, puzzle.line)])


@figure_of.register
def answer_figure(answer: Answer) -> Figure:
    text = " ".join(verdict(answer)) + " The numbers give the order of play."
    return captioned(
        text, rows_figure(answer.puzzle, answer.moves), laid_figure(answer.puzzle, answer.line)
    )


def hand_heading(puzzle: Solo2) -> str:
    return f"Hand, with {len(puzzle.tiles) - len(puzzle.hand)} more in the stock:"


@table_of.register
def puzzle_table(puzzle: Patience) -> str:
    """Show the tiles to choose from, each row or held tile with its number, and the line."""
    digits, lines = len(str(puzzle.top)), []
    if isinstance(puzzle, Solo1) and puzzle.tiles:
        lines = [
            f"{number:>3}: " + (" ".join(draw_tile(tile, digits) for tile in row) or "-")
            for number, row in enumerate(puzzle.rows, 1)
        ]
    elif isinstance(puzzle, Solo2) and puzzle.tiles:
        held = (f"{at}:{draw_tile(tile, digits)}  " for at, tile in enumerate(puzzle.hand, 1))
        lines = [hand_heading(puzzle), wrap(held)]
    if puzzle.line:
        lines += ["Line:", draw_line(puzzle.line)]
    return "\n".join(lines)


@plate_of.register
def puzzle_plate(puzzle: Patience) -> Plate:
    refills = isinstance(puzzle, Solo2) and puzzle.refill and puzzle.hand_size
    figure = puzzle_figure(puzzle) if puzzle.line else rows_figure(puzzle, to_fill_in=True)
    return Plate([figure], say("notes.refill", count=refills) if refills else "")


@key_of.register
def answer_key(answer: Answer) -> Plate:
    return Plate([rows_figure(answer.puzzle, answer.moves)])
