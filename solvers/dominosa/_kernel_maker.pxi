# Making a grid of a given grade. Few shuffles have one solution, and none in a large set. So the
# grid is changed where the solver gets stuck, and a change is kept if the solver then gets further.

@cython.final
cdef class Maker:
    cdef State* s
    cdef short partner[CELLS]
    cdef short stuck[CELLS]  # the cells that the solver left open
    cdef int stuck_size
    cdef uint64_t random

    cdef int attach(self, State* s, partners, uint64_t seed) except -1:
        cdef int cell, low, high, other
        if len(partners) != s.cells or not all(
            [0 <= other < s.cells and other != cell and partners[other] == cell
             for cell, other in enumerate(partners)]
        ):
            raise ValueError("expected a tiling")
        self.s, self.random, low, high = s, seed, 0, 0
        for cell, other in enumerate(partners):
            self.partner[cell] = other
            if cell < other:
                s.shows[cell], s.shows[other] = low, high
                low = (low + 1) % (high + 1)
                high += not low
        reset(s)
        return 0

    cdef inline void swap(self, int a, int b) noexcept nogil:
        self.s.shows[a], self.s.shows[b] = self.s.shows[b], self.s.shows[a]

    cdef inline void swap_tiles(self, int a, int b) noexcept nogil:
        """Exchange the tiles on two cells. Both cells of one tile turn it round."""
        self.swap(a, b)
        if self.partner[a] != b:
            self.swap(self.partner[a], self.partner[b])

    cdef bint turn_square(self, int a) noexcept nogil:
        """If a second tile lies alongside the one on this cell, give the pair a quarter turn."""
        cdef State* s = self.s
        cdef int degree = s.start[a + 1] - s.start[a], b = self.partner[a], c, d, at
        if degree < 2:
            return False
        c = other_cell(s, s.listed[s.start[a] + random_below(&self.random, degree)], a)
        d = self.partner[c]
        for at in range(s.start[b], s.start[b + 1] if c != b else 0):
            if covers(s, s.listed[at], d):
                self.partner[a], self.partner[c], self.partner[b], self.partner[d] = c, a, d, b
                self.swap(b, c)
                return True
        return False

    cdef void shuffle(self) noexcept nogil:
        cdef int cells = self.s.cells, i, size = 0
        for i in range(cells * (10 + self.s.numbers * self.s.numbers // 4)):
            self.turn_square(random_below(&self.random, cells))
        for i in range(cells):
            if i < self.partner[i]:
                self.stuck[size] = i
                size += 1
                self.swap_tiles(i, self.stuck[random_below(&self.random, size)])
        for i in range(size):
            if random_below(&self.random, 2):
                self.swap(self.stuck[i], self.partner[self.stuck[i]])

    cdef int judge(self, int grade) noexcept nogil:
        """Score the grid, lower being better: the number of false options that the rules leave.
        With none left, return -1 if it has exactly this grade, or 0 if it is too easy."""
        cdef State* s = self.s
        reset(s)
        cdef int hardest = deduce(s, grade)
        if not s.unlaid:
            return -(hardest == grade)
        return s.options - s.trail_size - s.unlaid

    cdef void note_stuck(self) noexcept nogil:
        cdef int cell
        self.stuck_size = 0
        for cell in range(self.s.cells):
            if self.s.used_by[cell] < 0 or not self.s.unlaid:
                self.stuck[self.stuck_size] = cell
                self.stuck_size += 1

    cdef int improve(self, int grade, int changes, Watch watch) except -1 nogil:
        cdef State* s = self.s
        cdef uint8_t shows[CELLS]
        cdef short partner[CELLS]
        cdef int cost = self.judge(grade), after, a, kind
        self.note_stuck()
        while cost >= 0 and changes:
            changes -= 1
            watch.check() if changes % (1 + 2048 // s.cells) == 0 else 0
            memcpy(shows, s.shows, s.cells)
            memcpy(partner, self.partner, s.cells * sizeof(short))
            a, kind = self.stuck[random_below(&self.random, self.stuck_size)], random_below(&self.random, 8)
            if kind < 2:
                self.swap_tiles(a, self.partner[a])
            elif kind < 3:
                self.swap_tiles(a, random_below(&self.random, s.cells))
            elif kind < 6 or not self.turn_square(a):
                self.swap_tiles(a, self.stuck[random_below(&self.random, self.stuck_size)])
            after = self.judge(grade)
            # Now and then a small step back, to get out of a dead end.
            if after <= cost or (after <= cost + 8 and not random_below(&self.random, 16)):
                cost = after
                self.note_stuck()
            else:
                memcpy(s.shows, shows, s.cells)
                memcpy(self.partner, partner, s.cells * sizeof(short))
        return cost < 0
