"""The public names of `lines/chain.py`."""

from dominolab.solvers.lines.chain import *  # noqa: F403
from dominolab.solvers.lines.chain import __all__ as __all__
