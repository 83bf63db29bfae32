# What every search needs: a bounded table of positions, and regular checks of the deadline.

cimport cython
from libc.stdlib cimport calloc, free, realloc
from libc.string cimport memset

from dominolab.errors import SearchLimit

cdef enum:
    FIRST_SLOTS = 256
    TABLE_BYTES = 400 << 20
    STEPS_PER_CHECK = 1 << 13


@cython.final
cdef class Watch:
    """Asks a Deadline every so many steps. Running its Python code also delivers Ctrl-C."""

    cdef object deadline
    cdef uint32_t steps

    def __cinit__(self, deadline):
        self.deadline = deadline

    cdef inline int step(self) except -1 nogil:
        self.steps += 1
        return 0 if self.steps % STEPS_PER_CHECK else self.check()

    cdef int check(self) except -1 nogil:
        with gil:
            self.deadline.check()
        return 0


@cython.final
cdef class Table:
    """A set of 128-bit keys, numbered in the order of arrival, with a value each if asked."""

    cdef uint128* entries
    cdef uint32_t* slots  # open addressing; an entry's number plus one, or 0
    cdef uint32_t size, capacity, width

    def __cinit__(self, bint values=False):
        self.width = 1 + values
        self.resize(FIRST_SLOTS)

    def __dealloc__(self):
        free(self.entries)
        free(self.slots)

    cdef inline uint128 key(self, uint32_t number) noexcept nogil:
        return self.entries[number * self.width]

    cdef inline uint128* value(self, uint32_t number) noexcept nogil:
        """Return a pointer to the entry's value, which is valid until the next `add`."""
        return &self.entries[number * self.width + 1]

    cdef inline uint32_t* first_slot(self, uint128 key) noexcept nogil:
        """Return the slot in which the search for a key begins."""
        cdef uint64_t mixed = <uint64_t>key + <uint64_t>(key >> 64) * 0xBF58476D1CE4E5B9ULL
        return self.slots + (((mixed ^ mixed >> 32) * 0x9E3779B97F4A7C15ULL) >> 36 & self.capacity - 1)

    cdef inline uint32_t* slot(self, uint128 key) noexcept nogil:
        cdef uint32_t at = self.first_slot(key) - self.slots
        while True:
            at &= self.capacity - 1
            if not self.slots[at] or self.key(self.slots[at] - 1) == key:
                return &self.slots[at]
            at += 1

    cdef inline int add(self, uint128 key) except -1 nogil:
        """Return the key's number. A new key's number is the size that the table had before."""
        if 2 * self.size == self.capacity:
            self.resize(2 * self.capacity)
        cdef uint32_t* slot = self.slot(key)
        if not slot[0]:
            self.entries[self.size * self.width] = key
            self.size += 1
            slot[0] = self.size
        return slot[0] - 1

    cdef inline void clear(self) noexcept nogil:
        self.size, self.capacity = 0, FIRST_SLOTS
        memset(self.slots, 0, FIRST_SLOTS * sizeof(uint32_t))

    cdef int resize(self, uint32_t capacity) except -1 nogil:
        cdef size_t entry_bytes = capacity // 2 * self.width * sizeof(uint128)
        cdef void* entries = NULL
        cdef void* slots = NULL
        cdef uint32_t number
        if entry_bytes + capacity * sizeof(uint32_t) <= TABLE_BYTES:
            entries = realloc(self.entries, entry_bytes)
        if entries:
            self.entries = <uint128*>entries
            slots = calloc(capacity, sizeof(uint32_t))
        if not slots:
            with gil:
                raise SearchLimit(f"the search ran out of memory at {self.size:,} positions")
        free(self.slots)
        self.slots, self.capacity = <uint32_t*>slots, capacity
        for number in range(self.size):
            self.slot(self.key(number))[0] = number + 1
        return 0
