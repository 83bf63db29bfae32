"""Which Solo 1 deals can be won, for any set and any rows, by searching from both ends of the game.

With an even top a won line closes into a ring, so the tiles that are left always make a line too,
with the same ends. Read backwards, a win is therefore a win of the same game with each row
reversed. One search starts from the deal and one from the empty rows. The deal is won when they
meet, and lost as soon as either has nowhere to go, which most often happens within a few tiles.
"""

include "bits.pxi"
include "table.pxi"
include "links.pxi"
include "deal_numbers.pxi"

cdef extern from "shuffle.h" nogil:
    uint32_t swap_index(uint64_t deal, int size, int i)

cdef enum:
    NO_END = NUMBERS  # both "ends" of a line that has not been started
    ENDS_AT = 96  # a position is the tiles left in the rows, and above them the set of ends
    SCORES = MAX_TILES * MAX_TILES // 2
    USUAL_SLOTS = 1 << 12  # most deals never make the table grow
    SMALL_SEARCH = 1 << 14  # positions; below this, looking for cut-off tiles does not pay

cdef struct Side:
    bint backwards
    # A tile weighs as many as this side lays after it in its row, and a position's score is the
    # weight still to go. Lowest first takes from the longest rows, which keeps the most tiles free.
    uint8_t weight[MAX_TILES]
    uint32_t waiting[SCORES]  # by score, a list of positions; an entry's number plus one, or 0
    int lowest, count  # no waiting position has a lower score; how many are waiting


@cython.final
cdef class Meeting:
    """A whole set in order, and the row that each place of a deal belongs to. With `from_double`,
    the last of the tiles starts the line. An instance serves one thread."""

    cdef:
        int size, top
        bint from_double
        uint8_t set_low[MAX_TILES]
        uint8_t set_high[MAX_TILES]
        uint8_t row_of[MAX_TILES]
        uint32_t numbers[MAX_TILES]  # the rest is about the present deal
        uint128 showing[NUMBERS + 1]
        uint128 everything, covered, doubles
        Side sides[2]
        Table seen  # the value of a position is the next in its waiting list, and then its side
        Watch watch

    def __cinit__(self, tiles, row_of, bint from_double, deadline):
        self.size = read_tiles(tiles, self.set_low, self.set_high)
        if not 0 < self.size == len(row_of):
            raise ValueError("expected some tiles, with a row for each")
        for i in range(self.size):
            self.row_of[i] = row_of[i]
        self.top, self.from_double = self.set_high[self.size - 1], from_double
        self.sides[1].backwards = True
        self.seen, self.watch = Table(values=True), Watch(deadline)

    cdef void lay_out(self, uint64_t deal) noexcept nogil:
        cdef uint8_t order[MAX_TILES]
        cdef uint8_t row[MAX_TILES]
        cdef int i, j, low, high, size = 0, under = 0, over = 0
        for i in range(self.size):
            order[i] = i
        for i in range(self.size - 1, 0, -1):
            j = swap_index(deal, self.size, i)
            order[i], order[j] = order[j], order[i]
        memset(self.showing, 0, sizeof(self.showing))
        self.covered = self.doubles = 0
        for i in range(self.size):
            if self.from_double and order[i] == self.size - 1:
                continue
            low, high, row[size] = self.set_low[order[i]], self.set_high[order[i]], self.row_of[i]
            self.numbers[size] = 1 << low | 1 << high
            self.showing[low] |= bit(size)
            self.showing[high] |= bit(size)
            self.doubles |= bit(size) if low == high else 0
            under = under + 1 if size and row[size - 1] == row[size] else 0
            self.covered |= bit(size - 1) if under else 0
            self.sides[0].weight[size] = under
            size += 1
        for i in reversed(range(size)):
            over = over + 1 if self.covered & bit(i) else 0
            self.sides[1].weight[i] = over
        self.everything = self.showing[NO_END] = bit(size) - 1

    cdef void start(self, Side* side) noexcept nogil:
        cdef int tile
        side.lowest = side.count = 0
        for tile in range(size_of(self.everything)):
            side.lowest += side.weight[tile]
        memset(side.waiting, 0, (side.lowest + 1) * sizeof(uint32_t))

    cdef inline int reach(self, Side* side, uint128 left, uint32_t ends, int score) except -1 nogil:
        """Let a position wait its turn if it is new. Return whether it shows a win."""
        if not left and not side.backwards:
            return True
        cdef int known = self.seen.size, number = self.seen.add(left | <uint128>ends << ENDS_AT)
        if number < known:
            return self.seen.value(number)[0] & 1 != side.backwards
        self.seen.value(number)[0] = side.waiting[score] << 1 | side.backwards
        side.waiting[score], side.lowest = number + 1, min(side.lowest, score)
        side.count += 1
        return left == self.everything and side.backwards and not self.from_double

    cdef bint is_cut_off(self, uint128 tiles, uint32_t ends) noexcept nogil:
        """Say whether no run of these tiles leads from the ends to some of them."""
        cdef uint128 joined = 0, before = 1
        cdef int number
        while joined != before and joined != tiles:
            before = joined
            for number in range(NUMBERS + 1):
                if ends >> number & 1 or number != NO_END and joined & self.showing[number]:
                    joined |= tiles & self.showing[number]
        return joined != tiles

    cdef int advance(self, Side* side) except -1 nogil:
        """Make each move from the waiting position of lowest score. Return whether one wins."""
        while not side.waiting[side.lowest]:
            side.lowest += 1
        cdef int score = side.lowest, number = side.waiting[score] - 1, tile
        side.waiting[score] = <uint32_t>self.seen.value(number)[0] >> 1
        side.count -= 1
        cdef uint128 left = self.seen.key(number) & self.everything, free
        cdef uint32_t ends = <uint32_t>(self.seen.key(number) >> ENDS_AT), shown, after
        cdef uint128 to_go = self.everything ^ left if side.backwards else left
        if self.seen.size > SMALL_SEARCH and self.is_cut_off(to_go, ends):
            return False
        if side.backwards:
            free = to_go & ~((to_go & self.covered) << 1)
        else:
            free = to_go & ~(to_go >> 1 & self.covered)
        free &= self.showing[lowest_bit(ends)] | self.showing[63 - leading_zeros(ends)]
        if free & self.doubles and ends != 1 << NO_END:  # it leaves the ends alone: just lay it
            free &= self.doubles
            tile = pop_lowest(&free)
            return self.reach(side, left ^ bit(tile), ends, score - side.weight[tile])
        while free:
            tile = pop_lowest(&free)
            shown = self.numbers[tile]
            if shown == ends:  # it closes the line, on either of its numbers
                after = ends & -ends
                if self.reach(side, left ^ bit(tile), ends ^ after, score - side.weight[tile]):
                    return True
            else:
                after = ends ^ shown if ends & (ends - 1) else shown
            if self.reach(side, left ^ bit(tile), after, score - side.weight[tile]):
                return True
        return False

    cdef int can_win(self, uint64_t deal) except -1 nogil:
        cdef Side* ahead = &self.sides[0]
        cdef Side* back = &self.sides[1]
        self.lay_out(deal)
        self.seen.clear()
        self.seen.resize(USUAL_SLOTS)
        self.start(ahead)
        self.start(back)
        cdef uint32_t ends = 1 << (self.top if self.from_double else NO_END)
        if self.reach(ahead, self.everything, ends, ahead.lowest):
            return True
        self.reach(back, 0, 1 << NO_END, back.lowest)
        while ahead.count and back.count:
            self.watch.step()
            if self.advance(back if back.count < ahead.count and self.top % 2 == 0 else ahead):
                return True
        return False

    def mark_wins(self, deals):
        """Return how many of the deals can be won, and a byte for each: 1 if it can, or 0."""
        cdef DealNumbers numbers = DealNumbers(deals)
        marks = bytearray(numbers.size)
        cdef uint8_t* out = marks
        cdef Py_ssize_t index
        with nogil:
            for index in range(numbers.size):
                out[index] = self.can_win(numbers.at(index))
        return marks.count(1), marks
