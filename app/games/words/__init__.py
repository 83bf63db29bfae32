"""The multiplayer games: their words, their text in the terminal and their figures."""

from dominolab.app.games.words import (
    analysis,  # noqa: F401 - they register views
    records,  # noqa: F401 - they register views
)
from dominolab.app.games.words.positions import ShownPosition
from dominolab.app.games.words.rules import RuleBook, Summary

__all__ = ["RuleBook", "ShownPosition", "Summary"]
