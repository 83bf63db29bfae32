"""Which set fills a Dominosa grid of a given size."""

from functools import lru_cache
from math import isqrt

from dominolab.errors import InputError
from dominolab.tiles import set_name, set_size

MAX_TOP = 40


@lru_cache(maxsize=128)
def top_for(cells: int, top: int | None = None) -> int:
    """Return the top of the set that fills so many cells, or raise InputError if none does."""
    top = max(0, (isqrt(4 * cells + 1) - 2) // 2) if top is None else top
    if top > MAX_TOP:
        raise InputError(f"the largest set is double-forty, with {2 * set_size(MAX_TOP):,} cells")
    if cells != 2 * set_size(top):
        raise InputError(
            f"the grid has {cells} cells, and {set_name(top)} needs {2 * set_size(top)}"
        )
    return top
