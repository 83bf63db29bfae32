"""Reading cells, tiles' places and grids from JSON values."""

from dominolab.errors import InputError, in_range, quote
from dominolab.puzzles.tilings.board import MAX_SIDE, Cell, Domino, Grid
from dominolab.tiles import MAX_NUMBER


def grid_from_json(value: object) -> Grid:
    if not isinstance(value, list) or not all(isinstance(row, list) for row in value):
        raise InputError('"grid" must be rows of numbers, with null off the board')
    if max([len(value), *map(len, value)]) > MAX_SIDE:
        raise InputError(f"a board has at most {MAX_SIDE} rows and columns")
    return tuple(
        tuple(n if n is None else in_range('a number in "grid"', n, 0, MAX_NUMBER) for n in row)
        for row in value
    )


def cell_from_json(value: object) -> Cell:
    match value:
        case [row, column]:
            last = MAX_SIDE - 1
            return in_range("a row", row, 0, last), in_range("a column", column, 0, last)
    raise InputError(f"expected a cell as [row, column], not {quote(value)}")


def dominoes_from_json(value: object, key: str = "dominoes") -> tuple[Domino, ...]:
    if not isinstance(value, list) or not all(isinstance(d, list) and len(d) == 2 for d in value):
        raise InputError(f'"{key}" must be pairs of cells')
    in_range(f'the length of "{key}"', len(value), 0, MAX_SIDE**2 // 2)
    return tuple((cell_from_json(a), cell_from_json(b)) for a, b in value)
