"""The survey of patiences in a row, such as Castle Rock. The method is in row_tables.h."""

from libc.stdlib cimport malloc

include "lanes.pxi"

cdef extern from "row_tables.h" nogil:
    ctypedef struct RowRules:
        int may_be_left
        bint between, alike, touching, forced
    ctypedef struct Tables:
        RowRules rules
    void clear_tables(Tables* tables, int size)
    void row_lanes(Block* block, Tables* tables)


def covers(rules):
    """Tell whether `mark_wins` can survey a patience with these rules."""
    if not rules.row or rules.top >= MOST_NUMBERS:
        return False
    is_stack = rules.moves == ("remove-between",) and rules.row <= 3 and not rules.may_be_left
    return is_stack or not _must_remove(rules)


def _must_remove(rules):
    return rules.forced and rules.has_stock


@cython.final
cdef class Row(Kernel):
    cdef void* table_room
    cdef Tables* tables

    def __cinit__(self, rules):
        if not covers(rules):
            raise ValueError("these rules need the general search")
        self.label(rules.top, 16)
        self.table_room = malloc(sizeof(Tables) + 64)  # most of it is never touched
        if not self.table_room:
            raise MemoryError
        self.tables = <Tables*>aligned(self.table_room)
        self.tables.rules = RowRules(
            may_be_left=rules.may_be_left,
            between="remove-between" in rules.moves,
            alike="remove-alike" in rules.moves,
            touching="remove-touching" in rules.moves,
            forced=_must_remove(rules),
        )
        clear_tables(self.tables, self.block.size)

    def __dealloc__(self):
        free(self.table_room)

    cdef int judge(self, Block* block) except -1 nogil:
        deal_lanes(block, False)
        row_lanes(block, self.tables)
        return 0


def mark_wins(rules, deals, deadline, path=None):
    """Return how many of the deals can be won, and a byte for each: 1 if it can, or 0."""
    return Row(rules).mark_wins(deals, deadline, path)
