"""The public names of `lines/prophet.py`."""

from dominolab.solvers.lines.prophet import *  # noqa: F403
from dominolab.solvers.lines.prophet import __all__ as __all__
