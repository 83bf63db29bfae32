"""Puzzles and answers as text, one module for each puzzle."""
