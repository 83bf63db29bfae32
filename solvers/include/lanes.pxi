# The loop of a survey kernel over blocks of deals. See lanes.h.

include "bits.pxi"
include "table.pxi"
include "../solo/deal_numbers.pxi"

cdef extern from "lanes.h" nogil:
    enum: LANES, MOST_NUMBERS, MOST_TILES, PORTABLE_PATH, BEST_PATH, OPEN
    ctypedef struct Block:
        uint64_t deals[LANES]
        uint8_t dealt[MOST_TILES][LANES]
        uint8_t verdict[LANES]
        uint8_t labels[MOST_TILES]
        int path, top, size, used
    void deal_lanes(Block* block, bint by_tile)

cdef enum:
    BLOCKS_PER_CHECK = 64  # a few milliseconds at most, with the double-six set

cdef tuple PATH_NAMES = ("portable", "avx2", "avx512")
PATHS = PATH_NAMES[<int>BEST_PATH::-1]  # this processor's, the fastest first


cdef int within(int value, int least, int most) except -1:
    if not least <= value <= most:
        raise ValueError(f"expected {least} to {most}, not {value}")
    return value


cdef void* aligned(void* room) noexcept:
    """Return the start of the first whole cache line."""
    return <void*>((<size_t>room + 63) & ~<size_t>63)


cdef class Kernel:
    """A game gives each tile a label, and judges a block of deals. One kernel serves one thread."""

    cdef bytearray room
    cdef Block* block
    cdef Watch watch

    def __cinit__(self):
        self.room = bytearray(sizeof(Block) + 64)
        self.block = <Block*>aligned(<char*>self.room)

    cdef int label(self, int top, int weight) except -1:
        """Label each tile with its low half times `weight`, plus its high half."""
        cdef int low, high
        self.block.top = within(top, 0, MOST_NUMBERS - 1)
        for low in range(top + 1):
            for high in range(low, top + 1):
                self.block.labels[self.block.size] = low * weight + high
                self.block.size += 1
        return 0

    cdef int judge(self, Block* block) except -1 nogil:
        """Deal the block, and give each lane in use its verdict."""
        with gil:
            raise TypeError("this kernel has no game")

    def mark_wins(self, deals, deadline, str path=None):
        """Return how many of the deals can be won, and a byte for each: 1 if it can, or 0."""
        path = PATHS[0] if path is None else path
        if path not in PATHS:
            raise ValueError(f"this processor has no {path} path")
        cdef DealNumbers numbers = DealNumbers(deals)
        marks = bytearray(numbers.size)
        cdef uint8_t* out = marks
        cdef Block* block = self.block
        cdef Py_ssize_t start = 0, wins = 0
        cdef uint64_t first
        cdef int lane, used, won
        self.watch, block.path = Watch(deadline), PATH_NAMES.index(path)
        with nogil:
            while start < numbers.size:
                if start % (BLOCKS_PER_CHECK * LANES) == 0:
                    self.watch.check()
                block.used = used = min(<Py_ssize_t>LANES, numbers.size - start)
                if numbers.packed:
                    memcpy(block.deals, numbers.packed + 8 * start, 8 * used)
                else:
                    first = numbers.at(start)
                    for lane in range(LANES):
                        block.deals[lane] = first + lane
                self.judge(block)
                memcpy(out + start, block.verdict, used)
                won = 0
                for lane in range(used):
                    won += block.verdict[lane]
                start, wins = start + used, wins + won
        return wins, marks
