"""The puzzles: each instance with its text form and its checker. Nothing here searches."""

from typing import TYPE_CHECKING

from dominolab.lazy import exporter

if TYPE_CHECKING:
    from dominolab.puzzles.base import Entry, Puzzle, Verdict
    from dominolab.puzzles.board import Board, Layout
    from dominolab.puzzles.moves import Move
    from dominolab.puzzles.proof import Proof
    from dominolab.puzzles.solo1 import Solo1
    from dominolab.puzzles.solo2 import Solo2
    from dominolab.puzzles.squared import Squared
else:
    __getattr__ = exporter(
        __name__,
        {
            "Board": "board",
            "Entry": "base",
            "Layout": "board",
            "Move": "moves",
            "Proof": "proof",
            "Puzzle": "base",
            "Solo1": "solo1",
            "Solo2": "solo2",
            "Squared": "squared",
            "Verdict": "base",
        },
    )

__all__ = [
    "Board",
    "Entry",
    "Layout",
    "Move",
    "Proof",
    "Puzzle",
    "Solo1",
    "Solo2",
    "Squared",
    "Verdict",
]
