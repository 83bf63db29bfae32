"""Exact Solo 2 odds, by dynamic programming over the unseen tiles up to renaming the numbers.

A hand can be laid exactly when it is joined to the line and leaves at most two numbers odd
(Euler). If it leaves two, they are the new ends. If it leaves none, the line can be closed on any
number in the hand: a blind player must pick one now, while open play keeps them all in mind.
Otherwise the two meet the same states, so both are counted in one pass.
"""

include "bits.pxi"
include "table.pxi"
include "links.pxi"

cdef extern from "renaming.h" nogil:
    uint128 renamed_key(int numbers, const uint32_t* links, uint32_t ends, uint8_t* names)

cdef enum:
    UNSEEN = 28  # 28! orders still fit in 128 bits

MAX_UNSEEN = UNSEEN

cdef struct State:
    uint32_t links[NUMBERS]  # the unseen tiles
    uint32_t ends  # the numbers that can be an end
    uint32_t odd  # the two ends if they differ, or none

cdef struct Wins:
    uint128 open, blind

cdef struct Draw:  # a hand that is being picked from a state's tiles
    State* state
    int size
    uint8_t low[UNSEEN]
    uint8_t high[UNSEEN]
    uint32_t links[NUMBERS]


@cython.final
cdef class Odds:
    """Counts the ways to deal unseen tiles into hands, one after another, that lead to a win."""

    cdef int numbers, hand
    cdef bint only_blind  # then the count for open play means nothing
    cdef Table open, blind  # the same states, in the same order
    cdef Watch watch

    def __cinit__(self, int top, int hand, bint only_blind, deadline):
        if not 0 <= top < NUMBERS or hand < 1:
            raise ValueError("expected a top up to 12 and a hand of at least 1")
        self.numbers, self.hand, self.only_blind = top + 1, hand, only_blind
        self.open, self.blind, self.watch = Table(values=True), Table(values=True), Watch(deadline)

    def winning_draws(self, unseen, int a, int b):
        """Count the winning ways to deal `unseen`, for a line with ends a and b and no hand:
        in open play, and in blind play."""
        cdef uint8_t low[MAX_TILES]
        cdef uint8_t high[MAX_TILES]
        cdef int size = read_tiles(unseen, low, high), i
        numbers = [a, b, *[number for tile in unseen for number in tile]]
        if not len(set(unseen)) == size <= UNSEEN or min(numbers) < 0 or max(numbers) >= self.numbers:
            raise ValueError(f"expected up to {UNSEEN} different tiles of the set")
        cdef State state
        cdef Wins total = Wins(0, 0)
        memset(&state, 0, sizeof(state))
        for i in range(size):
            toggle(state.links, low[i], high[i])
        state.ends, state.odd = 1 << a | 1 << b, (1 << a) ^ (1 << b)
        with nogil:
            self.add_wins(&state, size, &total)
        return to_int(total.open), to_int(total.blind)

    cdef int add_wins(self, State* state, int size, Wins* total) except -1 nogil:
        if not size:
            total.open += 1
            total.blind += 1
            return 0
        cdef uint8_t names[NUMBERS]
        cdef uint128 key = renamed_key(self.numbers, state.links, state.ends, names) << 1
        key |= state.odd != 0
        cdef int before = self.open.size, number = self.open.add(key), a, b
        cdef Wins wins = Wins(0, 0)
        cdef Draw draw
        if number == before:
            self.blind.add(key)
            memset(&draw, 0, sizeof(draw))
            draw.state = state
            for a in range(self.numbers):
                for b in range(a, self.numbers):
                    if state.links[a] >> b & 1:
                        draw.low[draw.size], draw.high[draw.size] = a, b
                        draw.size += 1
            self.pick(&draw, 0, min(self.hand, size), state.odd, 0, &wins)
            self.open.value(number)[0], self.blind.value(number)[0] = wins.open, wins.blind
        total.open += self.open.value(number)[0]
        total.blind += self.blind.value(number)[0]
        return 0

    cdef int pick(
        self, Draw* draw, int first, int wanted, uint32_t odd, uint32_t shown, Wins* total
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

    cdef int lay(self, Draw* draw, uint32_t odd, uint32_t shown, Wins* total) except -1 nogil:
        cdef uint32_t start = draw.state.ends & shown
        cdef int size = draw.size - min(self.hand, draw.size), v
        cdef uint128 best = 0
        cdef Wins wins = Wins(0, 0)
        cdef State after
        if not draw.state.odd:
            start &= -start  # a closed line has one of these ends, not all at once
        if shown & ~joined_to(draw.links, start):
            return 0
        for v in range(NUMBERS):
            after.links[v] = draw.state.links[v] ^ draw.links[v]
        after.odd, after.ends = odd, odd or shown
        if odd:
            return self.add_wins(&after, size, total)
        if not self.only_blind:
            self.add_wins(&after, size, &wins)
            total.open += wins.open
        if not draw.state.odd and draw.state.ends & (draw.state.ends - 1):
            return 0  # blind play never keeps several ends in mind
        for v in range(self.numbers):
            if shown >> v & 1:
                after.ends, wins.blind = 1 << v, 0
                self.add_wins(&after, size, &wins)
                best = max(best, wins.blind)
        total.blind += best
        return 0
