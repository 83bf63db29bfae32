"""The searches, one module for each puzzle: `from dominolab.solvers import solo1`."""

from dominolab.solvers.protocol import Solver, Status

__all__ = ["Solver", "Status", "solo1", "solo2", "squared"]
