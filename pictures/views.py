"""The ways to show any puzzle, result or game position, for a front end of your own."""

from dominolab.app.views import (
    board_figure_of,
    figure_of,
    key_of,
    plate_of,
    table_figure_of,
    table_of,
    text_of,
)

__all__ = [
    "board_figure_of",
    "figure_of",
    "key_of",
    "plate_of",
    "table_figure_of",
    "table_of",
    "text_of",
]
