"""The public names of `patience/solo2.py`."""

from dominolab.solvers.patience.solo2 import *  # noqa: F403
from dominolab.solvers.patience.solo2 import __all__ as __all__
