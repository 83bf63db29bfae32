"""The searches, one module for each puzzle: `from dominolab.solvers import solo1`."""

from dominolab.search import Status
from dominolab.solvers.runs.clusters import cluster

__all__ = [
    "Status",
    "arrangement",
    "chain",
    "cluster",
    "concentration",
    "dominosa",
    "fujisan",
    "patiences",
    "pips",
    "prophet",
    "solo1",
    "solo2",
    "speed",
    "squared",
]
