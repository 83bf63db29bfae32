"""Dominosa: human deductions, a complete search, and a generator that improves a grid in place."""

from libc.string cimport memcpy

include "bits.pxi"
include "table.pxi"
include "random.pxi"
include "_kernel_state.pxi"
include "_kernel_basic.pxi"
include "_kernel_sets.pxi"
include "_kernel_chains.pxi"
include "_kernel_search.pxi"
include "_kernel_small.pxi"
include "_kernel_maker.pxi"


@cython.final
cdef class Shape:
    """How many cells a board has, and the pairs of them where a tile may lie."""

    cdef int numbers, cells, options, span
    cdef short uses[OPTIONS][3]

    def __cinit__(self, int cells, pairs):
        cdef int a, b
        cdef uint8_t degree[CELLS]
        self.cells, self.numbers = cells, {n * (n + 1): n for n in range(NUMBERS + 1)}.get(cells, 0)
        if not self.numbers:
            raise ValueError("expected the cells of a set up to double-forty")
        memset(degree, 0, cells)
        for a, b in pairs:
            if not 0 <= a < b < cells or degree[a] == 4 or degree[b] == 4:
                raise ValueError("expected pairs of cells, at most four for each")
            degree[a] += 1
            degree[b] += 1
            self.uses[self.options][0], self.uses[self.options][1] = a, b
            self.options += 1
            self.span = max(self.span, b - a)

    def first_two(self, bytes numbers not None, assumed):
        """Return the options of a solution with the assumed ones, and whether there is another; or
        None unless the board is a small rectangle and a short search settles that. The options are
        empty if there is no solution."""
        cdef SmallGrid g
        cdef Cover c
        cdef uint8_t laid[SMALL_TILES]
        cdef uint8_t option_at[2][SMALL_CELLS]
        cdef uint128 place, corners
        cdef const uint8_t* shows = numbers
        cdef int option, way, cell, low, high, tile, size = 0
        if self.cells > SMALL_CELLS or self.span >= 64:
            return None
        if len(numbers) != self.cells:
            raise ValueError("expected a number for each cell")
        memset(&g, 0, sizeof(g))
        memset(&c, 0, sizeof(c))
        g.width, c.open, c.unlaid = self.span, bit(self.cells) - 1, one(self.cells // 2) - 1
        for option in range(self.options):
            cell, high = self.uses[option][0], self.uses[option][1]
            way = high - cell != 1
            if way and high - cell != self.span:
                return None
            low, high = min(shows[cell], shows[high]), max(shows[cell], shows[high])
            if high >= self.numbers:
                raise ValueError("expected the numbers of the set")
            g.tile_at[way][cell] = tile = high * (high + 1) // 2 + low
            option_at[way][cell], place = option, BITS[cell]
            g.of_tile[tile].way[way] |= place
            c.alive.way[way] |= place
        for option in assumed:
            if not 0 <= option < self.options:
                raise ValueError("expected options of the grid")
            cell = self.uses[option][0]
            if not lay_place(&g, &c, self.uses[option][1] - cell != 1, cell):
                return b"", False
        search_small(&g, &c)
        if g.found < 2 and g.steps >= SMALL_STEPS:
            return None
        corners = g.first.way[ACROSS] | g.first.way[DOWN]
        while corners:
            cell = pop_lowest(&corners)
            laid[size] = option_at[not g.first.way[ACROSS] & BITS[cell]][cell]
            size += 1
        return laid[:size], g.found == 2

    cdef State* new_state(self) except NULL:
        cdef State* s = <State*>realloc(NULL, sizeof(State))  # not cleared: most goes unused
        if not s:
            raise MemoryError
        s.numbers, s.cells, s.options = self.numbers, self.cells, self.options
        s.items, s.explaining = self.cells + self.cells // 2, False
        memcpy(s.uses, self.uses, self.options * sizeof(self.uses[0]))
        s.span = self.span
        list_options(s, 0, s.cells, 0, 1)
        return s


@cython.final
cdef class Position:
    """A grid: the number in each cell, from 0. An option is an index into the shape's pairs."""

    cdef State* s
    cdef Searcher searcher
    cdef object deadline

    def __cinit__(self, Shape shape not None, bytes numbers not None, deadline):
        cdef int held[256]
        cdef int cell
        if len(numbers) != shape.cells:
            raise ValueError("expected a number for each cell")
        self.s, self.deadline = shape.new_state(), deadline
        memcpy(self.s.shows, <char*>numbers, self.s.cells)
        memset(held, 0, sizeof(held))
        for cell in range(self.s.cells):
            held[self.s.shows[cell]] += 1
        for cell in range(self.s.numbers):
            if held[cell] != self.s.numbers + 1:
                raise ValueError("expected each number in as many cells as the set has of it")
        reset(self.s)

    def __dealloc__(self):
        free(self.s)

    @property
    def solved(self):
        return not self.s.unlaid and self.s.starved < 0

    @property
    def starved(self):
        """An item that is known to have no option, or None."""
        return self.s.starved if self.s.starved >= 0 else None

    def options(self, int item):
        """Return the options that an item has left."""
        if not 0 <= item < self.s.items:
            raise ValueError("expected an item of the grid")
        return [o for o in self.s.listed[self.s.start[item]:self.s.start[item + 1]] if self.s.alive[o]]

    def deduce(self, int most):
        """Use the rules up to a grade as far as they go, and return the hardest one needed."""
        cdef int hardest
        with nogil:
            hardest = deduce(self.s, most)
        return hardest

    def lay(self, int option):
        """Lay an option, if it is alive and not laid already."""
        if not 0 <= option < self.s.options or not self.s.alive[option]:
            raise ValueError("expected an option that is alive")
        if self.s.used_by[self.s.uses[option][0]] < 0:
            lay(self.s, option)

    def explain(self):
        """Make the easiest deduction. Return its rule, the items that it rests on, and the options
        struck out, led by ~option if it laid one; or None if no deduction is left."""
        cdef int mark = self.s.trail_size, grade
        self.s.explaining = True
        with nogil:
            grade = step(self.s, FIENDISH)
        self.s.explaining = False
        if grade < 0 or self.s.trail_size == mark:
            return None
        reasons = [item for item in self.s.reason[:self.s.reasons]]
        return self.s.rule, reasons, [each for each in self.s.trail[mark:self.s.trail_size]]

    def explain_all(self):
        """Make the deductions of `explain` until none is left, and return the rule of each."""
        cdef int mark = -1
        rules = []
        while self.s.trail_size > mark:
            mark, self.s.explaining = self.s.trail_size, True
            if step(self.s, FIENDISH) >= 0 and self.s.trail_size > mark:
                rules.append(self.s.rule)
                self.s.explaining = False
                if self.s.rule > 1:  # the first two take no time
                    self.deadline.check()
        self.s.explaining = False
        return rules

    def refute(self):
        """Strike out an option that only a search shows to be false, and return it; or None."""
        cdef int option
        for option in sorted(range(self.s.options), key=self.choices_at):
            if self.s.alive[option] and self.s.used_by[self.s.uses[option][0]] < 0:
                if not self.count(1, [option]):
                    strike(self.s, option)
                    return option
        return None

    def choices_at(self, int option):
        if not 0 <= option < self.s.options:
            raise ValueError("expected an option of the grid")
        return min([self.s.left[self.s.uses[option][k]] for k in range(3)])

    def count(self, enough=None, assumed=()):
        """Count the solutions with the assumed options, but stop at `enough`."""
        cdef uint128 most = bit(126), total = 0
        if enough:
            most = <uint64_t>enough
        cdef int mark = self.assume(assumed)
        try:
            if self.solved:
                return 1
            if self.s.starved < 0:
                self.need_searcher()
                with nogil:
                    total = self.searcher.count(most)
        finally:
            self.retract(mark)
        if total == bit(126):
            raise SearchLimit("there are more than 2**126 solutions")
        return to_int(total)

    def find(self, assumed=()):
        """Return the partner of each cell in a solution with the assumed options, or None."""
        cdef State* s = self.s
        cdef int mark = self.assume(assumed), cell
        try:
            if s.starved < 0 and (s.unlaid or s.trail_size > mark):  # even if only to remember it
                self.need_searcher()
                with nogil:
                    self.searcher.find()
            if self.solved:
                return [other_cell(s, s.used_by[cell], cell) for cell in range(s.cells)]
            return None
        finally:
            self.retract(mark)

    def branch(self, assumed):
        """Return the options of an open cell that has the fewest, after the assumed ones."""
        cdef int mark = self.assume(assumed), cell, best = -1
        for cell in range(self.s.cells if self.s.starved < 0 else 0):
            if self.s.used_by[cell] < 0 and (best < 0 or self.s.left[cell] < self.s.left[best]):
                best = cell
        options = self.options(best) if best >= 0 else []
        self.retract(mark)
        return options

    cdef int assume(self, assumed) except -2:
        """Lay what is forced, and then these options. Return the mark for undoing those, or -1 if
        the position was lost without them."""
        cdef list options = list(assumed)
        cdef int option, mark
        if not all([0 <= option < self.s.options for option in options]):
            raise ValueError("expected options of the grid")
        lay_forced(self.s)
        mark = self.s.trail_size if self.s.starved < 0 else -1
        for option in options:
            if not self.s.alive[option]:
                self.s.starved = self.s.uses[option][0]
            elif self.s.starved < 0 and self.s.used_by[self.s.uses[option][0]] < 0:
                lay(self.s, option)
        lay_forced(self.s)
        return mark

    cdef void retract(self, int mark) noexcept:
        if mark >= 0:
            undo(self.s, mark)
            self.s.changed[0] = self.s.changed[1] = <uint64_t>-1

    cdef int need_searcher(self) except -1:
        if self.searcher is None:
            self.searcher = Searcher()
            self.searcher.attach(self.s, Watch(self.deadline))
        return 0


def make_grid(Shape shape not None, partners, int grade, uint64_t seed, int changes, deadline):
    """Lay a shuffled set on a random tiling, starting from the one given. Unless `grade` is -1,
    make up to so many changes to reach exactly that grade. Return the numbers, or None."""
    cdef Maker maker = Maker()
    cdef Watch watch = Watch(deadline)
    cdef State* s = shape.new_state()
    cdef bint made = True
    try:
        maker.attach(s, partners, seed)
        with nogil:
            maker.shuffle()
            if grade >= 0:
                made = maker.improve(grade, changes, watch)
        return s.shows[:s.cells] if made else None
    finally:
        free(s)
