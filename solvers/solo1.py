"""The public names of `patience/solo1.py`."""

from dominolab.solvers.patience.solo1 import *  # noqa: F403
from dominolab.solvers.patience.solo1 import __all__ as __all__
