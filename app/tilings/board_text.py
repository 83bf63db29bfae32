"""A board in the terminal, with borders around its tiles or regions."""

from collections.abc import Collection, Hashable, Iterable, Mapping

from dominolab.drawing.terminal.pieces import wrap
from dominolab.drawing.terminal.style import paint_marked, paint_number
from dominolab.puzzles.tilings.board import Board, Cell, Domino, cell_name
from dominolab.puzzles.tilings.tiling import Tiling

_CORNERS = " │││─┘┐┤─└┌├─┴┬┼"  # by the borders that meet: up 1, down 2, left 4, right 8


def draw_board(
    board: Board,
    marks: Mapping[Cell, object],
    groups: Iterable[Iterable[Cell]] = (),
    marked: Collection[Cell] = (),
    ruler: bool = False,
    *,
    edges: Mapping[Domino, str] | None = None,
    width: int = 3,
    beside: Mapping[Cell, str] | None = None,
) -> str:
    """Draw a border around each group of cells, and one around the cells in no group.

    `marked` cells are put in brackets, and `ruler` numbers the rows and columns. `edges` has a
    character to put between two cells, and `width` is that of a cell. `beside` has text for holes,
    and for places next to the board. Without any of these, the readers of grids take the drawing
    back.
    """
    signs, notes = edges or {}, beside or {}
    group: dict[Cell, Hashable] = dict.fromkeys(board.cells, "rest")
    group.update({cell: index for index, cells in enumerate(groups) for cell in cells})

    def wall(a: Cell, b: Cell) -> bool:
        return group.get(a) != group.get(b)

    def corner(r: int, c: int) -> str:
        ring = (r - 1, c - 1), (r - 1, c), (r, c - 1), (r, c)
        sides = (0, 1), (2, 3), (0, 2), (1, 3)
        return _CORNERS[sum(wall(ring[a], ring[b]) << bit for bit, (a, b) in enumerate(sides))]

    def face(cell: Cell) -> str:
        mark = marks.get(cell, "#") if cell in group else notes.get(cell, "")
        if cell in marked:
            return paint_marked(f"[{mark}]"[-width:].center(width))
        text = f"{mark!s:>2} "[:3] if width == 3 else str(mark)[:width].center(width)
        return paint_number(text, mark) if isinstance(mark, int) else text

    def above(r: int, c: int) -> str:
        line = "─" if wall((r - 1, c), (r, c)) else " "
        return signs.get(((r - 1, c), (r, c)), line).center(width, line)

    def before(r: int, c: int) -> str:
        return signs.get(((r, c - 1), (r, c)), "│" if wall((r, c - 1), (r, c)) else " ")

    top, left = map(min, zip((0, 0), *notes, strict=True))
    columns, lines = range(left, board.width + 1), []  # each line after its name in the ruler
    for r in range(top, board.height + 1):
        if r >= 0:
            lines.append(("", "".join(corner(r, c) + above(r, c) for c in columns)))
        faces = "".join(before(r, c) + face((r, c)) for c in columns)
        if 0 <= r < board.height or faces.strip():
            lines.append((f"r{r + 1}" if 0 <= r < board.height else "", faces))
    if not ruler:
        return "\n".join(line.rstrip() for _, line in lines)
    names = (f"c{c + 1}" if c >= 0 else "" for c in columns[:-1])
    lines.insert(0, ("", "".join(f"{name:>{width // 2 + 2}}".ljust(width + 1) for name in names)))
    margin = max(3, len(f"r{board.height}"))
    return "\n".join(f"{name:>{margin}} {line}".rstrip() for name, line in lines)


def crosses(puzzle: Tiling) -> dict[Domino, str]:
    """Return the `edges` that put an x between two cells that the player has struck out."""
    return dict.fromkeys(puzzle.struck, "x")


def joins(puzzle: Tiling) -> dict[Domino, str]:
    """Return the `edges` that join the halves of each tile, for a board bordered in another way."""
    return {(a, b): "═" if a[0] == b[0] else "║" for a, b in puzzle.placed}


def draw_ruled_out(puzzle: Tiling, only: Collection[Cell] | None = None) -> list[str]:
    """Return the lines that list the pencilled numbers, cell by cell."""
    cells = [
        f"{cell_name(cell)}: {'only' if are_left else 'not'} {' '.join(map(str, numbers))}; "
        for cell, numbers, are_left in puzzle.pencilled()
        if only is None or cell in only
    ]
    return ["In pencil:", wrap(cells).removesuffix(";")] if cells else []
