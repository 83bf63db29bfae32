"""What Chains and Speed share."""

from functools import partial

from dominolab.app.session import THINKING_TIME, Session
from dominolab.puzzles.lines.line_puzzle import LinePuzzle


def play(puzzle: LinePuzzle) -> Session[LinePuzzle]:
    from dominolab.solvers.lines import playing

    hint = partial(playing.hint, timeout=THINKING_TIME)
    return Session(puzzle, hint, lambda now: hint(now).status)
