"""Surveys of the patiences that play free tiles: Luzon, Polka Dots, Stack and their variants.

A tile is known by its place in the deal, and a set of tiles is a bit mask of places.
"""

include "bits.pxi"
include "table.pxi"
include "../solo/deal_numbers.pxi"

cdef extern from "free_lanes.h" nogil:
    enum: LANES, MOST_TILES
    ctypedef uint8_t Lanes[LANES]
    void deal_lanes(
        bint portable, const uint64_t* deals, const uint8_t* labels, int size, Lanes* dealt
    )
    void pair_lanes(
        bint portable, const Lanes* pips, int size, int hand, int total, int pairs, uint8_t* won
    )

cdef enum:
    NUMBERS = 10  # 0 to the highest top
    MOST_TOTAL = 99


cdef int within(int value, int least, int most) except -1:
    if not least <= value <= most:
        raise ValueError(f"expected {least} to {most}, not {value}")
    return value


cdef class Kernel:
    """Deals a block of deals at a time. A game gives each tile a label, and judges the deals.
    One kernel serves one thread."""

    cdef int size
    cdef bint portable
    cdef uint8_t labels[MOST_TILES]
    cdef Lanes dealt[MOST_TILES]
    cdef Watch watch

    cdef int label(self, int top, int weight) except -1:
        """Label each tile with its low half times `weight`, plus its high half."""
        cdef int low, high
        self.size = 0
        for low in range(within(top, 0, NUMBERS - 1) + 1):
            for high in range(low, top + 1):
                self.labels[self.size] = low * weight + high
                self.size += 1
        return 0

    cdef int pairs_to_win(self, int left) except -1:
        return (max(self.size - within(left, 0, 99), 0) + 1) // 2

    cdef int judge(self, int used, uint8_t* won) except -1 nogil:
        """Set `won` to 1 or 0 for each of the first `used` lanes."""
        with gil:
            raise TypeError("this kernel has no game")

    def mark_wins(self, deals, deadline, bint portable=False):
        """Return how many of the deals can be won, and a byte for each: 1 if it can, or 0.
        `portable` leaves AVX2 unused even where the processor has it."""
        cdef DealNumbers numbers = DealNumbers(deals)
        marks = bytearray(numbers.size)
        cdef uint8_t* out = marks
        cdef uint64_t block[LANES]
        cdef uint8_t won[LANES]
        cdef Py_ssize_t start = 0, lane, used, wins = 0
        self.watch, self.portable = Watch(deadline), portable
        memset(block, 0, sizeof(block))
        with nogil:
            while start < numbers.size:
                self.watch.step()
                used = min(<Py_ssize_t>LANES, numbers.size - start)
                for lane in range(used):
                    block[lane] = numbers.at(start + lane)
                deal_lanes(self.portable, block, self.labels, self.size, self.dealt)
                self.judge(used, won)
                memcpy(out + start, won, used)
                for lane in range(used):
                    wins += won[lane]
                start += used
        return wins, marks


@cython.final
cdef class PairsInHand(Kernel):
    """Polka Dots. The method is in free_lanes.h."""

    cdef int hand, total, pairs

    def __cinit__(self, int top, int hand, int total, int left):
        self.label(top, 1)
        self.hand, self.total = within(hand, 1, self.size), within(total, 0, MOST_TOTAL)
        self.pairs = self.pairs_to_win(left)

    cdef int judge(self, int used, uint8_t* won) except -1 nogil:
        pair_lanes(self.portable, self.dealt, self.size, self.hand, self.total, self.pairs, won)
        return 0


@cython.final
cdef class PairsInPiles(Kernel):
    """Luzon, by a search over which tile pairs with which.

    A win that pairs two tiles may as well remove them as soon as both are free. So if removing
    them now loses, they are barred from pairing for the rest of that branch. A tile is moved to a
    gap only when no pair is left to try, and only such positions can come twice.
    """

    cdef int total, pairs
    cdef bint fills_gaps, needs_all
    cdef uint64_t piled, buried, everything
    cdef uint64_t uneven[2 * NUMBERS]  # by pips: all ones if some such tile must stay unpaired
    cdef uint64_t partners[MOST_TILES]  # the tiles that each may still pair with
    cdef uint64_t rivals[MOST_TILES]  # while one of these is covered, a pairing is a choice
    cdef Table seen

    def __cinit__(self, int top, depths, bint fills_gaps, int total, int left):
        """The tiles that are not in piles of these `depths` are the reserve."""
        cdef int start = 0, depth, pips, i
        cdef int counts[MOST_TOTAL + 1]
        self.label(top, 1)
        self.total, self.pairs = within(total, 0, MOST_TOTAL), self.pairs_to_win(left)
        self.fills_gaps, self.needs_all, self.seen = fills_gaps, left == 0, Table()
        for depth in depths:
            self.buried |= (one(within(depth, 1, self.size - start) - 1) - 1) << start
            start += depth
        self.piled, self.everything = one(start) - 1, one(self.size) - 1
        memset(counts, 0, sizeof(counts))
        for i in range(self.size):
            counts[self.labels[i]] += 1
        for pips in range(min(total, 2 * top) + 1):
            if counts[pips] % 2 if 2 * pips == total else counts[pips] != counts[total - pips]:
                self.uneven[pips] = self.everything

    cdef int judge(self, int used, uint8_t* won) except -1 nogil:
        cdef uint64_t by_pips[2 * NUMBERS + MOST_TOTAL + 1]
        cdef uint64_t* with_pips = by_pips + 2 * NUMBERS  # so that total - pips may be negative
        cdef uint64_t face_up = self.everything & ~self.buried, others
        cdef int lane, i, pips
        memset(by_pips, 0, sizeof(by_pips))
        for lane in range(used):
            memset(with_pips, 0, 2 * NUMBERS * sizeof(uint64_t))
            for i in range(self.size):
                with_pips[self.dealt[i][lane]] |= one(i)
            for i in range(self.size):
                pips = self.dealt[i][lane]
                others = with_pips[self.total - pips]
                self.partners[i] = others & ~one(i)
                self.rivals[i] = others | with_pips[pips] | self.uneven[pips]
            if self.seen.size:
                self.seen.clear()
            won[lane] = self.can_win(self.buried, face_up, face_up, self.pairs, 0)
        return 0

    cdef int can_win(
        self, uint64_t covered, uint64_t loose, uint64_t untried, int pairs, int gaps
    ) except -1 nogil:
        """Can so many more `pairs` go? Any pair among the `loose` tiles has one of `untried`."""
        cdef uint64_t mates, both, shown, rest, left
        cdef int a, b, opened, won
        cdef bint forced
        while pairs:
            mates = 0
            while untried:
                a = lowest_bit(untried)
                mates = self.partners[a] & loose
                if mates:
                    break
                untried &= untried - 1
            if not mates:
                return self.can_win_by_gap(covered, loose, pairs, gaps) if gaps else 0
            b = lowest_bit(mates)
            both = one(a) | one(b)
            shown = both >> 1 & covered
            rest = both & self.piled & ~(shown << 1)  # those that leave a gap
            opened = self.fills_gaps * ((rest != 0) + (rest == both))
            left = (covered | loose) & ~both
            forced = not self.rivals[a] & covered or (
                self.needs_all and not (self.partners[a] & left and self.partners[b] & left)
            )
            if forced:
                covered, loose = covered ^ shown, loose ^ both | shown
                untried, pairs, gaps = untried & ~both | shown, pairs - 1, gaps + opened
                continue
            won = self.can_win(
                covered ^ shown,
                loose ^ both | shown,
                untried & ~both | shown,
                pairs - 1,
                gaps + opened,
            )
            if not won:
                self.watch.step()
                self.toggle_bar(a, b)
                won = self.can_win(covered, loose, untried, pairs, gaps)
                self.toggle_bar(a, b)
            return won
        return 1

    cdef inline void toggle_bar(self, int a, int b) noexcept nogil:
        self.partners[a] ^= one(b)
        self.partners[b] ^= one(a)

    cdef int can_win_by_gap(
        self, uint64_t covered, uint64_t loose, int pairs, int gaps
    ) except -1 nogil:
        """Moving a tile to a gap leaves it loose, and shows the one that it covered."""
        cdef uint64_t beneath = loose >> 1 & covered, shown
        cdef int known = self.seen.size
        self.watch.step()
        if self.seen.add(<uint128>covered << 64 | loose) < known:
            return 0
        while beneath:
            shown = one(lowest_bit(beneath))
            beneath ^= shown
            if gaps == 1 and not self.partners[lowest_bit(shown)] & loose:
                continue
            if self.can_win(covered ^ shown, loose | shown, shown, pairs, gaps - 1):
                return 1
        return 0


@cython.final
cdef class Lines(Kernel):
    """Stack, as a matching, with no search over plays.

    Let each tile that is no double take one end from both its numbers, and give two back to the
    number that it leaves open. A number that runs short then claims one of its tiles so far, to be
    left open on it. The deal can be won just when every claim can have a tile of its own.
    """

    cdef int lines, last
    cdef uint64_t unclaimed, visited
    cdef uint64_t claim_on[64]  # by tile: all the tiles that would meet the claim that has it

    def __cinit__(self, int top, int lines, int left):
        self.label(top, 16)
        self.lines, self.last = within(lines, 1, self.size), self.size - within(left, 0, 99)

    cdef int judge(self, int used, uint8_t* won) except -1 nogil:
        cdef int lane
        for lane in range(used):
            won[lane] = self.can_win(lane)
        return 0

    cdef inline bint can_win(self, int lane) noexcept nogil:
        cdef int ends[NUMBERS]
        cdef uint64_t tiles_of[NUMBERS]
        cdef uint64_t claims[2 * MOST_TILES]
        cdef uint64_t unclaimed = ~<uint64_t>0, choice
        cdef int i, a, b, count = 0
        cdef bint plain, lacking
        memset(ends, 0, sizeof(ends))
        memset(tiles_of, 0, sizeof(tiles_of))
        for i in range(self.lines):
            ends[self.dealt[i][lane] >> 4] += 1
            ends[self.dealt[i][lane] & 15] += 1
        for i in range(self.lines, self.last):  # with no branch, since none could be foreseen
            a, b = self.dealt[i][lane] >> 4, self.dealt[i][lane] & 15
            plain = a != b
            tiles_of[a] |= <uint64_t>plain << i
            tiles_of[b] |= <uint64_t>plain << i
            lacking, claims[count] = ends[a] == 0, tiles_of[a]
            ends[a] += 2 * lacking - plain
            count += lacking
            lacking, claims[count] = ends[b] == 0, tiles_of[b]
            ends[b] += 2 * lacking - plain
            count += lacking
        for i in range(count):
            choice = claims[i] & unclaimed
            if choice:
                self.claim_on[lowest_bit(choice)] = claims[i]
                unclaimed ^= choice & -choice
                continue
            self.unclaimed, self.visited = unclaimed, 0
            if not self.make_room(claims[i]):
                return False
            unclaimed = self.unclaimed
        return True

    cdef bint make_room(self, uint64_t claim) noexcept nogil:
        """Give a claim one of its tiles, passing earlier claims on to others if need be."""
        cdef uint64_t choice = claim & self.unclaimed
        cdef int tile
        if choice:
            self.claim_on[lowest_bit(choice)] = claim
            self.unclaimed ^= choice & -choice
            return True
        choice = claim & ~self.visited
        self.visited |= choice
        while choice:
            tile = 63 - leading_zeros(choice)
            choice ^= one(tile)
            if self.make_room(self.claim_on[tile]):
                self.claim_on[tile] = claim
                return True
        return False
