"""Fujisan's two searches. Columns count from 0 to 13 here, with the ground at both ends.

`explore` is a breadth-first search over the pawns, as a set with bit 16 * row + column for each.

`can_win` leaves out the rows. A step across a tile can always be taken back, so a pawn that is
alone on its tile is in whichever row suits: it may be jumped or not, and it can make room. Only a
full tile must be jumped. So a position is the count of pawns on each tile, with those still on the
ground, and there are about 3,000 in place of 20,475. A pawn may go to a tile `d` columns away if
either half shows `d - k`, for a `k` from the full tiles between to the occupied tiles between.
The sets of such tiles for k = 0 to 3 are the four 16-bit lanes of one word.
"""

cimport cython
from libc.stdint cimport uint16_t
from libc.string cimport memcpy, memset

include "bits.pxi"
include "random.pxi"
include "../solo/deal_numbers.pxi"

cdef enum:
    POSITIONS = 20475  # 28 choose 4
    SLOT_BITS = 15
    TILES = 15
    MOUNTAIN = 0x1FFE  # the columns of one row
    PEAK = 0xC0
    SUMMIT = PEAK << 16 | PEAK
    GROUND = 0x20012001
    RANKS = 13

cdef uint64_t LANES = 0x0001000100010001ULL
cdef uint64_t AROUND[14][6]  # by column and number: in lane k, the columns number + k away
cdef uint64_t PAST[2][4096]  # leftwards and rightwards: in lane k, the columns past k of a set
cdef uint8_t IN_ORDER[TILES][2]


cdef void fill_tables() noexcept:
    cdef int start, number, k, end, tiles, way, low, high, index = 0
    for start in range(14):
        for number in range(1, 6):
            for end in range(1, 13):
                k = abs(end - start) - number
                if 0 <= k < 4:
                    AROUND[start][number] |= one(16 * k + end)
    for way in range(2):
        for tiles in range(4096):
            if bit_count(tiles) < 4:
                for end in range(1, 13):
                    number = bit_count(tiles & (one(end - 1) - 1) if way else tiles >> end)
                    for k in range(1, number + 1):
                        PAST[way][tiles] |= one(16 * k + end)
    for low in range(6):
        for high in range(low + 1, 6):
            IN_ORDER[index][0], IN_ORDER[index][1] = low, high
            index += 1


fill_tables()


cdef inline uint64_t past(uint32_t tiles, int column) noexcept nogil:
    """Return in lane k the columns that have at least k of these tiles between them and `column`."""
    return PAST[0][(tiles & (one(column) - 1)) >> 1] | PAST[1][tiles >> column + 1 << column]


cdef inline uint32_t any_lane(uint64_t lanes) noexcept nogil:
    lanes |= lanes >> 32
    return (lanes | lanes >> 16) & 0xFFFF


cdef inline uint16_t cells_of(uint32_t position) noexcept nogil:
    """Pack the occupied tiles and cells of the ground into 16 bits."""
    return position & 0x3FFF | position >> 2 & 0x4000 | position >> 14 & 0x8000


@cython.final
cdef class Search:
    """The room for one search at a time. `numbers` are the 24 cells, row by row."""

    cdef bint sideways
    cdef uint8_t numbers[32]
    cdef int size
    cdef uint32_t positions[POSITIONS]  # in the order of arrival
    cdef uint16_t slots[1 << SLOT_BITS]  # in use if `slot_of` points back, so never cleared
    cdef uint16_t slot_of[POSITIONS]
    cdef uint16_t met[1 << 16]  # by `cells_of`: the full tiles of the positions met, or 1 for none
    cdef int links[POSITIONS]  # the position before, in a path or on a stack

    def __cinit__(self, bint sideways):
        self.sideways = sideways

    def shortest(self, bytes numbers not None, uint32_t pawns):
        """Return the positions of a shortest win, from the first, or None if there is none."""
        self.load(numbers, pawns)
        cdef int at = -1
        with nogil:
            if self.can_win(pawns):
                at = self.explore(pawns)
        path = []
        while at >= 0:
            path.append(self.positions[at])
            at = self.links[at]
        return path[::-1] or None

    def reachable(self, bytes numbers not None, uint32_t pawns):
        """Return the positions that play reaches, nearest first, until it reaches a win."""
        self.load(numbers, pawns)
        self.explore(pawns)
        return [self.positions[at] for at in range(self.size)]

    def count(self, bytes numbers not None, uint32_t pawns):
        """Return the number of shortest wins."""
        cdef uint32_t following[48]
        cdef int index
        self.load(numbers, pawns)
        layer, seen = {pawns: 1}, {pawns}
        while layer and SUMMIT not in layer:
            before, layer = layer, {}
            for pawns, ways in before.items():
                for index in range(self.follow(pawns, following)):
                    if (after := following[index]) not in seen:
                        layer[after] = layer.get(after, 0) + ways
            seen.update(layer)
        return layer.get(SUMMIT, 0)

    def mark_wins(self, deals, deadline):
        """Return how many of the deals can be won, and a byte for each: 1 if it can, or 0."""
        cdef DealNumbers numbers = DealNumbers(deals)
        marks = bytearray(numbers.size)
        cdef uint8_t* out = marks
        cdef Py_ssize_t index, wins = 0
        with nogil:
            for index in range(numbers.size):
                if index % 16384 == 0:
                    with gil:
                        deadline.check()
                self.deal(numbers.at(index))
                out[index] = self.can_win(GROUND)
                wins += out[index]
        return wins, marks

    cdef int load(self, bytes numbers, uint32_t pawns) except -1:
        if len(numbers) != 24 or max(numbers) > 5 or bit_count(pawns) != 4 or pawns & 0xC000C000U:
            raise ValueError("expected 24 numbers up to 5, and four pawns")
        memcpy(&self.numbers[1], <const char*>numbers, 12)
        memcpy(&self.numbers[17], <const char*>numbers + 12, 12)
        return 0

    cdef inline void deal(self, uint64_t random) noexcept nogil:
        cdef uint8_t order[TILES]
        cdef int i, j, turned
        for i in range(TILES):
            order[i] = i
        for i in range(TILES - 1, 0, -1):
            j = random_below(&random, i + 1)
            order[i], order[j] = order[j], order[i]
        for i in range(12):
            turned = next_random(&random) >> 63
            self.numbers[1 + i] = IN_ORDER[order[i]][turned]
            self.numbers[17 + i] = IN_ORDER[order[i]][1 - turned]

    cdef inline bint add(self, uint32_t position, int link) noexcept nogil:
        """Keep a position with its link if it is new, and tell whether it was."""
        cdef uint32_t slot = <uint32_t>(position * 0x9E3779B1U) >> (32 - SLOT_BITS)
        while self.slots[slot] < self.size and self.slot_of[self.slots[slot]] == slot:
            if self.positions[self.slots[slot]] == position:
                return False
            slot = (slot + 1) & ((1 << SLOT_BITS) - 1)
        self.slots[slot], self.slot_of[self.size] = self.size, slot
        self.positions[self.size], self.links[self.size] = position, link
        self.size += 1
        return True

    cdef inline int follow(self, uint32_t pawns, uint32_t* out) noexcept nogil:
        """Write the position after each legal move, and return how many there are."""
        cdef uint32_t left = pawns, ends, row, way
        cdef int start, end, count, found = 0
        while left:
            start = lowest_bit(left)
            left &= left - 1
            ends = 0 if one(start) & GROUND else one(start ^ 16)
            if one(start) & SUMMIT:
                ends |= <uint32_t>self.sideways << (start ^ 1)
            else:
                row = MOUNTAIN << (start & 16) & ~pawns
                way = row >> start << start
                row ^= way
                for count in range(1, 6):
                    if way:
                        end = lowest_bit(way)
                        ends |= <uint32_t>(self.numbers[end] == count) << end
                        way &= way - 1
                    if row:
                        end = 63 - leading_zeros(row)
                        ends |= <uint32_t>(self.numbers[end] == count) << end
                        row ^= one(end)
            ends &= ~pawns
            while ends:
                out[found] = pawns ^ one(start) ^ (ends & -ends)
                found += 1
                ends &= ends - 1
        return found

    cdef int explore(self, uint32_t pawns) noexcept nogil:
        """Return the index of the win, or -1 after reaching every position."""
        cdef uint32_t following[48]
        cdef int at = 0, index
        self.size = 0
        self.add(pawns, -1)
        while at < self.size:
            if self.positions[at] == SUMMIT:
                return at
            for index in range(self.follow(self.positions[at], following)):
                self.add(following[index], at)
            at += 1
        return -1

    cdef bint can_win(self, uint32_t pawns) noexcept nogil:
        """Search best first. A position has the occupied tiles in its lower half, the full ones in
        its upper half, and the pawns on the ground in their own bits."""
        cdef uint64_t jumps[32]
        cdef uint64_t lanes
        cdef int stacks[RANKS]  # by rank: 2 for each pawn off the ground, and 1 more on the summit
        cdef uint32_t now, rest, after, occupied, full, movers, ends, end
        cdef int start, column, rank, base, to, top, at, size, is_new
        self.find_jumps(jumps)
        if not self.may_win(pawns, jumps):
            return False
        occupied, full = (pawns | pawns >> 16) & MOUNTAIN, pawns & pawns >> 16 & MOUNTAIN
        top = 2 * bit_count(pawns & ~GROUND) + bit_count(pawns & SUMMIT)
        memset(stacks, -1, sizeof(stacks))
        stacks[top], size = 0, 1
        self.positions[0], self.links[0] = pawns & GROUND | occupied | full << 16, -1
        self.meet(self.positions[0])
        while 0 <= top < RANKS - 1:
            rank, at = top, stacks[top]
            if at < 0:
                top -= 1
                continue
            now, stacks[rank] = self.positions[at], self.links[at]
            occupied, full = now & MOUNTAIN, now >> 16 & MOUNTAIN
            movers = now & (GROUND | MOUNTAIN)
            while movers:
                start = lowest_bit(movers)
                movers &= movers - 1
                column = start & 15
                rest = now ^ one(start + 16 * (full >> column & 1))
                if one(column) & PEAK:
                    ends, base = <uint32_t>self.sideways << (column ^ 1), rank - 1
                else:
                    lanes = past(occupied, column) | ~past(full, column) >> 16 & 0xFFFF
                    ends = any_lane(lanes & jumps[start])
                    base = rank + 2 * (<uint32_t>GROUND >> start & 1)
                ends &= ~full
                while ends:
                    end = ends & -ends
                    ends ^= end
                    after, to = rest | end | (rest & end) << 16, base + (end & PEAK != 0)
                    is_new = self.meet(after)  # and no branch on it, since none could be foreseen
                    self.positions[size], self.links[size] = after, stacks[to]
                    stacks[to] += (size - stacks[to]) & -is_new
                    top, size = max(top, to & -is_new), size + is_new
        for at in range(size):
            self.met[cells_of(self.positions[at])] = 0
        return top >= 0

    cdef inline int meet(self, uint32_t position) noexcept nogil:
        """Note a position of `can_win`, and return 1 if it is new, or else 0."""
        cdef uint16_t* met = &self.met[cells_of(position)]
        cdef uint16_t full = position >> 16 & MOUNTAIN, before = met[0]
        met[0] |= full | (full == 0)
        return met[0] != before

    cdef inline void find_jumps(self, uint64_t* jumps) noexcept nogil:
        """For each column, and each cell of the ground: in lane k, where jumping k pawns leads."""
        cdef uint64_t showing[2][6]
        cdef int column, number, row
        memset(showing, 0, sizeof(showing))
        memset(jumps, 0, 32 * sizeof(uint64_t))
        for row in range(2):
            for column in range(1, 13):
                showing[row][self.numbers[16 * row + column]] |= LANES << column
        for number in range(1, 6):
            for column in range(1, 13):
                jumps[column] |= (showing[0][number] | showing[1][number]) & AROUND[column][number]
            for row in range(2):
                jumps[16 * row] |= showing[row][number] & AROUND[0][number]
                jumps[16 * row + 13] |= showing[row][number] & AROUND[13][number]

    cdef inline bint may_win(self, uint32_t pawns, const uint64_t* jumps) noexcept nogil:
        """Tell whether each pawn on the ground has some cell that it could ever move to."""
        pawns &= GROUND
        while pawns:
            if not jumps[lowest_bit(pawns)]:
                return False
            pawns &= pawns - 1
        return True
