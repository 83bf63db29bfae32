"""Exact Solo 2 odds, by dynamic programming over the unseen tiles up to renaming the numbers.

A hand can be laid exactly when it is joined to the line and leaves at most two numbers odd
(Euler). If it leaves two, they are the new ends. If it leaves none, the line can be closed on any
number in the hand: a blind player must pick one now, while open play keeps them all in mind.
"""

include "bits.pxi"
include "table.pxi"
include "links.pxi"

cdef enum:
    UNSEEN = 28  # 28! orders still fit in 128 bits

MAX_UNSEEN = UNSEEN

cdef struct State:
    uint32_t links[NUMBERS]  # the unseen tiles
    uint32_t ends  # the numbers that can be an end
    uint32_t odd  # the two ends if they differ, or none

cdef struct Draw:  # a hand that is being picked from a state's tiles
    State* state
    int size
    uint8_t low[UNSEEN]
    uint8_t high[UNSEEN]
    uint32_t links[NUMBERS]


cdef inline void toggle(uint32_t* links, int a, int b) noexcept nogil:
    links[a] ^= 1 << b
    if a != b:
        links[b] ^= 1 << a


cdef inline uint32_t scramble(uint32_t value) noexcept nogil:
    value *= 0x9E3779B1U
    return value ^ value >> 15


@cython.final
cdef class Odds:
    """Counts the ways to deal unseen tiles into hands, one after another, that lead to a win."""

    cdef int numbers, hand
    cdef bint blind
    cdef Table known
    cdef Watch watch

    def __cinit__(self, int top, int hand, bint blind, deadline):
        if not 0 <= top < NUMBERS or hand < 1:
            raise ValueError("expected a top up to 12 and a hand of at least 1")
        self.numbers, self.hand, self.blind = top + 1, hand, blind
        self.known, self.watch = Table(values=True), Watch(deadline)

    def winning_draws(self, unseen, int a, int b):
        """Count the winning ways to deal `unseen`, for a line with ends a and b and no hand."""
        cdef uint8_t low[MAX_TILES]
        cdef uint8_t high[MAX_TILES]
        cdef int size = read_tiles(unseen, low, high), i
        numbers = [a, b, *[number for tile in unseen for number in tile]]
        if not len(set(unseen)) == size <= UNSEEN or min(numbers) < 0 or max(numbers) >= self.numbers:
            raise ValueError(f"expected up to {UNSEEN} different tiles of the set")
        cdef State state
        cdef uint128 total = 0
        memset(&state, 0, sizeof(state))
        for i in range(size):
            toggle(state.links, low[i], high[i])
        state.ends, state.odd = 1 << a | 1 << b, (1 << a) ^ (1 << b)
        with nogil:
            self.add_wins(&state, size, &total)
        return to_int(total)

    cdef uint128 renamed(self, const State* state) noexcept nogil:
        """Pack the state with its numbers sorted by their surroundings. A tie that is not a true
        symmetry only means that one state is worked out twice."""
        cdef uint32_t colour[NUMBERS]
        cdef uint32_t refined[NUMBERS]
        cdef int order[NUMBERS]
        cdef int n = self.numbers, v, w, rank, sweep
        cdef uint32_t others, row
        cdef uint128 key = state.odd != 0
        for v in range(n):
            colour[v] = scramble(1 + (state.ends >> v & 1) + 2 * (state.links[v] >> v & 1))
        for sweep in range(3):
            for v in range(n):
                refined[v], others = colour[v] * 31, state.links[v]
                while others:
                    refined[v] += colour[lowest_bit(others)]
                    others &= others - 1
            for v in range(n):
                colour[v] = scramble(refined[v]) << 4 | v if sweep == 2 else scramble(refined[v])
        for v in range(n):
            rank = 0
            for w in range(n):
                rank += colour[w] < colour[v]
            order[rank] = v
        for v in range(n):
            row = state.ends >> order[v] & 1
            for w in range(v + 1):
                row = row << 1 | state.links[order[v]] >> order[w] & 1
            key = key << (v + 2) | row
        return key

    cdef int add_wins(self, State* state, int size, uint128* total) except -1 nogil:
        if not size:
            total[0] += 1
            return 0
        cdef int before = self.known.size, number = self.known.add(self.renamed(state)), a, b
        cdef uint128 wins = 0
        cdef Draw draw
        if number == before:
            memset(&draw, 0, sizeof(draw))
            draw.state = state
            for a in range(self.numbers):
                for b in range(a, self.numbers):
                    if state.links[a] >> b & 1:
                        draw.low[draw.size], draw.high[draw.size] = a, b
                        draw.size += 1
            self.pick(&draw, 0, min(self.hand, size), state.odd, 0, &wins)
            self.known.value(number)[0] = wins
        total[0] += self.known.value(number)[0]
        return 0

    cdef int pick(
        self, Draw* draw, int first, int wanted, uint32_t odd, uint32_t shown, uint128* total
    ) except -1 nogil:
        """Complete the hand in every way, with `wanted` more tiles from `first` on."""
        cdef int i, a, b
        cdef uint32_t then_odd
        self.watch.step()
        for i in range(first, draw.size - wanted + 1):
            a, b = draw.low[i], draw.high[i]
            if not at_most_two(odd & ((1 << a) - 1)):
                break  # the tiles are in order, so none to come can mend these numbers
            then_odd = odd ^ (1 << a) ^ (1 << b)
            if wanted == 1 and not at_most_two(then_odd):
                continue
            toggle(draw.links, a, b)
            if wanted == 1:
                self.lay(draw, then_odd, shown | 1 << a | 1 << b, total)
            else:
                self.pick(draw, i + 1, wanted - 1, then_odd, shown | 1 << a | 1 << b, total)
            toggle(draw.links, a, b)
        return 0

    cdef int lay(self, Draw* draw, uint32_t odd, uint32_t shown, uint128* total) except -1 nogil:
        cdef uint32_t start = draw.state.ends & shown
        cdef int size = draw.size - min(self.hand, draw.size), v
        cdef uint128 best = 0, wins
        cdef State after
        if not draw.state.odd:
            start &= -start  # a closed line has one of these ends, not all at once
        if shown & ~joined_to(draw.links, start):
            return 0
        for v in range(self.numbers):
            after.links[v] = draw.state.links[v] ^ draw.links[v]
        after.odd, after.ends = odd, odd or shown
        if odd or not self.blind:
            return self.add_wins(&after, size, total)
        for v in range(self.numbers):
            if shown >> v & 1:
                after.ends, wins = 1 << v, 0
                self.add_wins(&after, size, &wins)
                best = max(best, wins)
        total[0] += best
        return 0
