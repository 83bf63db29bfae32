"""The vector survey of standard Solo 1 deals. The method is in solo1_lanes.h."""

include "lanes.pxi"

from dominolab.search import Deadline

cdef extern from "solo1_lanes.h" nogil:
    enum: TOP
    void solo1_lanes(Block* block, bint from_double)


@cython.final
cdef class Solo1(Kernel):
    cdef bint from_double

    def __cinit__(self, bint from_double):
        self.from_double = from_double
        self.label(TOP, 16)
        cdef uint8_t* labels = self.block.labels
        for i in range(self.block.size):
            labels[i] = 1 << (labels[i] >> 4) | 1 << (labels[i] & 15)

    cdef int judge(self, Block* block) except -1 nogil:
        deal_lanes(block, False)
        solo1_lanes(block, self.from_double)
        return 0


def mark_wins(deals, path, from_double=False):
    """Return how many of the deals can be won, and a byte for each: 1 if it can, or 0."""
    return Solo1(from_double).mark_wins(deals, Deadline(None), path)
