"""Shapes, and their rendering as SVG, PNG, PDF and terminal text. Nothing here names a puzzle."""
