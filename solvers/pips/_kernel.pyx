"""The search for Pips: narrow down what each cell can show, then lay the tile that has fewest ways.

Tiles are counted by kind, so a turned double or two equal tiles swapped is one solution. What is
left to do depends only on the open cells, the tiles left and what each region still needs, so
counts are remembered by a 128-bit hash of those.
"""

include "bits.pxi"
include "table.pxi"
include "random.pxi"

cdef enum:
    CELLS = 128
    NUMBERS = 19
    FAR = 100000
    ROW = 512  # wider than any board

cdef enum Rule:
    RANGE, EQUAL, DIFFERENT

cdef struct State:
    uint128 open
    uint32_t may[CELLS]  # the numbers that each cell may show; just one once it is covered
    uint8_t copies[NUMBERS][NUMBERS]  # the tiles left, both ways round

cdef struct Place:
    uint8_t a, b, u, v  # cell a shows u, and cell b shows v

cdef struct Ways:
    int size
    Place place[4 * CELLS]  # a cell has four neighbours and 64 tiles, each either way round


cdef inline int highest_bit(uint32_t bits) noexcept nogil:
    return 63 - leading_zeros(bits)


cdef inline uint32_t between(int low, int high) noexcept nogil:
    low, high = max(low, 0), min(high, NUMBERS - 1)
    return (2 << high) - (1 << low) if low <= high else 0


cdef inline uint32_t spot_of(cell) except? 0:
    cdef uint8_t row, column
    row, column = cell
    return row * ROW + column


cdef inline int position_in(const uint32_t* spots, int size, uint32_t spot) noexcept:
    cdef int at
    for at in range(size):
        if spots[at] == spot:
            return at
    return -1


@cython.final
cdef class Search:
    """`cells` are rows and columns in reading order, and are named by their positions from then
    on. `regions` and `tiles` are as the puzzle has them. A cell in no region gets one with no rule."""

    cdef:
        int cells, regions, numbers
        uint128 near[CELLS]
        uint128 members[CELLS]
        uint128 dark  # one colour of a chessboard
        int rule[CELLS]
        int least[CELLS]
        int most[CELLS]
        uint8_t partner[CELLS]
        State start
        bint narrowed, sound
        list found
        Py_ssize_t room
        Table known
        Watch watch

    def __cinit__(self, cells, regions, tiles, deadline):
        cdef int a, b, target
        cdef uint32_t spots[CELLS]
        cdef uint128 free
        self.cells = len(cells)
        if not 0 < self.cells == 2 * len(tiles) <= CELLS:
            raise ValueError(f"expected up to {CELLS} cells, and a tile for every two")
        for a, b in tiles:
            if not 0 <= a <= b < NUMBERS:
                raise ValueError(f"expected tiles with numbers below {NUMBERS}")
            self.start.copies[a][b] = self.start.copies[b][a] = self.start.copies[a][b] + 1
            self.numbers = max(self.numbers, b + 1)
        for b in range(self.cells):
            spots[b] = spot_of(cells[b])
            if b and spots[b] <= spots[b - 1]:
                raise ValueError("expected the cells in reading order")
            self.start.open |= bit(b)
            self.start.may[b] = between(0, self.numbers - 1)
            self.dark |= bit(b) if (spots[b] // ROW + spots[b]) % 2 else 0
            for a in range(b):
                if spots[b] - spots[a] == 1 or spots[b] - spots[a] == ROW:
                    self.near[a] |= bit(b)
                    self.near[b] |= bit(a)
        free = self.start.open
        for own, rule, given in regions:
            if not free:
                raise ValueError("expected each cell in one region at most")
            for cell in own:
                a = position_in(spots, self.cells, spot_of(cell))
                if a < 0 or not free & bit(a):
                    raise ValueError("expected each cell in one region at most")
                self.members[self.regions] |= bit(a)
                free ^= bit(a)
            target = given or 0
            if not (self.members[self.regions] and 0 <= target < FAR):
                raise ValueError("expected a region with cells, and a target that they may reach")
            if rule == "sum":
                self.add_rule(RANGE, target, target)
            elif rule == "equals" or rule == "unequal":
                self.add_rule(EQUAL if rule == "equals" else DIFFERENT, 0, FAR)
            elif rule == "less":
                self.add_rule(RANGE, 0, target - 1)
            elif rule == "greater":
                self.add_rule(RANGE, target + 1, FAR)
            else:
                raise ValueError("expected a rule of Pips")
        while free:
            self.members[self.regions] = bit(pop_lowest(&free))
            self.add_rule(RANGE, 0, FAR)
        self.known, self.watch = Table(True), Watch(deadline)

    cdef inline void add_rule(self, Rule rule, int least, int most) noexcept:
        self.rule[self.regions], self.least[self.regions], self.most[self.regions] = rule, least, most
        self.regions += 1

    def allow(self, int cell, long long numbers):
        """Rule out a cell's numbers that are not in this bit set."""
        if not 0 <= cell < self.cells:
            raise ValueError("expected a cell of the board")
        self.start.may[cell] &= numbers

    def part(self, int a, int b):
        """Rule out that one tile covers these two cells."""
        if not (0 <= a < self.cells and 0 <= b < self.cells):
            raise ValueError("expected cells of the board")
        self.near[a] &= ~bit(b)
        self.near[b] &= ~bit(a)

    def count(self):
        cdef State state = self.start
        cdef uint128 total
        self.found = None
        self.room = -1
        with nogil:
            total = self.descend(&state)
        if total >= bit(110):
            raise SearchLimit("there are more than 2**110 solutions")
        return to_int(total)

    def find(self, Py_ssize_t most, assumed=()):
        """Return up to `most` solutions with the assumed places, as (partners, numbers) by cell."""
        cdef State state
        self.found, self.room = [], most
        if self.assume(&state, assumed) and most > 0:
            with nogil:
                self.descend(&state)
        return self.found

    def branch(self, assumed):
        """Return places that split the solutions with the assumed ones between them."""
        cdef State state
        cdef Ways ways
        if not (self.assume(&state, assumed) and self.narrow(&state) and state.open):
            return []
        self.choose(&state, &ways)
        return [(p.a, p.b, p.u, p.v) for p in ways.place[:ways.size]]

    cdef int assume(self, State* s, assumed) except -1:
        cdef Place p
        s[0] = self.start
        for p.a, p.b, p.u, p.v in assumed:
            if max(p.a, p.b) >= self.cells or max(p.u, p.v) >= NUMBERS:
                raise ValueError("expected places on the board")
            if not (s.open & bit(p.a) and s.open & self.near[p.a] & bit(p.b) and s.copies[p.u][p.v]):
                return False
            self.lay(s, p)
        return True

    cdef inline void lay(self, State* s, Place p) noexcept nogil:
        s.open &= ~(bit(p.a) | bit(p.b))
        s.may[p.a] &= 1 << p.u
        s.may[p.b] &= 1 << p.v
        s.copies[p.u][p.v] = s.copies[p.v][p.u] = s.copies[p.u][p.v] - 1
        self.partner[p.a], self.partner[p.b] = p.b, p.a

    cdef inline void keep(self, State* s, int cell, uint32_t numbers) noexcept nogil:
        if s.may[cell] & ~numbers:
            s.may[cell] &= numbers
            self.narrowed = True
        self.sound &= s.may[cell] != 0

    cdef bint narrow(self, State* s) noexcept nogil:
        """Apply every rule until none narrows a cell further. False if one can't be met."""
        cdef int halves[NUMBERS]
        cdef uint32_t mates[NUMBERS]
        cdef int u, v, pips = 0
        for u in range(self.numbers):
            halves[u], mates[u] = s.copies[u][u], 0
            for v in range(self.numbers):
                halves[u] += s.copies[u][v]
                mates[u] |= (s.copies[u][v] != 0) << v
            pips += u * halves[u]
        self.narrowed = self.sound = True
        while self.narrowed and self.sound:
            self.narrowed = False
            self.narrow_pairs(s, mates)
            if self.sound:
                self.narrow_regions(s, halves, pips)
            if self.sound:
                self.narrow_counts(s, halves)
        return self.sound

    cdef void narrow_pairs(self, State* s, const uint32_t* mates) noexcept nogil:
        """Keep a cell's number only if some tile has it with a half that suits an open
        neighbour."""
        cdef uint128 cells = s.open, others
        cdef uint32_t beside, possible
        cdef int cell
        while cells:
            cell = pop_lowest(&cells)
            others, beside, possible = self.near[cell] & s.open, 0, 0
            while others:
                beside |= s.may[pop_lowest(&others)]
            while beside:
                possible |= mates[lowest_bit(beside)]
                beside &= beside - 1
            self.keep(s, cell, possible)

    cdef void narrow_counts(self, State* s, const int* halves) noexcept nogil:
        """Narrow by counting: each number fills as many open cells as the tiles have halves of
        it."""
        cdef int able[NUMBERS]
        cdef int sure[NUMBERS]
        cdef uint128 cells = s.open
        cdef uint32_t numbers, spent = 0, scarce = 0
        cdef int cell, u
        memset(able, 0, sizeof(able))
        memset(sure, 0, sizeof(sure))
        while cells:
            numbers = s.may[pop_lowest(&cells)]
            sure[lowest_bit(numbers)] += not numbers & (numbers - 1)
            while numbers:
                able[lowest_bit(numbers)] += 1
                numbers &= numbers - 1
        for u in range(self.numbers):
            self.sound &= sure[u] <= halves[u] <= able[u]
            spent |= (sure[u] == halves[u]) << u
            scarce |= (sure[u] < halves[u] == able[u]) << u
        cells = s.open
        while cells:
            cell = pop_lowest(&cells)
            if s.may[cell] & (s.may[cell] - 1):
                self.keep(s, cell, scarce if s.may[cell] & scarce else ~spent)

    cdef void narrow_regions(self, State* s, const int* halves, int pips) noexcept nogil:
        """Narrow by each region's rule, and by the pips that the other regions leave for it."""
        cdef int low[CELLS]
        cdef int high[CELLS]
        cdef int r, cell, lows = 0, highs = 0, least, most
        cdef uint128 cells
        for r in range(self.regions):
            if self.rule[r] != RANGE:
                self.narrow_alike(s, r, halves)
            low[r] = high[r] = 0
            cells = self.members[r]
            while cells:
                cell = pop_lowest(&cells)
                if not s.may[cell]:
                    self.sound = False
                    return
                low[r] += lowest_bit(s.may[cell])
                high[r] += highest_bit(s.may[cell])
                pips += 0 if s.open & bit(cell) else lowest_bit(s.may[cell])
            lows += max(low[r], self.least[r])
            highs += min(high[r], self.most[r])
        for r in range(self.regions):
            least = max(self.least[r], pips - highs + min(high[r], self.most[r]))
            most = min(self.most[r], pips - lows + max(low[r], self.least[r]))
            self.sound &= max(least, low[r]) <= min(most, high[r])
            cells = self.members[r] & s.open if low[r] < least or high[r] > most else 0
            while cells and self.sound:
                cell = pop_lowest(&cells)
                self.keep(s, cell, between(
                    least - high[r] + highest_bit(s.may[cell]), most - low[r] + lowest_bit(s.may[cell])
                ))

    cdef void narrow_alike(self, State* s, int r, const int* halves) noexcept nogil:
        cdef uint128 cells = self.members[r]
        cdef uint32_t common = <uint32_t>-1, any = 0, taken = 0, numbers
        cdef int cell, u, waiting = size_of(cells & s.open)
        while cells:
            numbers = s.may[pop_lowest(&cells)]
            common, any = common & numbers, any | numbers
            if not numbers & (numbers - 1):
                self.sound &= self.rule[r] == EQUAL or not taken & numbers
                taken |= numbers
        for u in range(self.numbers):
            common &= ~((halves[u] < waiting) << u)
        cells = self.members[r]
        self.sound &= self.rule[r] == EQUAL or bit_count(any) >= size_of(cells)
        while cells:
            cell = pop_lowest(&cells)
            if self.rule[r] == EQUAL:
                self.keep(s, cell, common)
            elif s.may[cell] & (s.may[cell] - 1):
                self.keep(s, cell, ~taken)

    cdef bint can_be_tiled(self, uint128 cells) noexcept nogil:
        """Say whether each piece of the open board has as many dark cells as light ones."""
        cdef uint128 piece, edge, grown
        while cells:
            piece = edge = cells & ~(cells - 1)
            while edge:
                grown = self.near[pop_lowest(&edge)] & cells & ~piece
                piece, edge = piece | grown, edge | grown
            if 2 * size_of(piece & self.dark) != size_of(piece):
                return False
            cells ^= piece
        return True

    cdef void choose(self, const State* s, Ways* ways) noexcept nogil:
        """List the places for the cell that has fewest, or for a single tile if one has fewer."""
        cdef int by_cell[CELLS]
        cdef int by_tile[NUMBERS][NUMBERS]
        cdef int fewest = FAR, cell = -1, low = -1, high = -1, a, u, v
        memset(by_cell, 0, self.cells * sizeof(int))
        memset(by_tile, 0, self.numbers * sizeof(by_tile[0]))
        self.places(s, s.open, -1, -1, NULL, by_cell, &by_tile[0][0])
        for a in range(self.cells):
            if s.open & bit(a) and by_cell[a] < fewest:
                fewest, cell = by_cell[a], a
        for u in range(self.numbers):
            for v in range(u, self.numbers):
                a = by_tile[u][v] + by_tile[v][u] * (u != v)
                if s.copies[u][v] and a < fewest and (s.copies[u][v] == 1 or not a):
                    fewest, low, high = a, u, v
        ways.size = 0
        self.places(s, s.open if low >= 0 else bit(cell), low, high, ways, NULL, NULL)

    cdef inline void places(
        self, const State* s, uint128 cells, int low, int high, Ways* ways, int* by_cell, int* by_tile
    ) noexcept nogil:
        """Count or list the places that touch these cells; with `low`, only those of that tile."""
        cdef uint128 others, seen = 0
        cdef uint32_t us, vs
        cdef int a, b, u, v
        while cells:
            a = pop_lowest(&cells)
            seen |= bit(a)
            others = self.near[a] & s.open & ~seen
            while others:
                b = pop_lowest(&others)
                us = s.may[a]
                while us:
                    u, vs = lowest_bit(us), s.may[b]
                    us &= us - 1
                    while vs:
                        v = lowest_bit(vs)
                        vs &= vs - 1
                        if not s.copies[u][v]:
                            continue
                        if not ways:
                            by_cell[a] += 1
                            by_cell[b] += 1
                            by_tile[u * NUMBERS + v] += 1
                        elif low < 0 or (min(u, v) == low and max(u, v) == high):
                            ways.place[ways.size] = Place(a, b, u, v)
                            ways.size += 1

    cdef uint128 key(self, const State* s) noexcept nogil:
        cdef uint64_t words[2]
        cdef uint64_t value
        cdef uint128 cells
        cdef int r, u, v
        words[0], words[1] = <uint64_t>s.open, <uint64_t>(s.open >> 64)
        mix(words, 0)
        for u in range(self.numbers):
            for v in range(u, self.numbers):
                if s.copies[u][v]:
                    mix(words, u << 16 | v << 8 | s.copies[u][v])
        for r in range(self.regions):
            cells, value = self.members[r] & ~s.open, 0
            if cells and self.members[r] & s.open:
                while cells:
                    u = lowest_bit(s.may[pop_lowest(&cells)])
                    value = value + u if self.rule[r] == RANGE else value | 1 << u
                mix(words, value)
        return <uint128>words[1] << 64 | words[0]

    cdef uint128 descend(self, State* s) except? 0 nogil:
        """Count the solutions, and collect them while there is `room`."""
        self.watch.step()
        if not self.can_be_tiled(s.open) or not self.narrow(s):
            return 0
        cdef uint8_t shown[CELLS]
        cdef int cell
        if not s.open:
            if self.room > 0:
                self.room -= 1
                for cell in range(self.cells):
                    shown[cell] = lowest_bit(s.may[cell])
                with gil:
                    self.found.append((self.partner[:self.cells], shown[:self.cells]))
            return 1
        cdef int before = self.known.size, entry = self.known.add(self.key(s)), i
        cdef uint128 total = 0
        cdef State after
        cdef Ways ways
        if entry == before:
            self.known.value(entry)[0] = 0  # the count plus one, once it is known in full
        elif self.known.value(entry)[0] == 1 or (self.known.value(entry)[0] and self.room < 0):
            return self.known.value(entry)[0] - 1
        self.choose(s, &ways)
        for i in range(ways.size):
            after = s[0]
            self.lay(&after, ways.place[i])
            total += self.descend(&after)
            if not self.room:
                return total
        total = min(total, bit(110))
        self.known.value(entry)[0] = total + 1
        return total


cdef inline void mix(uint64_t* words, uint64_t value) noexcept nogil:
    """Mix a value into a 128-bit hash. Feistel rounds can be undone, so no bits are lost."""
    cdef uint64_t state = words[0] ^ value
    words[1] ^= next_random(&state)
    state = words[1]
    words[0] += next_random(&state) + value
