"""Drawings of puzzles and answers, one module for each puzzle."""

__all__: list[str] = []
