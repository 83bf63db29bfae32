"""The survey of patiences in a row, such as Castle Rock. The method is in row_tables.h."""

from libc.stdint cimport uint8_t, uint64_t
from libc.stdlib cimport calloc, free
from libc.string cimport memset

include "../solo/deal_numbers.pxi"

cdef extern from "row_tables.h" nogil:
    enum: LANES, MAX_TOP
    ctypedef struct Tables:
        pass
    ctypedef struct RowRules:
        int top, may_be_left
        bint between, alike, touching
    void mark_lanes(Tables*, RowRules, bint forced, const uint64_t* deals, int count, uint8_t* out)

cdef enum:
    BETWEEN_CHECKS = 4096  # deals: a millisecond or so with the double-six set


def covers(rules):
    """Tell whether `mark_wins` can survey a patience with these rules."""
    if not rules.row or rules.top > MAX_TOP:
        return False
    is_stack = rules.moves == ("remove-between",) and rules.row <= 3 and not rules.may_be_left
    return is_stack or not _must_remove(rules)


def _must_remove(rules):
    return rules.forced and rules.has_stock


def mark_wins(rules, deals, deadline):
    """Return how many of the deals can be won, and a byte for each: 1 if it can, or 0."""
    if not covers(rules):
        raise ValueError("these rules need the general search")
    cdef RowRules row = RowRules(
        top=rules.top,
        may_be_left=rules.may_be_left,
        between="remove-between" in rules.moves,
        alike="remove-alike" in rules.moves,
        touching="remove-touching" in rules.moves,
    )
    cdef bint forced = _must_remove(rules)
    cdef DealNumbers numbers = DealNumbers(deals)
    marks = bytearray(numbers.size)
    cdef uint8_t* out = marks
    cdef uint64_t block[LANES]
    memset(block, 0, sizeof(block))
    cdef Py_ssize_t start = 0, stop, lane, used
    cdef Tables* tables = <Tables*>calloc(1, sizeof(Tables))
    if not tables:
        raise MemoryError
    try:
        while start < numbers.size:
            deadline.check()
            stop = min(start + BETWEEN_CHECKS, numbers.size)
            with nogil:
                while start < stop:
                    used = min(LANES, stop - start)
                    for lane in range(used):
                        block[lane] = numbers.at(start + lane)
                    mark_lanes(tables, row, forced, block, used, out + start)
                    start += used
    finally:
        free(tables)
    return marks.count(1), marks
