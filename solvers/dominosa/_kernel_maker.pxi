# Making a grid of a given grade. Few shuffles have one solution, and none in a large set. So the
# grid is changed where the solver gets stuck, and a change is kept if the solver then gets further.

cdef struct Square:  # two cells by two, in reading order
    short a, b, c, d


@cython.final
cdef class Maker:
    cdef State* s
    cdef short partner[CELLS]
    cdef short stuck[CELLS]  # the cells that the solver left open
    cdef Square square[CELLS]
    cdef int stuck_size, squares
    cdef uint64_t random

    cdef int attach(self, State* s, partners, uint64_t seed) except -1:
        cdef int cell, other
        if len(partners) != s.cells:
            raise ValueError("expected a tiling")
        for cell, other in enumerate(partners):
            self.partner[cell] = other if 0 <= other < s.cells else cell
        for cell in range(s.cells):
            if self.partner[cell] == cell or self.partner[self.partner[cell]] != cell:
                raise ValueError("expected a tiling")
        self.s, self.random = s, seed
        self.find_squares()
        return 0

    cdef void find_squares(self) noexcept nogil:
        cdef State* s = self.s
        cdef short later[CELLS][2]  # a cell's first and last neighbour after it, or 0
        cdef int option, a, b, c
        memset(later, 0, s.cells * sizeof(later[0]))
        for option in range(s.options):
            a, b = s.uses[option][0], s.uses[option][1]
            later[a][0], later[a][1] = later[a][0] or b, b
        for a in range(s.cells):
            b, c = later[a][0], later[a][1]
            if b < c < later[b][1] == later[c][0]:
                self.square[self.squares] = Square(a, b, c, later[c][0])
                self.squares += 1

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

    cdef void stir(self) noexcept nogil:
        """Visit each square, and on the toss of a coin turn the two tiles that fill it, if any.
        It has no branches, since the processor could not predict them."""
        cdef short* partner = self.partner
        cdef uint64_t coins = 0
        cdef int i, turn
        cdef Square q
        for i in range(self.squares):
            coins = coins >> 1 if i % 64 else next_random(&self.random)
            q = self.square[i]
            turn = -<int>(coins & self.is_filled(q))
            partner[q.a] ^= turn & (q.b ^ q.c)
            partner[q.d] ^= turn & (q.b ^ q.c)
            partner[q.b] ^= turn & (q.a ^ q.d)
            partner[q.c] ^= turn & (q.a ^ q.d)

    cdef inline bint is_filled(self, Square q) noexcept nogil:
        """Say whether two tiles lie side by side on the square."""
        cdef int first = self.partner[q.a], last = self.partner[q.d]
        return (first == q.b) & (last == q.c) | (first == q.c) & (last == q.b)

    cdef void shuffle(self) noexcept nogil:
        cdef State* s = self.s
        cdef int i, size = 0, low = 0, high = 0
        for i in range(2 * (10 + s.numbers * s.numbers // 4)):
            self.stir()
        for i in range(s.cells):
            if i < self.partner[i]:
                s.shows[i], s.shows[self.partner[i]] = low, high
                low = (low + 1) % (high + 1)
                high += not low
                self.stuck[size] = i
                size += 1
                self.swap_tiles(i, self.stuck[random_below(&self.random, size)])
        for i in range(size):
            if random_below(&self.random, 2):
                self.swap(self.stuck[i], self.partner[self.stuck[i]])

    cdef int loose_cell(self) noexcept nogil:
        """Return a cell of a square whose two tiles can also lie the other way, or -1. No grid
        with one solution has such a square, and finding it costs far less than solving."""
        cdef uint8_t* shows = self.s.shows
        cdef int i
        cdef Square q
        for i in range(self.squares):
            q = self.square[i]
            if self.is_filled(q) & ((shows[q.a] == shows[q.d]) | (shows[q.b] == shows[q.c])):
                return q.a
        return -1

    cdef void mend_loose(self) noexcept nogil:
        """Swap a tile out of each loose square. A tiny board may be left with one."""
        cdef int cell
        for _ in range(self.s.cells):
            cell = self.loose_cell()
            if cell < 0:
                break
            self.swap_tiles(cell, random_below(&self.random, self.s.cells))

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
        self.mend_loose()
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
            elif kind < 4:
                self.swap_tiles(a, random_below(&self.random, s.cells))
            elif kind < 6 or not self.turn_square(a):
                self.swap_tiles(a, self.stuck[random_below(&self.random, self.stuck_size)])
            after = self.judge(grade) if self.loose_cell() < 0 else 2 * OPTIONS
            # Now and then a small step back, to get out of a dead end.
            if after <= cost or (after <= cost + 8 and not random_below(&self.random, 16)):
                cost = after
                self.note_stuck()
            else:
                memcpy(s.shows, shows, s.cells)
                memcpy(self.partner, partner, s.cells * sizeof(short))
        return cost < 0
