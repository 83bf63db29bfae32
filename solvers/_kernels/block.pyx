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

    cdef int seats, friends
    cdef int side[SEATS]
    cdef bint by_team, own_too
    cdef uint64_t hand[SEATS]
    cdef int pips[SEATS]
    cdef uint64_t showing[NUMBERS + 1]
    cdef uint8_t low[TILES]
    cdef uint8_t high[TILES]
    cdef Known* table
    cdef int shift
    cdef uint32_t deal
    cdef Watch watch

    def __cinit__(self, sides, int friend, bint by_team, bint own_too, int table_bits, deadline):
        self.seats = len(sides)
        if not 0 <= friend < self.seats <= SEATS or not 1 <= table_bits <= 24:
            raise ValueError("expected up to 4 seats, and a table of up to 24 bits")
        for seat, side in enumerate(sides):
            self.side[seat] = side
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
        cdef int a, b, index, owner, low, high, on, other, value
        a, b = ends or (NO_END, NO_END)
        if not (
            len(hands) == self.seats > seat >= 0
            and all(hands)
            and len(held) <= TILES
            and all([0 <= tile[0] <= tile[1] < NUMBERS for _, tile, _ in held])
            and all([0 <= end < NUMBERS for end in ends])
        ):
            raise ValueError("expected a hand for each seat, and numbers up to nine")
        self.next_deal()
        for index, (_, (low, high), owner) in enumerate(held):  # the heaviest first
            self.low[index], self.high[index] = low, high
            self.hand[owner] |= one(index)
            self.pips[owner] += low + high
            self.showing[low] |= one(index)
            self.showing[high] |= one(index)
        cdef uint64_t everything = one(len(held)) - 1
        self.showing[NO_END] = everything
        values = {}
        for on, other in dict.fromkeys([(a, b), (b, a)]):
            for index in range(len(held)):
                if (self.hand[seat] & self.showing[on]) >> index & 1:
                    with nogil:
                        value = self.lay(everything, index, on, other, seat, -INFINITE, INFINITE)
                    values[held[index][1], None if on == NO_END else on] = value
        if not values:
            with nogil:
                value = self.search(everything, a, b, seat, -INFINITE, INFINITE)
            values[None] = value
        return values

    cdef void next_deal(self) noexcept:
        self.deal += 1 << 10
        if not self.deal:
            memset(self.table, 0, sizeof(Known) << (64 - self.shift))
            self.deal = 1 << 10
        memset(self.hand, 0, sizeof(self.hand))
        memset(self.pips, 0, sizeof(self.pips))
        memset(self.showing, 0, sizeof(self.showing))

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

    cdef inline int lay(
        self, uint64_t held, int tile, int on, int other, int seat, int alpha, int beta
    ) except? INFINITE nogil:
        cdef int pips = self.low[tile] + self.high[tile], value
        if on == NO_END:
            on = other = self.low[tile]
        held ^= one(tile)
        self.pips[seat] -= pips
        if held & self.hand[seat]:
            value = self.search(held, pips - on, other, (seat + 1) % self.seats, alpha, beta)
        else:
            value = self.prize(seat)
        self.pips[seat] += pips
        return value

    cdef int search(
        self, uint64_t held, int a, int b, int seat, int alpha, int beta
    ) except? INFINITE nogil:
        cdef uint64_t fitting = held & (self.showing[a] | self.showing[b])
        if not fitting:
            return self.blocked()
        while not fitting & self.hand[seat]:
            seat = (seat + 1) % self.seats
        fitting &= self.hand[seat]
        self.watch.step()
        cdef uint32_t rest = self.deal | min(a, b) << 6 | max(a, b) << 2 | seat
        cdef Known* known = &self.table[((held << 9) + rest) * 0x9E3779B97F4A7C15ULL >> self.shift]
        cdef int low = -INFINITE, high = INFINITE, tile, value, way, on
        if known.held == held and known.rest == rest:
            low, high = known.low, known.high
            if low >= beta or low == high:
                return low
            if high <= alpha:
                return high
        alpha, beta = max(alpha, low), min(beta, high)
        cdef bint friend = self.friends >> seat & 1
        cdef int best = -INFINITE if friend else INFINITE, floor = alpha, ceiling = beta
        while fitting and floor < ceiling:
            tile = lowest_bit(fitting)
            fitting &= fitting - 1
            for way in range(1 + (a != b)):
                on = b if way else a
                if self.showing[on] >> tile & 1 and floor < ceiling:
                    value = self.lay(held, tile, on, a + b - on, seat, floor, ceiling)
                    if friend:
                        best, floor = max(best, value), max(floor, value)
                    else:
                        best, ceiling = min(best, value), min(ceiling, value)
        known.held, known.rest = held, rest
        known.low, known.high = best if best > alpha else low, best if best < beta else high
        return best
