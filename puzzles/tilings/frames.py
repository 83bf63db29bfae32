"""The frames of Squared dominoes: outlines that split into 2x2 blocks."""

from collections.abc import Mapping

from dominolab.errors import InputError, Place, in_range
from dominolab.puzzles.tilings.board import Board, Cell, cell_name
from dominolab.tiles import MAX_NUMBER, set_name, set_size

TOPS = (2, 6, 10, 14)

FRAMES = {
    "lucas": "########/########/.######./.######./.######./.######./########/########",
    "perplexus": "##..##../########/########/########/########/########/########/##..##..",
    "double-two": "####/####/.##./.##.",
    "double-ten": "/".join(["############/############/.##########./.##########."] * 3),
}


def check_top(top: int) -> int:
    """Return `top`, or raise InputError with the reason why its set makes no blocks."""
    if in_range("the top", top, 0, MAX_NUMBER) % 4 != 2:
        raise InputError(f"{_why_no_blocks(top)}; the top must be 2, 6, 10 or 14")
    return in_range("the top", top, TOPS[0], TOPS[-1])


def usual_frame(top: int) -> str:
    """Return the name of the built-in frame for a set."""
    name = "lucas" if check_top(top) == 6 else set_name(top)
    if name not in FRAMES:
        raise InputError(f"no frame is built in for {name}: type one, or generate a random one")
    return name


def top_of(board: Board, top: int | None = None) -> int:
    """Return the top of the set that fills the board, or say how many cells it lacks."""
    cells = len(board.cells)
    nearest = min(TOPS, key=lambda each: abs(2 * set_size(each) - cells))
    wanted = nearest if top is None else check_top(top)
    if 2 * set_size(wanted) == cells:
        return wanted
    fitting = [each for each in range(MAX_NUMBER) if 2 * set_size(each) == cells]
    cause = f"the outline has {cells} cells, and {set_name(wanted)} needs {2 * set_size(wanted)}"
    if fitting and fitting[0] % 4 != 2:
        cause += f"; {_why_no_blocks(fitting[0])}"
    raise InputError(cause)


def _why_no_blocks(top: int) -> str:
    return (
        f"each number of a {set_name(top)} set fills {top + 2} cells, which make no whole number "
        "of 2x2 blocks"
    )


def split_into_blocks(board: Board, places: Mapping[Cell, Place]) -> tuple[tuple[Cell, ...], ...]:
    """Return the cells of each block. The first cell left over must be a block's top left, so
    there is at most one way."""
    left, blocks = set(board.cells), []
    for r, c in board.cells:
        if (r, c) in left:
            blocks.append(((r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)))
            if not left.issuperset(blocks[-1]):
                cause = (
                    f"the outline does not split into 2x2 blocks: none can hold {cell_name((r, c))}"
                )
                raise InputError(cause, places.get((r, c)), cells=[(r, c)])
            left.difference_update(blocks[-1])
    return tuple(blocks)
