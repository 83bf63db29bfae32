"""The searches, one module for each puzzle: `from dominolab.solvers import solo1`."""

from dominolab.solvers.clusters import cluster
from dominolab.solvers.protocol import Setter, Solver, Status

__all__ = [
    "Setter",
    "Solver",
    "Status",
    "chain",
    "cluster",
    "concentration",
    "dominosa",
    "pips",
    "prophet",
    "solo1",
    "solo2",
    "speed",
    "squared",
]
