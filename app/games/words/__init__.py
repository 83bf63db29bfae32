"""The multiplayer games in words, and as the terminal shows them."""

from dominolab.app.games.words import records  # noqa: F401 - it registers views
from dominolab.app.games.words.positions import ShownPosition
from dominolab.app.games.words.rules import Summary, book_of

__all__ = ["ShownPosition", "Summary", "book_of"]
