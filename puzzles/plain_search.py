"""The checkers' own searches: plain, bounded by a count of steps, and apart from every solver."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import chain

from dominolab.puzzles.claims import Steps
from dominolab.puzzles.tilings.board import Board, Cell, Domino, Layout
from dominolab.tiles import Line, Tile, Turned

_Option = tuple[Cell, Cell, Tile, int, int]  # two cells, a tile, and the number on each cell


def tilings(
    board: Board,
    tiles: Iterable[Tile],
    given: Mapping[Cell, int],
    placed: Iterable[Domino],
    steps: Steps,
    allows: Callable[[Mapping[Cell, int]], Callable[[Cell, int], bool]] | None = None,
    fits: Callable[[Cell, Cell, Tile], bool] = lambda *_: True,
) -> Iterator[Layout]:
    """Yield each way to cover the board with the tiles that keeps what is `given` and `placed`.

    `allows` takes the numbers so far, and returns a test of whether a cell may show a number.
    `fits` says whether a tile may lie on two cells at all.
    The search branches on the cell, or single tile, that has the fewest options.
    """
    hand = Counter(tiles)
    numbers = sorted({half for tile in hand for half in tile})
    options: list[_Option] = []
    for a, b in ((board.cells[i], board.cells[j]) for i, j in board.pairs(placed)):
        for x in [given[a]] if a in given else numbers:
            for y in [given[b]] if b in given else numbers:
                steps.spend(1)
                if (tile := Tile.of(x, y)) in hand and fits(a, b, tile):
                    options.append((a, b, tile, x, y))
    stack: list[tuple[tuple[_Option, ...], list[_Option]]] = [((), options)]
    while stack:
        laid, options = stack.pop()
        steps.spend(len(options) + len(laid) + 1)
        shown = {cell: n for a, b, _, x, y in laid for cell, n in ((a, x), (b, y))}
        left = hand - Counter(option[2] for option in laid)
        options = [o for o in options if o[0] not in shown and o[1] not in shown and o[2] in left]
        if allows:
            may = allows({**given, **shown})
            if not all(may(cell, n) for cell, n in shown.items()):
                continue
            options = [o for o in options if may(o[0], o[3]) and may(o[1], o[4])]
        if not left:
            dominoes = tuple(sorted((a, b) for a, b, *_ in laid))
            yield Layout(board.grid(shown[cell] for cell in board.cells), dominoes)
            continue
        by_cell = Counter(chain.from_iterable(option[:2] for option in options))
        by_tile = Counter(option[2] for option in options)
        cell = min((cell for cell in board.cells if cell not in shown), key=by_cell.__getitem__)
        tile = min(left, key=by_tile.__getitem__)
        if by_tile[tile] < by_cell[cell] and left[tile] == 1:
            choices = [option for option in options if option[2] == tile]
        else:
            choices = [option for option in options if cell in option[:2]]
        stack += [((*laid, option), options) for option in choices]


def every_line(tiles: Iterable[Tile], start: int | None, steps: Steps) -> Iterator[Line]:
    """Yield every line of any of the tiles, the empty one too. Equal tiles are alike."""
    hand = Counter(tiles)
    turns = sorted({Turned(*tile[::way]) for tile in hand for way in (1, -1)})
    stack: list[Line] = [()]
    while stack:
        yield (line := stack.pop())
        steps.spend(len(turns) // 4 + len(line) + 1)
        end, used = line[-1].right if line else start, Counter(turned.tile for turned in line)
        stack += [
            (*line, turned)
            for turned in turns
            if end in (None, turned.left) and used[turned.tile] < hand[turned.tile]
        ]
