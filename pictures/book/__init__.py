"""Puzzle books: what goes in them, and how their pages are laid out."""
