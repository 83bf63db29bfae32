"""Finding the pencil marks on a board that rule out every solution."""

from collections.abc import Callable, Iterator

from dominolab.puzzles.tilings.board import Layout
from dominolab.puzzles.tilings.moves import BoardMove, Lay, Mark, Strike, Write
from dominolab.puzzles.tilings.tiling import Tiling
from dominolab.solvers.tilings.results import P


def wrong_marks(board: P, solve: Callable[[P], Layout | None]) -> list[Mark]:
    """Return marks to rub out, none of them needlessly, so that some solution keeps all the others.
    `solve` finishes a board if it can, and takes no notice of marks."""
    if not (board.marks and (layout := solve(board))):
        return []
    marks = sorted(board.marks, key=str)
    kept, wrong = [mark for mark in marks if not _breaks(layout, mark)], []
    for mark in marks:
        if mark in kept:
            continue
        if _can_keep([mark, *kept], board, solve):
            kept.append(mark)
        else:
            wrong.append(mark)
    return wrong


def _breaks(layout: Layout, mark: Mark) -> bool:
    if isinstance(mark, Strike):
        return mark.domino in layout.dominoes
    return layout.numbers[mark.cell] == mark.number


def _can_keep(marks: list[Mark], board: P, solve: Callable[[P], Layout | None]) -> bool:
    """Solve the board and, if that breaks a mark, try each other way to fill the mark's cell."""
    if not (layout := solve(board)):
        return False
    broken = next((mark for mark in marks if _breaks(layout, mark)), None)
    if broken is None:
        return True
    return any(_can_keep(marks, board.play(move), solve) for move in _ways_round(broken, board))


def _ways_round(mark: Mark, board: Tiling) -> Iterator[BoardMove]:
    """Yield the moves that settle a mark's cell and keep the mark."""
    moves = board.legal_moves()
    lays = [move for move in moves if isinstance(move, Lay)]
    if isinstance(mark, Strike):
        cell = mark.domino[0]
        yield from (lay for lay in lays if cell in lay.domino and lay.domino != mark.domino)
    elif mark.cell in board.shown:
        return
    elif writes := [move for move in moves if isinstance(move, Write) and move.cell == mark.cell]:
        yield from (write for write in writes if write.number != mark.number)
    else:
        for lay in lays:
            numbers = dict(zip(lay.domino, lay.numbers or (), strict=True))
            if mark.cell in numbers and numbers[mark.cell] != mark.number:
                yield lay
