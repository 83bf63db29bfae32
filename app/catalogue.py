"""Every kind of puzzle. A kind's face is imported only when it is asked for."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from itertools import chain
from typing import TYPE_CHECKING, Any

from dominolab.errors import in_choices

if TYPE_CHECKING:
    from dominolab.app.kind import Kind

_BEFORE_TABLES = {
    "dominosa": "Split a grid of numbers into the tiles of one set.",
    "pips": "Cover a board with given tiles, so that each region keeps its rule.",
    "squared": "Quadrilles: fill a frame with 2x2 blocks of one number each.",
    "arrangement": 'Any "arrange the tiles" puzzle, from a few lines of text.',
    "solo1": "Patience: lay face-up rows of tiles in one line.",
    "solo2": "Patience: lay the set in one line, a hand at a time.",
}
_AFTER_TABLES = {
    "fujisan": "Patience: bring four pawns to the summit of twelve tiles.",
    "chain": "Any tiles: one line or ring, the longest line, how many lines.",
    "prophet": "The trick of foretelling a line's ends from a hidden tile.",
    "speed": "Race to a line with one number at both ends and nowhere else.",
    "concentration": "Turn up pairs of tiles whose pips add up to a target.",
    "game": "Multiplayer games: check, score, solve and simulate them.",
}


class _Summaries(Mapping[str, str]):
    """The summary of each kind. Those of the patiences whose rules are data stand in their tables,
    which are read only when one of them may be meant."""

    def __getitem__(self, name: str) -> str:
        return _BEFORE_TABLES.get(name) or _AFTER_TABLES.get(name) or self._of_tables()[name]

    def __iter__(self) -> Iterator[str]:
        return chain(_BEFORE_TABLES, self._of_tables(), _AFTER_TABLES)

    def __len__(self) -> int:
        return len(_BEFORE_TABLES) + len(self._of_tables()) + len(_AFTER_TABLES)

    def _of_tables(self) -> dict[str, str]:
        from dominolab.puzzles.patiences.rules import about, games

        return {name: f"Patience: {about(name).summary}." for name in games()}


SUMMARIES: Mapping[str, str] = _Summaries()

FAMILIES = {
    "tilings": ("dominosa", "pips", "squared", "arrangement"),
    "patiences": ("solo", "solo1", "solo2", "solo_variant", "fujisan", "from_rules"),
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
    if name not in SUMMARIES:
        in_choices("the kind", name, SUMMARIES)
    kind: Kind[Any] = (
        import_module(FACES[name]).KIND
        if name in FACES
        else import_module(FACES["from_rules"]).kind_of(name)
    )
    return kind
