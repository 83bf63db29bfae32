# The deal numbers that a survey kernel is handed.

cimport cython
from libc.string cimport memcpy


@cython.final
cdef class DealNumbers:
    """A range of consecutive deal numbers, or any of them packed in bytes as native uint64."""

    cdef bytes owner
    cdef const char* packed
    cdef uint64_t first
    cdef Py_ssize_t size

    def __cinit__(self, deals):
        if isinstance(deals, range):
            if deals.step != 1 or not 0 <= deals.start <= deals.stop <= 2 ** <object>64:
                raise ValueError("expected consecutive deal numbers")
            self.first, self.size = deals.start if deals else 0, len(deals)
        else:
            self.owner = deals
            self.packed, self.size = self.owner, len(self.owner) // 8

    cdef inline uint64_t at(self, Py_ssize_t index) noexcept nogil:
        cdef uint64_t number = self.first + index
        if self.packed:
            memcpy(&number, self.packed + 8 * index, 8)
        return number
