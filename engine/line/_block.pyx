"""Alpha-beta search for the two-ended games without drawing, with all hands open.

A position is the set of tiles still held, the two ends and the seat to move; who holds a tile never
changes. Values are the points of the round, positive for the seats in `friends`.
"""

include "bits.pxi"
include "table.pxi"

cdef enum:
    NUMBERS = 10
    TILES = 55
    SEATS = 4
    NO_END = NUMBERS
    INFINITE = 10000

cdef struct Known:
    uint64_t held
    uint32_t rest  # the ends, the seat, and which deal it was
    short low, high

MAX_TOP, MAX_SEATS = NUMBERS - 1, SEATS


@cython.final
cdef class Search:
    """For one table, and any number of deals in turn. `sides` has each seat's team. The winners
    of a blocked round are the lowest team if `by_team`, and `own_too` adds their own pips."""

    cdef int seats, friends, total
    cdef int next[SEATS]
    cdef int side[SEATS]
    cdef bint by_team, own_too
    cdef uint64_t hand[SEATS]
    cdef int pips[SEATS]
    cdef uint64_t showing[NUMBERS + 1]
    cdef uint8_t low[TILES]
    cdef uint8_t high[TILES]
    cdef dict index  # of each (tile, seat) in the deal that the table is about
    cdef Known* table
    cdef int shift
    cdef uint32_t deal
    cdef Watch watch

    def __cinit__(self, sides, int friend, bint by_team, bint own_too, int table_bits, deadline):
        self.seats = len(sides)
        if not 0 <= friend < self.seats <= SEATS or not 1 <= table_bits <= 24:
            raise ValueError("expected up to 4 seats, and a table of up to 24 bits")
        for seat, side in enumerate(sides):
            self.side[seat], self.next[seat] = side, (seat + 1) % self.seats
            self.friends |= (side == sides[friend]) << seat
        self.by_team, self.own_too, self.watch = by_team, own_too, Watch(deadline)
        self.table, self.shift = <Known*>calloc(1 << table_bits, sizeof(Known)), 64 - table_bits
        if not self.table:
            raise MemoryError

    def __dealloc__(self):
        free(self.table)

    def values(self, hands, ends, int seat):
        """Return the value of each move of the seat, by (tile, number joined or None). The key
        None stands for a pass, if that is all that it can do."""
        held = sorted([(-sum(tile), tile, at) for at, hand in enumerate(hands) for tile in hand])
        cdef int a, b, index, owner, on, other, value = 0
        a, b = ends or (NO_END, NO_END)
        if not (
            len(hands) == self.seats > seat >= 0
            and all(hands)
            and len(held) == len({tile for _, tile, _ in held}) <= TILES
            and all([0 <= tile[0] <= tile[1] < NUMBERS for _, tile, _ in held])
            and all([0 <= end < NUMBERS for end in ends])
        ):
            raise ValueError("expected a hand for each seat, and numbers up to nine")
        if not self.index or not all([(tile, owner) in self.index for _, tile, owner in held]):
            self.next_deal(held)
        cdef uint64_t everything = 0
        self.total = 0
        memset(self.pips, 0, sizeof(self.pips))
        for _, tile, owner in held:
            everything |= one(self.index[tile, owner])
            self.pips[owner] += sum(tile)
            self.total += sum(tile)
        values = {}
        for on, other in dict.fromkeys([(a, b), (b, a)]):
            for _, tile, owner in held:
                index = self.index[tile, owner]
                if owner == seat and self.showing[on] >> index & 1:
                    with nogil:
                        value = self.exact(everything, index, on, other, seat, value)
                    values[tile, None if on == NO_END else on] = value
        if not values:
            with nogil:
                value = self.exact(everything, -1, a, b, seat, 0)
            values[None] = value
        return values

    cdef int next_deal(self, held) except -1:
        """Number the tiles. What is remembered serves all later positions of the same deal."""
        cdef int index, owner, low, high
        self.deal += 1 << 10
        if not self.deal:
            memset(self.table, 0, sizeof(Known) << (64 - self.shift))
            self.deal = 1 << 10
        memset(self.hand, 0, sizeof(self.hand))
        memset(self.showing, 0, sizeof(self.showing))
        self.index, self.showing[NO_END] = {}, <uint64_t>-1
        for index, (_, tile, owner) in enumerate(held):
            low, high = self.low[index], self.high[index] = tile
            self.index[tile, owner] = index
            self.hand[owner] |= one(index)
            self.showing[low] |= one(index)
            self.showing[high] |= one(index)
        return 0

    cdef int prize(self, int winner) noexcept nogil:
        cdef int seat, points = 0
        for seat in range(self.seats):
            points += self.pips[seat] * (self.own_too or self.side[seat] != self.side[winner])
        return points if self.friends >> winner & 1 else -points

    cdef int blocked(self) noexcept nogil:
        cdef int seat, other, weight, least = INFINITE, winner = 0
        cdef bint tied = False
        for seat in range(self.seats):
            weight = 0
            for other in range(self.seats):
                if other == seat or (self.by_team and self.side[other] == self.side[seat]):
                    weight += self.pips[other]
            if weight < least:
                least, winner, tied = weight, seat, False
            elif weight == least and self.side[seat] != self.side[winner]:
                tied = True
        return 0 if tied else self.prize(winner)

    cdef int exact(
        self, uint64_t held, int tile, int on, int other, int seat, int guess
    ) except? INFINITE nogil:
        """Close in on the value after a tile (-1 for none) with yes-or-no searches: MTD(f)."""
        cdef int low = -INFINITE, high = INFINITE, goal
        while low < high:
            goal = guess + (guess == low)
            guess = (
                self.lay(held, tile, on, other, seat, goal)
                if tile >= 0
                else self.search(held, on, other, seat, goal)
            )
            if guess >= goal:
                low = guess
            else:
                high = guess
        return guess

    cdef inline int lay(
        self, uint64_t held, int tile, int on, int other, int seat, int goal
    ) except? INFINITE nogil:
        cdef int pips = self.low[tile] + self.high[tile], value
        if on == NO_END:
            on = other = self.low[tile]
        held ^= one(tile)
        self.pips[seat] -= pips
        self.total -= pips
        if held & self.hand[seat]:
            value = self.search(held, pips - on, other, self.next[seat], goal)
        else:
            value = self.prize(seat)
        self.pips[seat] += pips
        self.total += pips
        return value

    cdef inline int promise(self, uint64_t held, int tile, int on, int other, int seat) noexcept nogil:
        """Try first the moves that leave the next seat least to lay, and then the heavy tiles."""
        cdef int pips = self.low[tile] + self.high[tile], following = self.next[seat]
        cdef uint64_t fitting = (held ^ one(tile)) & (self.showing[pips - on] | self.showing[other])
        cdef uint64_t replies = fitting & self.hand[following]
        cdef uint64_t more = replies & (replies - 1)
        return (
            pips
            + 2 * (pips == 2 * on)
            - 16 * ((replies != 0) + (more != 0) + (more & (more - 1) != 0))
        )

    cdef int search(self, uint64_t held, int a, int b, int seat, int goal) except? INFINITE nogil:
        """Return a lower bound of at least `goal`, or an upper bound below it."""
        if goal > self.total or goal <= -self.total:  # nobody scores more than the pips left
            return self.total if goal > 0 else -self.total
        cdef uint64_t fitting = held & (self.showing[a] | self.showing[b])
        if not fitting:
            return self.blocked()
        while not fitting & self.hand[seat]:
            seat = self.next[seat]
        fitting &= self.hand[seat]
        cdef int moves[2 * TILES]  # the promise, the tile, and the end in the lowest bit
        cdef int size = 0, tile, i, j, value, on
        while fitting:
            tile = lowest_bit(fitting)
            fitting &= fitting - 1
            moves[size] = tile << 1
            size += self.showing[a] >> tile & 1
            moves[size] = tile << 1 | 1
            size += self.showing[b] >> tile & (a != b)
        if size == 1:
            on = b if moves[0] & 1 else a
            return self.lay(held, moves[0] >> 1, on, a + b - on, seat, goal)

        self.watch.step()
        cdef uint32_t rest = self.deal | min(a, b) << 6 | max(a, b) << 2 | seat
        cdef Known* known = &self.table[((held << 9) + rest) * 0x9E3779B97F4A7C15ULL >> self.shift]
        cdef int low = -INFINITE, high = INFINITE
        if known.held == held and known.rest == rest:
            low, high = known.low, known.high
            if low >= goal or high < goal:
                return low if low >= goal else high
        for i in range(size):
            on = b if moves[i] & 1 else a
            value, j = moves[i] + 128 * self.promise(held, moves[i] >> 1, on, a + b - on, seat), i
            while j and moves[j - 1] < value:
                moves[j], j = moves[j - 1], j - 1
            moves[j] = value
        cdef bint friend = self.friends >> seat & 1
        cdef int best = -INFINITE if friend else INFINITE
        for i in range(size):
            on = b if moves[i] & 1 else a
            value = self.lay(held, moves[i] >> 1 & 63, on, a + b - on, seat, goal)
            best = max(best, value) if friend else min(best, value)
            if (best >= goal) == friend:
                break
        known.held, known.rest = held, rest
        known.low, known.high = best if best >= goal else low, high if best >= goal else best
        return best
