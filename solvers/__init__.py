"""The searches, one module for each puzzle: `from dominolab.solvers import solo1`."""

from dominolab.search import Status
from dominolab.solvers.protocol import Setter, Solver
from dominolab.solvers.runs.clusters import cluster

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
