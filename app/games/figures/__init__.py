"""The pictures of the multiplayer games."""

from dominolab.app.games.figures import positions  # noqa: F401 - it registers views
