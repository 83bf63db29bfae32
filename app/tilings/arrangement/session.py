"""Opening play on an arrangement."""

from dominolab.app.session import THINKING_TIME
from dominolab.app.tilings.arrangement.signs import as_drawn
from dominolab.app.tilings.verbs import BoardSession
from dominolab.errors import SearchLimit, in_range
from dominolab.puzzles.tilings.arrangement.puzzle import Arrangement
from dominolab.puzzles.tilings.arrangement.statement import MAX_CELLS_WITH_TILES
from dominolab.search import Status
from dominolab.solvers.arrangement.generation import generate
from dominolab.solvers.arrangement.verbs import SOLVER


def fresh(
    *,
    classic: str = "window",
    difficulty: str | None = None,
    logic: str | None = None,
    seed: int | None = None,
) -> Arrangement:
    return generate(puzzle=classic, difficulty=difficulty, logic=logic, seed=seed).puzzle


def start(puzzle: Arrangement) -> BoardSession:
    """An aim becomes a rule that asks for the best value, so that play can end."""
    in_range("the number of cells to play on", len(puzzle.board.cells), 1, MAX_CELLS_WITH_TILES)
    if puzzle.statement.aim:
        answer = SOLVER.solve(puzzle.with_progress(()), timeout=THINKING_TIME)
        if answer.status is Status.UNKNOWN:
            raise SearchLimit(f"the best value to play for is not known, as {answer.reason}")
        puzzle = puzzle if answer.best is None else puzzle.with_best(answer.best)
    return BoardSession(SOLVER, as_drawn(puzzle))
