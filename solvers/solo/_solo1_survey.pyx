"""The vector survey of standard Solo 1 deals. The method is in solo1_lanes.h."""

from libc.stdint cimport uint8_t, uint64_t
from libc.string cimport memset

include "deal_numbers.pxi"

cdef extern from "solo1_lanes.h" nogil:
    enum: LANES
    ctypedef void (*LaneSolver)(const uint64_t* deals, int from_double, uint8_t* won) noexcept nogil
    LaneSolver lane_solver(const char* name)

PATHS = tuple([name for name in ("avx512", "avx2", "portable") if lane_solver(name.encode())])


def mark_wins(deals, str path not None, bint from_double=False):
    """Return how many of the deals can be won, and a byte for each: 1 if it can, or 0."""
    cdef LaneSolver solver = lane_solver(path.encode())
    if not solver:
        raise ValueError(f"this processor has no {path} path")
    cdef DealNumbers numbers = DealNumbers(deals)
    marks = bytearray(numbers.size)
    cdef uint8_t* out = marks
    cdef uint64_t block[LANES]
    cdef uint8_t won[LANES]
    cdef Py_ssize_t start = 0, lane, used, wins = 0
    memset(block, 0, sizeof(block))
    with nogil:
        while start < numbers.size:
            used = min(LANES, numbers.size - start)
            for lane in range(used):
                block[lane] = numbers.at(start + lane)
            solver(block, from_double, won)
            memcpy(out + start, won, used)
            for lane in range(used):
                wins += won[lane]
            start += used
    return wins, marks
