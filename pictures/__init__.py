"""Pictures of puzzles, answers and games, as SVG and PDF; books to print; reading pictures.

>>> from dominolab.pictures import to_svg
>>> from dominolab.puzzles import Solo1
>>> to_svg(Solo1.deal(4)).count('class="tile"')
28
"""

from lazy_loader import attach_stub

# The names are in `__init__.pyi`. Each is imported when it is first used.
__getattr__, __dir__, __all__ = attach_stub(__name__, __file__)
