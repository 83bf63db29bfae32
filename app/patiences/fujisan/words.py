"""Fujisan: its words, its text in the terminal and its figures."""

from collections.abc import Collection

from dominolab.app.phrases import say
from dominolab.app.views import Plate, figure_of, key_of, plate_of, table_of, text_of
from dominolab.drawing.arranging import captioned, column, words
from dominolab.drawing.shapes import (
    ACCENT,
    GREY,
    PALE,
    TINTS,
    WHITE,
    Area,
    Box,
    Dot,
    Figure,
    Inset,
    Part,
    Point,
    Stroke,
    Target,
    Text,
)
from dominolab.drawing.tiles import Lying
from dominolab.errors import listing, plural
from dominolab.puzzles.patiences.fujisan import GROUND, SUMMIT, Fujisan, Move
from dominolab.puzzles.patiences.fujisan_text import COLUMNS
from dominolab.puzzles.tilings.board import Cell
from dominolab.solvers.fujisan import Answer, Count, Generated, Hint

_MARGIN = 0.6  # for the numbers of the columns
_MOVES_PER_LINE = 5


def title(puzzle: Fujisan) -> str:
    return "Fujisan" if puzzle.number is None else f"Fujisan deal {puzzle.number}"


@table_of.register
def mountain_text(puzzle: Fujisan) -> str:
    """Draw the rows under their columns' numbers, with each pawn in brackets. This parses back."""

    def cell(row: int, at: int) -> str:
        number = " " if (row, at) in GROUND else puzzle.rows[row][at]
        return f"({number})" if (row, at) in puzzle.pawns else f" {number} "

    def line(cells: list[str], wall: str) -> str:
        return wall.join(map(" ".join, (cells[:6], cells[6:8], cells[8:]))).rstrip()

    heading = line(["#  ", *(f"{at:>2} " for at in range(1, COLUMNS + 1))], "   ")
    rows = [line([cell(row, at) for at in range(-1, COLUMNS + 1)], " | ") for row in (0, 1)]
    return "\n".join([heading, *rows, *([] if puzzle.sideways else ["sideways: no"])])


@text_of.register
def puzzle_text(puzzle: Fujisan) -> str:
    heading = f"# {title(puzzle)}: bring the pawns, in brackets, to the summit between the bars."
    return f"{heading}\n{mountain_text(puzzle)}"


def verdict(result: Answer | Hint) -> str:
    if result.length is None:
        return f"{title(result.puzzle)} can't be won: {result.reason}."
    if result.puzzle.is_over:
        return "This game is won."
    return f"{title(result.puzzle)} can be won in {plural(result.length, 'move')}."


@text_of.register
def answer_text(answer: Answer) -> str:
    moves = [f"{number:>3}. {move!s:<11}" for number, move in enumerate(answer.moves, 1)]
    starts = range(0, len(moves), _MOVES_PER_LINE)
    lines = ["".join(moves[at : at + _MOVES_PER_LINE]).rstrip() for at in starts]
    return "\n\n".join(
        filter(None, [verdict(answer), mountain_text(answer.puzzle), "\n".join(lines)])
    )


@text_of.register
def count_text(count: Count) -> str:
    fewest = "" if count.length is None else f"\nMoves in each: {count.length}"
    return f"Shortest solutions: {count.solutions:,}{fewest}"


def advice(hint: Hint) -> list[str]:
    if not (mistake := hint.mistake):
        return [verdict(hint)]
    lost = f"Move {mistake.number}, {mistake.move}, lost it."
    return [verdict(hint), lost, f"The best was {listing(mistake.better, word='or')}."]


@text_of.register
def hint_text(hint: Hint) -> str:
    choices = sorted(hint.choices, key=lambda each: (each.length is None, each.length or 0))
    lines = [
        f"  {each.move!s:<11}   " + (f"wins in {each.length}" if each.length else "loses")
        for each in choices
    ]
    return "\n".join([*advice(hint), *(["", *lines] if hint.moves else [])])


@text_of.register
def generated_text(fresh: Generated) -> str:
    return f"# Fujisan, {fresh.difficulty}: {plural(fresh.length, 'move')}\n{fresh.puzzle}"


def mountain_figure(
    puzzle: Fujisan, is_upright: bool = False, moves: Collection[Move] = ()
) -> Figure:
    """Draw the mountain from left to right, or from the top down, with a line for each move."""

    def place(along: float, across: float) -> Point:
        return (across, along) if is_upright else (along, across)

    def centre(cell: Cell) -> Point:
        return place(cell[1] + 1.5, cell[0] + 0.5 + _MARGIN)

    parts: list[Part] = []
    for at, (upper, lower) in enumerate(zip(*puzzle.rows, strict=True)):
        is_summit = (0, at) in SUMMIT
        tile = Lying(centre((0, at)), centre((1, at)), (upper, lower))
        parts += tile.parts(TINTS[1] if is_summit else WHITE)
        parts.append(Text.centred(*place(at + 1.5, 0.3), at + 1, 0.36, is_summit, GREY))
    for x, y in map(centre, sorted(GROUND)):
        parts.append(Box(x - 0.38, y - 0.38, 0.76, 0.76, 0.38, None, 0.03, PALE))
    for move in moves:
        x, y = centre(move.end)
        parts.append(Stroke((centre(move.start), (x, y)), 0.05, ACCENT))
        parts.append(Box(x - 0.42, y - 0.42, 0.84, 0.84, 0.42, None, 0.08, ACCENT))
    for row, at in sorted(puzzle.pawns):
        parts.append(Dot(*centre((row, at)), 0.42, ACCENT))
        if (row, at) not in GROUND:
            parts.append(Text.centred(*centre((row, at)), puzzle.rows[row][at], 0.5, True, WHITE))
    for cell in ((row, at) for row in (0, 1) for at in range(-1, COLUMNS + 1)):
        x, y = centre(cell)
        parts.append(Area(x - 0.5, y - 0.5, 1, 1, Target(cell)))
    return Figure(*place(COLUMNS + 2, 2 + _MARGIN), tuple(parts))


def _condition(puzzle: Fujisan) -> str:
    return "" if puzzle.sideways else say("notes.no_sideways")


def _with_row_names(puzzle: Fujisan) -> Figure:
    names = (words(say("labels.row_number", number=at), size=0.36, ink=GREY) for at in (1, 2))
    ruler, mountain = column([Figure(0, _MARGIN - 0.28), *names], 0.55), mountain_figure(puzzle)
    parts = Inset(ruler), Inset(mountain, ruler.width + 0.1)
    return Figure(ruler.width + 0.1 + mountain.width, mountain.height, parts)


@plate_of.register
def puzzle_plate(puzzle: Fujisan) -> Plate:
    """Under the mountain are lines to write the moves on."""
    drawn = _with_row_names(puzzle)
    line = Figure(drawn.width, 0.8, (Stroke(((0, 0.8), (drawn.width, 0.8)), 0.02, PALE),))
    return Plate([column([drawn, line, line], 0.1)], _condition(puzzle))


@key_of.register
def answer_key(answer: Answer) -> Plate:
    def name(cell: Cell) -> str:
        return say("labels.cell", row=cell[0] + 1, column=cell[1] + 1)

    moves = ", ".join(f"{name(move.start)}–{name(move.end)}" for move in answer.moves)
    return Plate([_with_row_names(answer.puzzle)], moves)


@figure_of.register
def puzzle_figure(puzzle: Fujisan) -> Figure:
    return column([mountain_figure(puzzle), words(_condition(puzzle))])


def moves_figure(answer: Answer) -> Figure:
    return words(", ".join(map(str, answer.moves)), COLUMNS + 2)


@figure_of.register
def answer_figure(answer: Answer) -> Figure:
    return captioned(verdict(answer), puzzle_figure(answer.puzzle), moves_figure(answer))


@figure_of.register
def hint_figure(hint: Hint) -> Figure:
    return captioned(" ".join(advice(hint)), mountain_figure(hint.puzzle, moves=hint.moves[:1]))
