"""Choosing the likeliest tiles for a deal, in which no tile occurs twice."""

from typing import NamedTuple

import numpy as np
from ortools.graph.python import min_cost_flow  # type: ignore[import-untyped]

from dominolab.tiles import full_set
from dominolab.vision.tiles.bars import Array

_FORBIDDEN = 1e6


class ChosenTile(NamedTuple):
    """A tile's halves, and how much worse the best deal is that has another tile in its place."""

    halves: tuple[int, int]
    margin: float


def distinct_tiles(costs: list[Array], top: int) -> list[ChosenTile]:
    """Give each face a different tile of the set, at the least total cost. `costs[face][half, n]`
    is the cost of reading n pips there. There must be no more faces than tiles."""
    low, high = np.array(full_set(top)).T
    halves = np.array(costs)
    forwards = halves[:, 0, low] + halves[:, 1, high]
    backwards = halves[:, 0, high] + halves[:, 1, low]
    table = np.minimum(forwards, backwards)
    faces, tiles = _cheapest(table)
    least = table[faces, tiles].sum()
    choices = []
    for face, tile in zip(faces, tiles, strict=True):
        without = table.copy()
        without[face, tile] = _FORBIDDEN
        margin = without[_cheapest(without)].sum() - least
        pair = int(low[tile]), int(high[tile])
        turned = backwards[face, tile] < forwards[face, tile]
        choices.append(ChosenTile(pair[::-1] if turned else pair, float(margin)))
    return choices


def _cheapest(table: Array) -> tuple[Array, Array]:
    """Return the rows, and a different column for each, with the least sum of entries."""
    height, width = table.shape
    rows, columns = np.indices(table.shape).reshape(2, -1)
    flow = min_cost_flow.SimpleMinCostFlow()
    arcs = flow.add_arcs_with_capacity_and_unit_cost(
        rows, height + columns, np.ones_like(rows), (1000 * table).astype(np.int64).ravel()
    )
    flow.set_nodes_supplies(np.arange(height + width), np.repeat((1, -1), table.shape))
    flow.solve_max_flow_with_min_cost()
    used = flow.flows(arcs) > 0
    return rows[used], columns[used]
