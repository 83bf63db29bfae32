"""Surveys of the patiences that play free tiles: Luzon, Polka Dots, Stack and their variants.

A tile is known by its place in the deal, and a set of tiles is a bit mask of places. Where
there are wide vectors, a first pass in one of the headers settles most deals of Luzon and Stack.
"""

include "lanes.pxi"

cdef extern from "free_lanes.h" nogil:
    enum: FEW_NUMBERS
    ctypedef struct HandRules:
        int hand, total, pairs
    ctypedef struct LineRules:
        int lines, last
    void pair_off_lanes(Block* block, HandRules rules)
    void settle_claims_lanes(Block* block, LineRules rules)

cdef extern from "pile_lanes.h" nogil:
    enum: FEW_TILES, FEW_PILES
    ctypedef struct PileRules:
        uint32_t piled, buried
        bint fills_gaps
    void search_piles_lanes(Block* block, PileRules rules)

cdef enum:
    NUMBERS = 10  # 0 to the highest top
    MOST_TOTAL = 99


cdef int pairs_to_win(int size, int left) except -1:
    return (max(size - within(left, 0, 99), 0) + 1) // 2


@cython.final
cdef class PairsInHand(Kernel):
    """Polka Dots. The method is in free_lanes.h."""

    cdef HandRules rules

    def __cinit__(self, int top, int hand, int total, int left):
        self.label(top, 1)
        self.rules.hand = within(hand, 1, self.block.size)
        self.rules.total = within(total, 0, MOST_TOTAL)
        self.rules.pairs = pairs_to_win(self.block.size, left)

    cdef int judge(self, Block* block) except -1 nogil:
        deal_lanes(block, False)
        pair_off_lanes(block, self.rules)
        return 0


@cython.final
cdef class PairsInPiles(Kernel):
    """Luzon, by a search over which tile pairs with which.

    A win that pairs two tiles may as well remove them as soon as both are free. So if removing
    them now loses, they are barred from pairing for the rest of that branch. A tile is moved to a
    gap only when no pair is left to try, and only such positions can come twice.
    """

    cdef int total, pairs
    cdef bint fills_gaps, needs_all, fits_lanes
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
        self.total, self.pairs = within(total, 0, MOST_TOTAL), pairs_to_win(self.block.size, left)
        self.fills_gaps, self.needs_all, self.seen = fills_gaps, left == 0, Table()
        for depth in depths:
            self.buried |= (one(within(depth, 1, self.block.size - start) - 1) - 1) << start
            start += depth
        self.piled, self.everything = one(start) - 1, one(self.block.size) - 1
        is_small = self.block.size <= FEW_TILES and len(depths) <= FEW_PILES
        self.fits_lanes = is_small and self.block.size % 2 == 0 and (total, left) == (2 * top, 0)
        memset(counts, 0, sizeof(counts))
        for i in range(self.block.size):
            counts[self.block.labels[i]] += 1
        for pips in range(min(total, 2 * top) + 1):
            if counts[pips] % 2 if 2 * pips == total else counts[pips] != counts[total - pips]:
                self.uneven[pips] = self.everything

    cdef int judge(self, Block* block) except -1 nogil:
        cdef uint64_t by_pips[2 * NUMBERS + MOST_TOTAL + 1]
        cdef uint64_t* with_pips = by_pips + 2 * NUMBERS  # so that total - pips may be negative
        cdef uint64_t face_up = self.everything & ~self.buried, others
        cdef int lane, i, pips, place
        deal_lanes(block, True)
        memset(block.verdict, OPEN, LANES)
        if self.fits_lanes and block.path != PORTABLE_PATH:
            search_piles_lanes(block, PileRules(self.piled, self.buried, self.fills_gaps))
        memset(by_pips, 0, sizeof(by_pips))
        for lane in range(block.used):
            if block.verdict[lane] != OPEN:
                continue
            memset(with_pips, 0, 2 * NUMBERS * sizeof(uint64_t))
            for i in range(block.size):
                with_pips[block.labels[i]] |= one(block.dealt[i][lane])
            for i in range(block.size):
                pips, place = block.labels[i], block.dealt[i][lane]
                others = with_pips[self.total - pips]
                self.partners[place] = others & ~one(place)
                self.rivals[place] = others | with_pips[pips] | self.uneven[pips]
            if self.seen.size:
                self.seen.clear()
            block.verdict[lane] = self.can_win(self.buried, face_up, face_up, self.pairs, 0)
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

    cdef LineRules rules
    cdef uint64_t unclaimed, visited
    cdef uint64_t claim_on[64]  # by tile: all the tiles that would meet the claim that has it

    def __cinit__(self, int top, int lines, int left):
        self.label(top, 16)
        self.rules.lines = within(lines, 1, self.block.size)
        self.rules.last = max(self.block.size - within(left, 0, 99), 0)

    cdef int judge(self, Block* block) except -1 nogil:
        cdef uint8_t dealt[MOST_TILES]
        cdef int lane, i
        deal_lanes(block, True)
        memset(block.verdict, OPEN, LANES)
        if block.top < FEW_NUMBERS and block.path != PORTABLE_PATH:
            settle_claims_lanes(block, self.rules)
        for lane in range(block.used):
            if block.verdict[lane] == OPEN:
                for i in range(block.size):
                    dealt[block.dealt[i][lane]] = block.labels[i]
                block.verdict[lane] = self.can_win(dealt)
        return 0

    cdef inline bint can_win(self, const uint8_t* dealt) noexcept nogil:
        cdef int ends[NUMBERS]
        cdef uint64_t tiles_of[NUMBERS]
        cdef uint64_t claims[2 * MOST_TILES]
        cdef uint64_t unclaimed = ~<uint64_t>0, choice
        cdef int i, a, b, count = 0
        cdef bint plain, lacking
        memset(ends, 0, sizeof(ends))
        memset(tiles_of, 0, sizeof(tiles_of))
        for i in range(self.rules.lines):
            ends[dealt[i] >> 4] += 1
            ends[dealt[i] & 15] += 1
        for i in range(self.rules.lines, self.rules.last):  # with no branch to be foreseen
            a, b = dealt[i] >> 4, dealt[i] & 15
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
