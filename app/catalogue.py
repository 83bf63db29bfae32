"""Every kind of puzzle. A kind's module, in `kinds/`, is imported only when it is asked for."""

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


def get_kind(name: str) -> "Kind[Any]":
    """Return the kind with this name, or raise InputError."""
    in_choices("the kind", name, SUMMARIES)
    if name in _FROM_RULES:
        from dominolab.app.kinds.patiences import kind_of

        return kind_of(name)
    kind: Kind[Any] = import_module(f"dominolab.app.kinds.{name}").KIND
    return kind
