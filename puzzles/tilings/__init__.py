"""Tiles on a board: Dominosa, Pips and Squared."""
