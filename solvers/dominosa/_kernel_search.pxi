# Deducing up to a grade, and searching where deduction ends.

cdef enum Grade:
    TRIVIAL, BASIC, HARD, EXTREME, FIENDISH

cdef enum:
    LARGE_PART = 120  # cells; in a larger part, every step checks the deadline


cdef bint dead_ends(State* s) noexcept nogil:
    """Strike each option that, with all that it forces, would leave some item no option."""
    cdef int mark = s.trail_size, option, starved, before
    cdef bint explaining = s.explaining
    cdef uint64_t changed[2]
    for option in range(s.options):
        if not s.alive[option] or s.used_by[s.uses[option][0]] >= 0:
            continue
        changed, before, s.explaining = s.changed, s.trail_size, False
        lay(s, option)
        lay_forced(s)
        starved = s.starved
        undo(s, before)
        s.changed, s.explaining = changed, explaining
        if starved >= 0:
            strike(s, option)
            if explained(s, mark, DEAD_END, starved):
                break
            lay_forced(s)
            if s.starved >= 0:
                break
    return s.trail_size > mark


cdef int step(State* s, int most) noexcept nogil:
    """Make progress by the easiest rule that can, and return its grade; or -1."""
    if s.starved >= 0 or not s.unlaid:
        return -1
    if lay_forced(s):
        return TRIVIAL
    if most >= BASIC and (one_tile(s) or blocks_tile(s) or forces_copy(s) or odd_area(s)):
        return BASIC
    if most >= HARD and closed_sets(s, False):
        return HARD
    if most >= EXTREME and (closed_sets(s, True) or chains(s)):
        return EXTREME
    return FIENDISH if most >= FIENDISH and dead_ends(s) else -1


cdef int deduce(State* s, int most) noexcept nogil:
    """Go as far as the rules up to a grade allow, and return the hardest that was needed."""
    cdef int hardest = TRIVIAL, grade = step(s, most)
    while grade >= 0:
        hardest, grade = max(hardest, grade), step(s, most)
    return hardest


cdef uint128 KEYS[OPTIONS]


cdef void make_keys() noexcept:
    cdef uint64_t seed = 0
    for option in range(OPTIONS):
        KEYS[option] = <uint128>next_random(&seed) << 64
        KEYS[option] |= next_random(&seed)


make_keys()


@cython.final
cdef class Searcher:
    """Counts solutions. Parts that share no cell or tile are counted apart and multiplied, and a
    part is remembered by a 128-bit hash of its options."""

    cdef State* s
    cdef short cells[CELLS]  # each part is a stretch of this, which its own parts only reorder
    cdef short liked[CELLS]  # each cell's option in the latest solution, to be tried first
    cdef float failures[ITEMS]
    cdef uint32_t stamp[ITEMS]
    cdef uint32_t now
    cdef bint finding
    cdef long long budget  # steps left before a restart; negative for no limit
    cdef Table known
    cdef Watch watch

    cdef int attach(self, State* s, Watch watch) except -1:
        cdef int i
        self.s, self.watch, self.known = s, watch, Table(values=True)
        for i in range(s.cells):
            self.cells[i], self.liked[i] = i, -1
        return 0

    cdef uint128 count(self, uint128 enough) except? 0 nogil:
        """Count, but stop at `enough`."""
        self.finding, self.budget = False, -1
        return self.count_parts(0, self.s.cells, enough)

    cdef int find(self) except -1 nogil:
        """Leave a solution on the board, if there is one. An early mistake in a large grid can
        take very long to refute, so start again now and then, with what has been learnt."""
        cdef int mark = self.s.trail_size
        cdef long long budget = 2 * self.s.cells
        self.finding = True
        while True:
            self.budget = budget
            if self.count_parts(0, self.s.cells, 1):
                memcpy(self.liked, self.s.used_by, self.s.cells * sizeof(short))
                return True
            undo(self.s, mark)
            if self.budget:
                return False
            budget += budget // 16

    cdef int split_off(self, int first, int stop, uint128* key, int* branch) noexcept nogil:
        """Move the connected part that has the first cell to the front, and return where it stops.
        Set `branch` to its item with the fewest options, relative to the failures that it has
        caused."""
        cdef State* s = self.s
        cdef short queue[ITEMS]
        cdef int done = 0, size = 1, item, at, option, k, other
        cdef float score, best = 1e9
        self.now += 1
        queue[0], key[0] = self.cells[first], 0
        self.stamp[queue[0]] = self.now
        while done < size:
            item = queue[done]
            done += 1
            score = (s.left[item] - 1) / (1 + self.failures[item])
            if score < best or (score == best and item < branch[0]):
                best, branch[0] = score, item
            for at in range(s.start[item], s.start[item + 1]):
                option = s.listed[at]
                if s.alive[option]:
                    key[0] += KEYS[option]
                    for k in range(3):
                        other = s.uses[option][k]
                        if self.stamp[other] != self.now:
                            self.stamp[other], queue[size] = self.now, other
                            size += 1
        for at in range(first, stop):
            if self.stamp[self.cells[at]] == self.now:
                self.cells[first], self.cells[at] = self.cells[at], self.cells[first]
                first += 1
        return first

    cdef uint128 count_parts(self, int first, int stop, uint128 enough) except? 0 nogil:
        cdef uint128 total = 1, key, ways
        cdef int branch = 0, end
        while first < stop and total:
            if self.s.used_by[self.cells[first]] >= 0:
                first += 1
                continue
            end = self.split_off(first, stop, &key, &branch)
            ways = self.count_part(first, end, key, branch, (enough - 1) // total + 1)
            total, first = enough if ways and total > enough // ways else total * ways, end
        return total

    cdef uint128 count_part(
        self, int first, int stop, uint128 key, int branch, uint128 enough
    ) except? 0 nogil:
        cdef State* s = self.s
        cdef int before = self.known.size, entry = self.known.add(key), mark = s.trail_size
        cdef int at, option, liked, turn
        cdef uint128 total = 0
        if entry == before:
            self.known.value(entry)[0] = 0  # the count plus one, once it is known in full
        elif self.known.value(entry)[0] and not (self.finding and self.known.value(entry)[0] > 1):
            return min(self.known.value(entry)[0] - 1, enough)
        self.watch.step() if stop - first < LARGE_PART else self.watch.check()
        self.budget -= self.budget > 0
        for turn in range(2):
            for at in range(s.start[branch], s.start[branch + 1]):
                option = s.listed[at]
                liked = self.liked[s.uses[option][0]] == option
                if not s.alive[option] or liked == turn:
                    continue
                lay(s, option)
                lay_forced(s)  # here the stronger rules cost more than they save
                if s.starved >= 0:
                    self.failures[s.starved] += 1
                    self.failures[branch] += 1
                else:
                    total += self.count_parts(first, stop, enough - total)
                if total and self.finding:
                    return total
                undo(s, mark)
                if total >= enough or not self.budget:
                    return total
        self.known.value(entry)[0] = total + 1
        return total
