"""Solo 2, as text in the terminal."""

from dominolab.app.patiences.solo.words import line_text
from dominolab.app.patiences.words import title
from dominolab.app.views import table_of, text_of
from dominolab.drawing.terminal.pieces import draw_tile, wrap
from dominolab.puzzles.patiences.solo2 import Solo2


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


def hand_heading(puzzle: Solo2) -> str:
    return f"Hand, with {len(puzzle.tiles) - len(puzzle.hand)} more in the stock:"


@table_of.register
def puzzle_table(puzzle: Solo2) -> str:
    """Show each tile of the hand with its number, and the line."""
    digits = len(str(puzzle.top))
    held = (f"{at}:{draw_tile(tile, digits)}  " for at, tile in enumerate(puzzle.hand, 1))
    hand = [hand_heading(puzzle), wrap(held)] if puzzle.tiles else []
    return "\n".join([*hand, *line_text(puzzle)])
