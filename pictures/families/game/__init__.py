"""The multiplayer games: their words, their text in the terminal and their figures."""

from dominolab.pictures.families.game import analysis, records  # noqa: F401 - they register views
from dominolab.pictures.families.game.positions import Table
from dominolab.pictures.families.game.rules import RuleBook, Summary

__all__ = ["RuleBook", "Summary", "Table"]
