"""A board in the terminal, with borders around its tiles or regions."""

from collections.abc import Collection, Hashable, Iterable, Mapping

from dominolab.puzzles.board import Board, Cell

_CORNERS = " │││─┘┐┤─└┌├─┴┬┼"  # by the borders that meet: up 1, down 2, left 4, right 8


def draw_board(
    board: Board,
    marks: Mapping[Cell, object],
    groups: Iterable[Iterable[Cell]] = (),
    marked: Collection[Cell] = (),
    ruler: bool = False,
) -> str:
    """Draw a border around each group of cells, and one around the cells in no group.

    `marked` cells are put in brackets, and `ruler` numbers the rows and columns. Without those
    two, the readers of grids take the drawing back.
    """
    group: dict[Cell, Hashable] = dict.fromkeys(board.cells, "rest")
    group.update({cell: index for index, cells in enumerate(groups) for cell in cells})

    def wall(a: Cell, b: Cell) -> bool:
        return group.get(a) != group.get(b)

    def corner(r: int, c: int) -> str:
        ring = (r - 1, c - 1), (r - 1, c), (r, c - 1), (r, c)
        sides = (0, 1), (2, 3), (0, 2), (1, 3)
        return _CORNERS[sum(wall(ring[a], ring[b]) << bit for bit, (a, b) in enumerate(sides))]

    def face(cell: Cell) -> str:
        text = str(marks.get(cell, "#")) if cell in group else ""
        if cell in marked:
            return f"[{text}]"[-3:]
        return f"{text:>2} "[:3]

    columns, lines = range(board.width + 1), []
    for r in range(board.height + 1):
        lines.append(
            "".join(corner(r, c) + ("───" if wall((r - 1, c), (r, c)) else "   ") for c in columns)
        )
        lines.append(
            "".join(("│" if wall((r, c - 1), (r, c)) else " ") + face((r, c)) for c in columns)
        )
    lines.pop()
    if ruler:
        lines = [f"{f'r{y // 2 + 1}' if y % 2 else '':>3} {line}" for y, line in enumerate(lines)]
        lines.insert(0, "    " + "".join(f"{f'c{c + 1}':>3} " for c in range(board.width)))
    return "\n".join(line.rstrip() for line in lines)
