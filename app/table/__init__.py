"""Playing by pointing: what a player sees of a position, the gestures that make moves, and help.

`scene`, `gestures` and `advice` each have a function whose default suits any position. Each
family's module registers better ones for its own types.
"""

from dominolab.app.table import boards, concentration, contests, fujisan, games, lines, patiences

__all__ = ["boards", "concentration", "contests", "fujisan", "games", "lines", "patiences"]
