"""Patiences whose rules are data: a layout, some kinds of move, and a goal.

`patiences.toml` has the games, `rules` what their keys mean, `moves` the moves, and `position` the
puzzle that plays by any such rules.
"""
