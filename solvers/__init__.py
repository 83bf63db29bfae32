"""The searches, one module for each puzzle: `from dominolab.solvers import solo1`."""

from typing import TYPE_CHECKING

from dominolab.lazy import exporter
from dominolab.search import Status

if TYPE_CHECKING:
    from dominolab.solvers.protocol import Setter, Solver
    from dominolab.solvers.runs.clusters import cluster
else:
    __getattr__ = exporter(
        __name__, {"Setter": "protocol", "Solver": "protocol", "cluster": "runs.clusters"}
    )

__all__ = [
    "Setter",
    "Solver",
    "Status",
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
