"""Keeping score at a real table, where nobody's tiles are known until they are shown."""
