"""Drawing with text, for a terminal."""
