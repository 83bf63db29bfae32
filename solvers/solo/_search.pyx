"""The search behind both Solo games.

A position is one 128-bit word: the set of tiles that are left, and the two ends, lower first.
The games differ only in which of those tiles are free. In Solo 1 a tile is covered by the next
one in its row; in Solo 2 only the first so many tiles have been drawn.
"""

from math import lcm

include "bits.pxi"
include "table.pxi"
include "links.pxi"
include "spare_tiles.pxi"
include "deal_numbers.pxi"

cdef extern from "shuffle.h" nogil:
    uint32_t swap_index(uint64_t deal, int size, int i)

cdef enum:
    NO_END = NUMBERS  # both "ends" of a line that has not been started
    ENDS_AT = 96
    SMALL_SEARCH = 2000  # positions; below this, bounding the whole game costs more than it saves

cdef struct Move:
    uint128 position  # where the move leads
    int tile, on


cdef inline uint128 with_ends(uint128 left, int a, int b) noexcept nogil:
    return left | <uint128>(min(a, b) << 4 | max(a, b)) << ENDS_AT


cdef inline uint128 tiles_left(uint128 position) noexcept nogil:
    return position & (bit(ENDS_AT) - 1)


cdef inline int low_end(uint128 position) noexcept nogil:
    return <int>(position >> (ENDS_AT + 4))


cdef inline int high_end(uint128 position) noexcept nogil:
    return <int>(position >> ENDS_AT) & 15


@cython.final
cdef class Search:
    """One game: `covered[i]` says that tile i lies under tile i + 1, and `drawn[k]` how many of
    the tiles are in reach once k are laid. An instance serves one thread."""

    cdef:
        int size
        uint8_t low[MAX_TILES]
        uint8_t high[MAX_TILES]
        uint8_t buried[MAX_TILES]  # how many tiles lie under this one
        int drawn[MAX_TILES + 1]
        bint ends_hand[MAX_TILES + 1]  # is nothing more drawn until all in reach is laid?
        uint128 showing[NUMBERS + 1]  # the tiles that match an end
        uint128 covered, start
        Move options[MAX_TILES + 1][MAX_TILES]
        Move path[MAX_TILES]
        Move best_path[MAX_TILES]
        int best
        Table seen
        Watch watch

    def __cinit__(self, tiles, covered, drawn, ends, deadline):
        self.size = read_tiles(tiles, self.low, self.high)
        if len(set(tiles)) != self.size or not len(covered) == len(drawn) == self.size:
            raise ValueError("expected different tiles, with `covered` and `drawn` for each")
        if not all([0 <= end < NUMBERS for end in ends]):
            raise ValueError("the ends must be numbers up to 12")
        for i in range(self.size):
            self.drawn[i] = max(0, min(drawn[i], self.size))
            self.covered |= bit(i) if covered[i] else 0
            self.buried[i] = self.buried[i - 1] + 1 if i and covered[i - 1] else 0
        for i in range(self.size):
            self.ends_hand[i] = 0 < self.drawn[i] == self.drawn[self.drawn[i] - 1] < self.size
        a, b = ends or (NO_END, NO_END)
        self.start = with_ends(bit(self.size) - 1, a, b)
        self.seen, self.watch = Table(), Watch(deadline)
        self.index_tiles()

    cdef void index_tiles(self) noexcept nogil:
        cdef int i
        memset(self.showing, 0, sizeof(self.showing))
        for i in range(self.size):
            self.showing[self.low[i]] |= bit(i)
            self.showing[self.high[i]] |= bit(i)
        self.showing[NO_END] = bit(self.size) - 1

    cdef int list_moves(self, uint128 position, int laid) noexcept nogil:
        """Put the legal moves in options[laid], and return how many there are."""
        cdef uint128 left = tiles_left(position), fitting
        cdef uint128 free = left & ~(left >> 1 & self.covered) & (bit(self.drawn[laid]) - 1)
        cdef int on = low_end(position), other = high_end(position), count = 0, tile, side
        cdef Move* move
        for side in range(1 + (on != other)):
            fitting = free & self.showing[on]
            while fitting:
                tile = pop_lowest(&fitting)
                move = &self.options[laid][count]
                move.tile, move.on = tile, on
                move.position = (
                    with_ends(left ^ bit(tile), self.low[tile], self.high[tile])
                    if on == NO_END
                    else with_ends(left ^ bit(tile), self.low[tile] + self.high[tile] - on, other)
                )
                count += 1
            on, other = other, on
        return count

    cdef bint may_lay(self, uint128 tiles, int a, int b, int wanted) noexcept nogil:
        """False if, in whatever order, fewer than `wanted` of the tiles fit on ends a and b."""
        cdef uint32_t links[NUMBERS]
        cdef uint32_t joined, odd = (1 << a) ^ (1 << b)
        cdef uint128 rest = tiles
        cdef int tile, count = 0
        memset(links, 0, sizeof(links))
        while rest:
            tile = pop_lowest(&rest)
            links[self.low[tile]] |= 1 << self.high[tile]
            links[self.high[tile]] |= 1 << self.low[tile]
        joined = joined_to(links, 1 << a | 1 << b)
        while tiles:
            tile = pop_lowest(&tiles)
            if joined >> self.low[tile] & 1:
                odd ^= (1 << self.low[tile]) ^ (1 << self.high[tile])
                count += 1
        if at_most_two(odd) or count - bit_count(odd) >= wanted:  # parity can't rule it out
            return count >= wanted
        return count - spare_tiles(links, odd) >= wanted

    cdef bint may_improve(self, uint128 position, int laid) noexcept nogil:
        cdef int a = low_end(position), b = high_end(position), wanted = self.best + 1 - laid
        cdef uint128 left = tiles_left(position)
        if a == NO_END or wanted <= 1:
            return True
        if self.ends_hand[laid] and not self.may_lay(
            left & (bit(self.drawn[laid]) - 1), a, b, min(wanted, self.drawn[laid] - laid)
        ):
            return False
        return self.seen.size < SMALL_SEARCH or self.may_lay(left, a, b, wanted)

    cdef int descend(self, uint128 position, int laid) except -1 nogil:
        """Depth first, visiting each position once and keeping the longest play."""
        if laid > self.best:
            self.best = laid
            memcpy(self.best_path, self.path, laid * sizeof(Move))
        cdef int count = self.list_moves(position, laid), known = self.seen.size, i, pick
        cdef Move* options = self.options[laid]
        for i in range(count):
            # A double that fits leaves the ends alone and can only free more: just lay it.
            if options[i].on == self.low[options[i].tile] == self.high[options[i].tile]:
                options[0], count = options[i], 1
                break
        self.watch.step()
        if count > 1 and (self.seen.add(position) < known or not self.may_improve(position, laid)):
            return 0
        while count and self.best < self.size:
            pick = 0  # from the longest row first, which keeps the most tiles free at the end
            for i in range(1, count):
                if self.buried[options[i].tile] > self.buried[options[pick].tile]:
                    pick = i
            count -= 1
            self.path[laid] = options[pick]
            for i in range(pick, count):
                options[i] = options[i + 1]
            self.descend(self.path[laid].position, laid + 1)
        return 0

    def run(self):
        """Search for the longest play. `best_moves` holds it, or the best so far after an error."""
        self.best = 0
        self.seen.clear()
        with nogil:
            self.descend(self.start, 0)

    def best_moves(self):
        """Return (index of the tile, number joined or None) for each move."""
        return [
            (move.tile, None if move.on == NO_END else move.on)
            for move in self.best_path[:self.best]
        ]

    cdef int spread(self, uint32_t most) except -1 nogil:
        """Fill `seen` with every reachable position, breadth first."""
        cdef uint32_t done = 0
        cdef int i, laid
        self.seen.clear()
        self.seen.add(self.start)
        while done < self.seen.size <= most:
            self.watch.step()
            laid = self.laid(self.seen.key(done))
            for i in range(self.list_moves(self.seen.key(done), laid)):
                self.seen.add(self.options[laid][i].position)
            done += 1
        return 0

    cdef inline int laid(self, uint128 position) noexcept nogil:
        return self.size - size_of(tiles_left(position))

    def reachable(self, uint32_t most):
        """Return (tiles left, low end, high end) for each position after the start, in the order
        of play; or None if there are more than `most`."""
        with nogil:
            self.spread(most)
        if self.seen.size > most:
            return None
        cdef uint128 key
        positions = []
        for number in range(1, self.seen.size):
            self.watch.step()
            key = self.seen.key(number)
            positions.append((to_int(tiles_left(key)), low_end(key), high_end(key)))
        return positions

    def count(self):
        """Return the number of winning move sequences, and the chance that random play wins as
        a numerator and a denominator. Only the exact arithmetic at the end holds the GIL."""
        with nogil:
            self.spread(<uint32_t>-1)
        cdef int number, laid, count, i, child
        cdef set choices = set()
        for number in range(self.seen.size):
            self.watch.step()
            laid = self.laid(self.seen.key(number))
            choices.add(self.list_moves(self.seen.key(number), laid) or 1)
        scale = lcm(*choices)  # a chance times scale ** (tiles left) is a whole number
        cdef dict later = {}, now = {}  # by position: (wins, scaled chance), if it can be won
        cdef int layer = self.size
        for number in reversed(range(<int>self.seen.size)):
            self.watch.step()
            laid = self.laid(self.seen.key(number))
            if laid != layer:
                layer, later, now = laid, now, {}
            wins = chance = int(laid == self.size)
            count = self.list_moves(self.seen.key(number), laid)
            for i in range(count):
                child = self.seen.slot(self.options[laid][i].position)[0] - 1
                if (value := later.get(child)) is not None:
                    wins, chance = wins + value[0], chance + value[1]
            if wins:
                now[number] = wins, chance * (scale // count) if count else chance
        return *now.get(0, (0, 0)), scale ** <object>self.size

    cdef bint hands_close_up(self) noexcept nogil:
        """Say whether at most two numbers are odd after each hand. Most Solo 2 deals fail this
        quick test."""
        cdef uint32_t odd = 0
        cdef int i
        for i in range(self.size):
            odd ^= (1 << self.low[i]) ^ (1 << self.high[i])
            if self.drawn[i] == i + 1 and not at_most_two(odd):
                return False
        return True

    def mark_wins(self, deals):
        """Taking the tiles as a whole set in order, shuffle them for each numbered deal. Return
        how many deals can be won, and a byte for each: 1 if it can, or 0."""
        cdef DealNumbers numbers = DealNumbers(deals)
        marks = bytearray(numbers.size)
        cdef uint8_t* out = marks
        cdef uint8_t low[MAX_TILES]
        cdef uint8_t high[MAX_TILES]
        cdef Py_ssize_t index, wins = 0
        cdef uint64_t deal
        cdef int i, j, size = self.size
        memcpy(low, self.low, MAX_TILES)
        memcpy(high, self.high, MAX_TILES)
        try:
            with nogil:
                for index in range(numbers.size):
                    deal = numbers.at(index)
                    memcpy(self.low, low, MAX_TILES)
                    memcpy(self.high, high, MAX_TILES)
                    for i in range(size - 1, 0, -1):
                        j = swap_index(deal, size, i)
                        self.low[i], self.low[j] = self.low[j], self.low[i]
                        self.high[i], self.high[j] = self.high[j], self.high[i]
                    if self.hands_close_up():
                        self.index_tiles()
                        self.seen.clear()
                        self.best = size - 1  # nothing short of a win is of interest
                        self.descend(self.start, 0)
                        out[index] = self.best == size
                        wins += out[index]
        finally:
            memcpy(self.low, low, MAX_TILES)
            memcpy(self.high, high, MAX_TILES)
            self.index_tiles()
            self.best = 0
        return wins, marks
