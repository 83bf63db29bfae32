"""Every kind of puzzle. A kind's face is imported only when it is asked for."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from dominolab.errors import in_choices

if TYPE_CHECKING:
    from dominolab.app.kind import Kind

_FROM_RULES = {  # the patiences of puzzles/patiences/patiences.toml
    "luzon": "Patience: clear five piles in pairs of 12 pips.",
    "polka-dots": "Patience: with six tiles face up, take pairs of 12 pips.",
    "castle-rock": "Patience: take a tile from between two that share a number.",
    "sultan": "Patience: take neighbours whose upper or lower halves are equal.",
    "grace": "Patience: take neighbours whose touching halves are equal.",
    "stack": "Patience: lay each tile of the stock on one of eight ends.",
}
SUMMARIES = {
    "dominosa": "Split a grid of numbers into the tiles of one set.",
    "pips": "Cover a board with given tiles, so that each region keeps its rule.",
    "squared": "Quadrilles: fill a frame with 2x2 blocks of one number each.",
    "solo1": "Patience: lay face-up rows of tiles in one line.",
    "solo2": "Patience: lay the set in one line, a hand at a time.",
    **_FROM_RULES,
    "fujisan": "Patience: bring four pawns to the summit of twelve tiles.",
    "chain": "Any tiles: one line or ring, the longest line, how many lines.",
    "prophet": "The trick of foretelling a line's ends from a hidden tile.",
    "speed": "Race to a line with one number at both ends and nowhere else.",
    "concentration": "Turn up pairs of tiles whose pips add up to a target.",
    "game": "Multiplayer games: check, score, solve and simulate them.",
}

FAMILIES = {
    "tilings": ("dominosa", "pips", "squared"),
    "patiences": ("solo1", "solo2", "fujisan"),
    "lines": ("chain", "prophet", "speed"),
}
# The package with the face of each family, and of each kind that has one of its own.
FACES = {
    **{family: f"dominolab.app.{family}" for family in (*FAMILIES, "concentration", "games")},
    **{
        name: f"dominolab.app.{family}.{name}"
        for family, names in FAMILIES.items()
        for name in names
    },
    **dict.fromkeys(("game", "engine"), "dominolab.app.games"),
    "analysis": "dominolab.app.games.analysis",
}


def get_kind(name: str) -> "Kind[Any]":
    """Return the kind with this name, or raise InputError."""
    in_choices("the kind", name, SUMMARIES)
    kind: Kind[Any] = (
        import_module(FACES[name]).KIND
        if name in FACES
        else import_module("dominolab.app.patiences.from_rules").kind_of(name)
    )
    return kind
