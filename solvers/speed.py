"""The public names of `lines/speed.py`."""

from dominolab.solvers.lines.speed import *  # noqa: F403
from dominolab.solvers.lines.speed import __all__ as __all__
