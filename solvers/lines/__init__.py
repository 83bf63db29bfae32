"""Puzzles about lines of matching tiles: Chains, Prophet and Speed."""
