"""Arrangements in the terminal."""

from collections import Counter
from collections.abc import Collection

from dominolab.app.tilings.arrangement import sentences, signs
from dominolab.app.tilings.arrangement.shelf import Shelved
from dominolab.app.tilings.board_text import crosses, draw_board, draw_ruled_out
from dominolab.app.tilings.words import (
    board_lines,
    fresh_text,
    grades_of,
    groups_of,
    left_lines,
    solved_lines,
)
from dominolab.app.views import table_of, text_of
from dominolab.drawing.terminal.pieces import draw_tile, hanging, wrap
from dominolab.puzzles.tilings.arrangement.puzzle import Arrangement
from dominolab.puzzles.tilings.arrangement.text import shelf
from dominolab.puzzles.tilings.board import Cell, Layout
from dominolab.solvers.tilings.results import Generated

_TICKS = {True: "✓", False: "✗", None: ""}
_STATES = {True: " (met)", False: " (broken)", None: ""}


@text_of.register
def _puzzle_text(puzzle: Arrangement) -> str:
    table, drawn = puzzle.statement.table, signs.as_drawn(puzzle)
    rules = sentences.statement(drawn, signs.stated_rules(drawn))
    lines = [sentences.printable(puzzle.title)] if puzzle.title else []
    lines += [*board_lines(drawn), *(hanging(f"- {each}") for each in rules)]
    lines += (
        [hanging(f"Source: {sentences.printable(table['source'])}")] if "source" in table else []
    )
    return "\n".join(lines)


@text_of.register
def _shelved_text(each: Shelved) -> str:
    return f"{each.name:<{max(map(len, shelf()))}}  {each.title}"


@fresh_text.register
def _fresh_text(puzzle: Arrangement, fresh: Generated[Arrangement]) -> str:
    return f"# An arrangement with one solution, {grades_of(fresh)}\n{puzzle}"


@table_of.register
def _table(puzzle: Arrangement) -> str:
    """Say after each rule whether it is met or broken."""
    drawn = signs.as_drawn(puzzle)
    rules = [
        hanging(f"- {sentences.rule_sentence(drawn, rule)}{_STATES[rule.holds(drawn.known)]}")
        for rule in signs.stated_rules(drawn)
    ]
    return "\n".join([*board_lines(drawn), *rules, *draw_ruled_out(drawn), *left_lines(drawn)])


@board_lines.register
def _board_lines(puzzle: Arrangement, marked: Collection[Cell] = ()) -> list[str]:
    return [_drawing(signs.as_drawn(puzzle), marked)]


@solved_lines.register
def _solved_lines(puzzle: Arrangement, layout: Layout) -> list[str]:
    drawing = _drawing(signs.with_layout(puzzle, layout), is_answer=True)
    return [drawing, *filter(None, [sentences.best_sentence(puzzle, puzzle.value_of(layout))])]


@left_lines.register
def _left_lines(puzzle: Arrangement) -> list[str]:
    """Copies of a tile are shown once, with their number."""
    copies = Counter(() if puzzle.is_plain else puzzle.left).items()
    pieces = [draw_tile(tile) + (f"x{count} " if count > 1 else " ") for tile, count in copies]
    return ["Left:", wrap(pieces)] if pieces else []


@groups_of.register
def _group_names(puzzle: Arrangement) -> dict[Cell, str]:
    names = {cell: f"group {letter}" for cell, letter in puzzle.statement.shape.letters.items()}
    return names | dict.fromkeys(puzzle.bare, "a clue that no tile covers")


def _drawing(puzzle: Arrangement, marked: Collection[Cell] = (), is_answer: bool = False) -> str:
    """Draw the tiles and the outline, with the totals beside their lines. An answer has no ruler,
    letters or ticks."""
    shape, sums = puzzle.statement.shape, signs.sums_of(puzzle)
    letters = {} if is_answer else shape.letters
    numbers = shape.clues if puzzle.is_plain else puzzle.shown
    faces: dict[Cell, object] = {cell: "" for place in puzzle.placed for cell in place}
    faces |= letters
    faces |= {cell: f"{letters[cell]}{n}" if cell in letters else n for cell, n in numbers.items()}
    faces |= {cell: f"({numbers[cell]})" for cell in puzzle.bare}
    has_ticks = bool(puzzle.placed) and not is_answer
    totals = signs.totals_of(puzzle)
    beside = {each.at: each.text + _TICKS[each.holds if has_ticks else None] for each in totals}
    beside |= {each.at: each.sign for each in sums}
    widths = [len(each.text) + 1 for each in totals] + [len(str(face)) for face in faces.values()]
    width = max([3, *widths]) | 1
    lines = {((r - 1, c), (r, c)): "═" * width for each in sums for r, c in each.result}
    groups = [*([cell] for cell in puzzle.bare), *shape.outline, *puzzle.placed]
    edges = lines | crosses(puzzle)
    return draw_board(
        puzzle.board, faces, groups, marked, not is_answer, edges=edges, width=width, beside=beside
    )
