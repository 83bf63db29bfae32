"""Best blind play of Stack, exactly, for sets up to double-six.

The unseen tiles are a graph on the numbers. Graphs that differ only in the names of the numbers
share one table, so double-six has about 80,000 in place of 2**28.

The graph fixes which numbers are open an odd number of times. The other ends are *pairs* of equal
numbers, and a graph's table gives the winning orders of its tiles for each *choice* of those pairs.
Choices are numbered from 1, and 0 stands for a tile that fits no end. The *code* of a choice has the
pairs of each number as a digit, in base 5.
"""

from libc.stdlib cimport malloc
from libc.string cimport memcpy

from itertools import combinations_with_replacement

include "bits.pxi"
include "table.pxi"
include "../solo/links.pxi"

cdef extern from "../solo/renaming.h" nogil:
    uint128 renamed_key(int numbers, const uint32_t* links, uint32_t ends, uint8_t* names)

cdef extern from "compiler.h" nogil:
    void prefetch(const void* address)

cdef enum:
    SEVEN = 7  # the numbers of double-six
    LINES = 4
    CHOICES = 211  # of four pairs among seven numbers, and 0
    CODES = 78125  # 5 ** 7
    RENAMINGS = 5040  # 7!
    NARROW = 20  # the most tiles whose orders fit in 64 bits

MAX_TOP = SEVEN - 1
MAX_LINES = LINES

cdef struct Draw:  # a tile, and the graph without it
    uint128 key
    int a, b
    uint8_t new[NUMBERS]
    const uint64_t* table
    const uint8_t* renamed

cdef int DIGIT[SEVEN]
DIGIT[:] = [5 ** <object>number for number in range(SEVEN)]


cdef inline uint128 entry(const void* table, int choice, int tiles) noexcept:
    cdef uint128 wins
    if tiles <= NARROW:
        return (<const uint64_t*>table)[choice]
    memcpy(&wins, <const char*>table + choice * sizeof(uint128), sizeof(uint128))
    return wins


@cython.final
cdef class StackOdds:
    """It keeps its tables. As it holds the GIL, threads may share one."""

    cdef int top, lines
    cdef int choices[LINES + 1]  # for each count of pairs
    cdef uint8_t pairs[LINES + 1][CHOICES][LINES]
    cdef uint8_t choice_of[CODES]
    # By the count of pairs, whether a and b are odd, a, b and a choice: that after laying a-b on a.
    cdef uint8_t laid[LINES + 1][2][2][SEVEN][SEVEN][CHOICES]
    cdef uint8_t* renamed[RENAMINGS][LINES + 1]  # each choice in the new numbers, once needed
    cdef Table tables

    def __cinit__(self, int top, int lines):
        cdef int count, choice, code, a, b, odd_a, odd_b, after
        if not (0 <= top <= MAX_TOP and 1 <= lines <= MAX_LINES):
            raise ValueError("the top or the number of lines is out of range")
        self.top, self.lines, self.tables = top, lines, Table(values=True)
        every = [
            (count, choice, chosen, sum([DIGIT[each] for each in chosen]))
            for count in range(lines + 1)
            for choice, chosen in enumerate(combinations_with_replacement(range(SEVEN), count), 1)
        ]
        for count, choice, chosen, code in every:
            self.choices[count], self.choice_of[code] = choice + 1, choice
            for a in range(count):
                self.pairs[count][choice][a] = chosen[a]
        for count, choice, chosen, code in every:
            for a in range(SEVEN):
                for odd_a in range(a not in chosen, 2):
                    for b in range(SEVEN):
                        for odd_b in range(2 - (odd_a and a != b and count == lines)):
                            after = code + odd_b * DIGIT[b] - (1 - odd_a) * DIGIT[a]
                            after = choice if a == b else self.choice_of[after]
                            self.laid[count][odd_a][odd_b][a][b][choice] = after

    def __dealloc__(self):
        cdef uint32_t number
        for number in range(self.tables.size if self.tables is not None else 0):
            free(<void*><size_t>self.tables.value(number)[0])
        for number in range(RENAMINGS * (LINES + 1)):
            free((<uint8_t**>self.renamed)[number])

    def winning_orders(self, unseen, ends, deadline):
        """Count the orders of the unseen tiles that best blind play lays on these ends."""
        cdef uint32_t links[NUMBERS]
        cdef uint8_t new[NUMBERS]
        cdef uint32_t odd = 0
        cdef int number, code = 0
        unseen, ends = list(unseen), list(ends)
        if not {*ends, *[half for tile in unseen for half in tile]} <= set(range(self.top + 1)):
            raise ValueError("a number is not in the set")
        memset(links, 0, sizeof(links))
        for a, b in unseen:
            toggle(links, a, b)
        for number in range(self.top + 1):
            odd |= (self.top + bit_count(links[number] & ~(1 << number))) % 2 << number
        counts = [ends.count(number) for number in range(SEVEN)]
        parities = [odd >> number & 1 for number in range(SEVEN)]
        is_twice = len({frozenset(tile) for tile in unseen}) < len(unseen)
        if is_twice or len(ends) != 2 * self.lines or [count % 2 for count in counts] != parities:
            raise ValueError("play can't leave these ends with these tiles")
        cdef uint128 key = renamed_key(SEVEN, links, odd, new)
        cdef void* table = self.table(key, links, odd, len(unseen), new, deadline)
        for number in range(SEVEN):
            code += counts[number] // 2 * DIGIT[new[number]]
        return to_int(entry(table, self.choice_of[code], len(unseen)))

    cdef inline void* table(
        self, uint128 key, const uint32_t* links, uint32_t odd, int tiles, uint8_t* new, deadline
    ) except NULL:
        """Return the table of a graph, in which each number has a `new` name."""
        cdef uint32_t number = self.tables.slot(key)[0], renamed_odd = 0
        if number:
            return <void*><size_t>self.tables.value(number - 1)[0]
        if self.tables.size % 1024 == 0:
            deadline.check()
        cdef uint32_t renamed[NUMBERS]
        cdef int a, b
        memset(renamed, 0, sizeof(renamed))
        for a in range(SEVEN):
            renamed_odd |= (odd >> a & 1) << new[a]
            for b in range(SEVEN):
                renamed[new[a]] |= (links[a] >> b & 1) << new[b]
        cdef void* table = self.new_table(renamed, renamed_odd, tiles, deadline)
        number = self.tables.add(key)
        self.tables.value(number)[0] = <size_t>table
        return table

    cdef void* new_table(self, uint32_t* links, uint32_t odd, int tiles, deadline) except NULL:
        """The tables after each draw are all fetched first, as waiting for memory takes longest."""
        cdef uint128 wide[CHOICES]
        cdef uint64_t narrow[CHOICES]
        cdef Draw draws[28]
        cdef Draw* draw = draws
        cdef int count = self.lines - bit_count(odd) // 2, choices = self.choices[count]
        cdef int a, b, at, after, i, drawn = 0
        cdef uint32_t others
        for a in range(SEVEN):
            others = links[a] >> a << a & (127 if count or odd >> a & 1 else odd)
            while others:
                draw, b, others = &draws[drawn], lowest_bit(others), others & others - 1
                toggle(links, a, b)
                draw.a, draw.b = a, b
                draw.key = renamed_key(SEVEN, links, odd ^ 1 << a ^ 1 << b, draw.new)
                toggle(links, a, b)
                prefetch(self.tables.first_slot(draw.key))
                drawn += 1
        for i in range(drawn):
            if at := self.tables.first_slot(draws[i].key)[0]:
                prefetch(self.tables.value(at - 1))
        for i in range(drawn):
            draw, a, b = &draws[i], draws[i].a, draws[i].b
            toggle(links, a, b)
            others = odd ^ 1 << a ^ 1 << b
            draw.table = <uint64_t*>self.table(draw.key, links, others, tiles - 1, draw.new, deadline)
            toggle(links, a, b)
            after = self.lines - bit_count(others) // 2
            draw.renamed = self.renaming(draw.new, after)
            for at in range(0, self.choices[after], 8):
                prefetch(draw.table + at)
                prefetch(draw.renamed + at)
        for at in range(choices):
            wide[at] = narrow[at] = at and not tiles
        cdef const uint8_t *on_a
        cdef const uint8_t *on_b
        cdef const uint8_t *renamed
        for i in range(drawn):
            draw, a, b, renamed = &draws[i], draws[i].a, draws[i].b, draws[i].renamed
            on_a = self.laid[count][odd >> a & 1][odd >> b & 1][a][b]
            on_b = self.laid[count][odd >> b & 1][odd >> a & 1][b][a]
            for at in range(1, choices if tiles <= NARROW else 0):
                narrow[at] += max(draw.table[renamed[on_a[at]]], draw.table[renamed[on_b[at]]])
            for at in range(1, choices if tiles > NARROW else 0):
                wide[at] += max(
                    entry(draw.table, renamed[on_a[at]], tiles - 1),
                    entry(draw.table, renamed[on_b[at]], tiles - 1),
                )
        cdef size_t size = choices * (sizeof(uint64_t) if tiles <= NARROW else sizeof(uint128))
        cdef void* table = allocated(size)
        memcpy(table, <void*>narrow if tiles <= NARROW else <void*>wide, size)
        return table

    cdef inline const uint8_t* renaming(self, const uint8_t* new, int count) except NULL:
        cdef int rank = 0, a, b, choice, code
        for a in range(SEVEN - 1):
            rank *= SEVEN - a
            for b in range(a + 1, SEVEN):
                rank += new[b] < new[a]
        cdef uint8_t** renamed = &self.renamed[rank][count]
        if not renamed[0]:
            renamed[0] = <uint8_t*>allocated(self.choices[count])
            renamed[0][0] = 0
            for choice in range(1, self.choices[count]):
                code = 0
                for a in range(count):
                    code += DIGIT[new[self.pairs[count][choice][a]]]
                renamed[0][choice] = self.choice_of[code]
        return renamed[0]


cdef inline void* allocated(size_t size) except NULL:
    cdef void* memory = malloc(size)
    if not memory:
        raise MemoryError
    return memory
