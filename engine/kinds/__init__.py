"""The games that have no line of matching tiles."""
