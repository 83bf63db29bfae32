"""The multiplayer games: their rules as data, positions, records, simulation and analysis.

>>> from dominolab.engine import get_rules, start
>>> position = start(get_rules("all-fives")).play("6-6").play("6-3 on 6")
>>> position.scores, position.player
((0, 15), 0)
"""

from lazy_loader import attach_stub

# The names are in `__init__.pyi`. Each is imported when it is first used.
__getattr__, __dir__, __all__ = attach_stub(__name__, __file__)
