"""The cheapest tiles to drop so that a hand's odd numbers pair off (a minimum T-join)."""

include "bits.pxi"
include "table.pxi"

cdef enum:
    NUMBERS = 100
    ODD = 20

MAX_ODD = ODD
cdef long long FAR = (<long long>1) << 56


@cython.final
cdef class Paths:
    """The cheapest ways between numbers, over (a, b, cost) for each tile that may be dropped."""

    cdef long long cost[NUMBERS][NUMBERS]
    cdef uint8_t step[NUMBERS][NUMBERS]  # the next number on the way
    cdef int size, odd_count
    cdef int odd[ODD]
    cdef Table known

    def __cinit__(self, int size, tiles):
        cdef int a, b, via
        cdef long long cost
        if not 0 <= size <= NUMBERS:
            raise ValueError(f"expected at most {NUMBERS} numbers")
        self.size = size
        for a in range(size):
            for b in range(size):
                self.cost[a][b], self.step[a][b] = 0 if a == b else FAR, b
        for a, b, cost in tiles:
            if not (0 <= a < size and 0 <= b < size and 0 < cost < FAR >> 12):
                raise ValueError("expected tiles within the numbers, each of a positive cost")
            if a != b:
                self.cost[a][b] = self.cost[b][a] = cost
        with nogil:
            for via in range(size):
                for a in range(size):
                    if self.cost[a][via] < FAR:
                        for b in range(size):
                            if self.cost[a][via] + self.cost[via][b] < self.cost[a][b]:
                                self.cost[a][b] = self.cost[a][via] + self.cost[via][b]
                                self.step[a][b] = self.step[a][via]

    def distance(self, unsigned a, unsigned b):
        """Return the cost of the cheapest way, or None if there is no way."""
        if max(a, b) >= <unsigned>self.size:
            raise ValueError("expected numbers of the hand")
        return self.cost[a][b] if self.cost[a][b] < FAR else None

    def way(self, int a, int b):
        """Return the tiles on the cheapest way, lower number first."""
        if self.distance(a, b) is None:
            raise ValueError("expected numbers that are connected")
        tiles = []
        while a != b:
            tiles.append((min(a, self.step[a][b]), max(a, self.step[a][b])))
            a = self.step[a][b]
        return tiles

    def pair_off(self, odd, int spare):
        """Return the cheapest pairs of the odd numbers, of which `spare` may stay single; or None.
        The time doubles with every two numbers, which is why there is a limit."""
        if len(odd) > ODD or not all([0 <= n < self.size for n in odd]) or not 0 <= spare <= 2:
            raise ValueError(f"expected up to {ODD} numbers of the hand, and up to 2 spare")
        self.odd_count, self.known = len(odd), Table(values=True)
        for i, number in enumerate(odd):
            self.odd[i] = number
        cdef uint32_t left = (1 << self.odd_count) - 1
        cdef int first, choice = 0
        cdef long long cost
        with nogil:
            cost = self.cheapest(left, spare)
        pairs = []
        while cost < FAR and bit_count(left) > spare:
            self.choose(left, spare, &choice)
            first = lowest_bit(left)
            left &= ~(1 << first | 1 << choice)
            spare -= choice == first
            pairs += [(self.odd[first], self.odd[choice])] * (choice != first)
        return pairs if cost < FAR else None

    cdef long long cheapest(self, uint32_t left, int spare) except -1 nogil:
        if bit_count(left) <= spare:
            return 0
        cdef int before = self.known.size, number = self.known.add(left << 2 | spare), choice
        cdef long long cost
        if number == before:
            cost = self.choose(left, spare, &choice)
            self.known.value(number)[0] = cost
        return <long long>self.known.value(number)[0]

    cdef long long choose(self, uint32_t left, int spare, int* choice) except -1 nogil:
        """Find the best partner of the first number left: itself, if it should stay single."""
        cdef int first = lowest_bit(left), other
        cdef uint32_t rest = left & (left - 1)
        cdef long long best = self.cheapest(rest, spare - 1) if spare else FAR, cost
        choice[0] = first
        for other in range(first + 1, self.odd_count):
            cost = self.cost[self.odd[first]][self.odd[other]]
            if rest >> other & 1 and cost < best:
                cost += self.cheapest(rest ^ 1 << other, spare)
                if cost < best:
                    best, choice[0] = cost, other
        return best
