"""Solo 1, as text in the terminal."""

from dominolab.app.patiences.solo.words import line_text
from dominolab.app.patiences.words import title
from dominolab.app.views import table_of, text_of
from dominolab.drawing.terminal.pieces import draw_tile
from dominolab.puzzles.patiences.solo1 import Solo1


@text_of.register
def puzzle_text(puzzle: Solo1) -> str:
    """Draw the rows for laying out on a table. The drawing parses back."""
    digits, width = len(str(puzzle.top)), len(str(len(puzzle.rows)))
    rows = [
        f"row {number:>{width}}:  " + (" ".join(draw_tile(tile, digits) for tile in row) or "-")
        for number, row in enumerate(puzzle.rows, 1)
    ]
    heading = f"# {title(puzzle)}: the tile at the right of each row is free."
    return "\n".join([heading, *rows, *str(puzzle).splitlines()[len(rows) :]])


@table_of.register
def puzzle_table(puzzle: Solo1) -> str:
    """Show each row with its number, and the line."""
    digits = len(str(puzzle.top))
    rows = [
        f"{number:>3}: " + (" ".join(draw_tile(tile, digits) for tile in row) or "-")
        for number, row in enumerate(puzzle.rows if puzzle.tiles else (), 1)
    ]
    return "\n".join([*rows, *line_text(puzzle)])
