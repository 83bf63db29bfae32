"""Puzzle books: choosing the puzzles, solving them, and putting the pages in order."""
