"""Exact answers about dominoes: the tiles, their notation, numbered deals and errors.

The puzzles are in `dominolab.puzzles`, and the searches in `dominolab.solvers`.
"""

from dominolab.deals import deal
from dominolab.errors import DominoError, IllegalSolution, Impossible, InputError, SearchLimit
from dominolab.notation import parse_tile, parse_tiles
from dominolab.tiles import Line, Tile, Turned, full_set

__version__ = "0.1.0"

__all__ = [
    "DominoError",
    "IllegalSolution",
    "Impossible",
    "InputError",
    "Line",
    "SearchLimit",
    "Tile",
    "Turned",
    "deal",
    "full_set",
    "parse_tile",
    "parse_tiles",
]
