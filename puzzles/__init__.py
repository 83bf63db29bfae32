"""The puzzles: each instance with its text form and its checker. Nothing here searches."""

from typing import TYPE_CHECKING

from dominolab.lazy import exporter

if TYPE_CHECKING:
    from dominolab.puzzles.base import Entry, Puzzle, Verdict
    from dominolab.puzzles.board import Board, Layout
    from dominolab.puzzles.chain import Chain
    from dominolab.puzzles.concentration import Concentration
    from dominolab.puzzles.dominosa import Dominosa
    from dominolab.puzzles.fujisan import Fujisan
    from dominolab.puzzles.moves import Move
    from dominolab.puzzles.pips import Pips
    from dominolab.puzzles.proof import Proof
    from dominolab.puzzles.prophet import Prophet, Reveal
    from dominolab.puzzles.regions import Region
    from dominolab.puzzles.solo1 import Solo1
    from dominolab.puzzles.solo2 import Solo2
    from dominolab.puzzles.speed import Speed
    from dominolab.puzzles.squared import Squared
else:
    __getattr__ = exporter(
        __name__,
        {
            "Board": "board",
            "Chain": "chain",
            "Concentration": "concentration",
            "Dominosa": "dominosa",
            "Entry": "base",
            "Fujisan": "fujisan",
            "Layout": "board",
            "Move": "moves",
            "Pips": "pips",
            "Proof": "proof",
            "Prophet": "prophet",
            "Puzzle": "base",
            "Region": "regions",
            "Reveal": "prophet",
            "Solo1": "solo1",
            "Solo2": "solo2",
            "Speed": "speed",
            "Squared": "squared",
            "Verdict": "base",
        },
    )

__all__ = [
    "Board",
    "Chain",
    "Concentration",
    "Dominosa",
    "Entry",
    "Fujisan",
    "Layout",
    "Move",
    "Pips",
    "Proof",
    "Prophet",
    "Puzzle",
    "Region",
    "Reveal",
    "Solo1",
    "Solo2",
    "Speed",
    "Squared",
    "Verdict",
]
