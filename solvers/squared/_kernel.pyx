"""The search for Squared dominoes: first lay the tiles blank, then number the blocks.

Most tilings fail before any number is chosen: a tile inside a block is a double, so no block holds
two, and two tiles between the same two blocks would be equal. A tiling that survives is a graph
on the blocks, to be numbered so that each pair of numbers meets exactly once. Numbers that no
condition names are interchangeable, so only the lowest unused one is ever tried.
"""

from libc.string cimport memcpy

include "bits.pxi"
include "table.pxi"
include "random.pxi"

cdef enum:
    MAX_NUMBERS = 15
    MAX_BLOCKS = 60
    MAX_CELLS = 4 * MAX_BLOCKS
    NONE = 255

cdef struct Numbering:
    uint64_t open  # the blocks that have no number yet
    uint64_t hosts[MAX_NUMBERS]  # for each number, the open blocks that may still take it
    uint64_t beside[MAX_NUMBERS]  # the blocks that share a tile with one of its blocks
    uint32_t met[MAX_NUMBERS]  # the numbers that it already shares a tile with
    uint8_t wanted[MAX_NUMBERS]  # how many more blocks it needs
    uint32_t unused  # the interchangeable numbers that are in no block yet


@cython.final
cdef class Search:
    """Yields (partner of each cell, [number of each block, ...]) for each tiling that has any.

    `pairs` are the places for a tile, as cells in reading order. `allowed` is each block's set of
    numbers, and `free` the set of interchangeable ones.
    """

    cdef:
        int cells, blocks, numbers, depth
        uint8_t block[MAX_CELLS]
        uint8_t later[MAX_CELLS][2]  # the cells that it may pair with, to the right and below
        uint8_t clue[MAX_BLOCKS]
        uint64_t hosts[MAX_NUMBERS]
        uint32_t free
        bint split_doubles
        # The tiling so far.
        uint8_t partner[MAX_CELLS]
        uint8_t stack[MAX_CELLS]
        uint8_t tried[MAX_CELLS]
        uint64_t joined[MAX_BLOCKS]  # by a tile; a block is joined to itself by its double
        uint32_t clued_tiles[MAX_NUMBERS]
        uint64_t doubled, cornered
        # The numbering so far.
        uint8_t number[MAX_BLOCKS]
        bint in_order
        list found
        Py_ssize_t room
        long long budget
        Watch watch

    def __cinit__(self, bytes block not None, pairs, allowed, free, bint split_doubles, deadline):
        self.cells, self.blocks = len(block), len(allowed)
        self.numbers = {3: 3, 14: 7, 33: 11, 60: 15}.get(self.blocks, 0)
        if not self.numbers or sorted(block) != [i // 4 for i in range(4 * self.blocks)]:
            raise ValueError("expected the blocks of a set up to double-fourteen, of 4 cells each")
        memcpy(self.block, <char*>block, self.cells)
        memset(self.later, NONE, sizeof(self.later))
        cdef int a, b, v
        cdef uint32_t numbers
        cdef uint8_t leaves[MAX_CELLS]
        memset(leaves, 0, MAX_CELLS)
        for a, b in pairs:
            if not 0 <= a < b < self.cells or self.later[a][1] != NONE:
                raise ValueError("expected pairs of cells, at most two starting from each")
            self.later[a][self.later[a][0] != NONE] = b
            if self.block[a] != self.block[b]:
                leaves[a] = leaves[b] = 1
        for a in range(self.cells):
            self.cornered |= 0 if leaves[a] else one(self.block[a])
        for b, numbers in enumerate(allowed):
            numbers &= (1 << self.numbers) - 1
            self.clue[b] = lowest_bit(numbers) if bit_count(numbers) == 1 else NONE
            for v in range(self.numbers):
                self.hosts[v] |= one(b) if numbers >> v & 1 else 0
        self.free, self.split_doubles = free & ((1 << self.numbers) - 1), split_doubles
        self.watch = Watch(deadline)
        self.restart(0, -1)

    def restart(self, uint64_t seed, long long budget):
        """Begin again, in an order that `seed` picks, for at most `budget` steps (-1: any)."""
        cdef uint8_t* pair
        cdef int cell
        for cell in range(self.cells):
            pair = self.later[cell]
            if pair[1] != NONE and (pair[0] > pair[1]) != random_below(&seed, 2):
                pair[0], pair[1] = pair[1], pair[0]
        memset(self.partner, NONE, sizeof(self.partner))
        memset(self.joined, 0, sizeof(self.joined))
        memset(self.clued_tiles, 0, sizeof(self.clued_tiles))
        self.doubled = self.depth = self.stack[0] = self.tried[0] = 0
        self.budget = budget

    @property
    def gave_up(self):
        return self.budget == 0

    def advance(self, Py_ssize_t most, bint in_order=False):
        """Return the next tiling with up to `most` of its numberings, or None at the end. With
        `in_order`, the free numbers are renamed so that they first appear in rising order."""
        self.found, self.room, self.in_order = [], max(most, 1), in_order
        cdef Py_ssize_t room = self.room
        with nogil:
            while self.room == room and self.next_tiling():
                self.number_tiling()
        return (self.partner[:self.cells], self.found) if self.found else None

    cdef inline int spend(self) except -1 nogil:
        self.watch.step()
        self.budget -= self.budget > 0
        return self.budget != 0

    cdef bint may_join(self, int a, int b) noexcept nogil:
        if self.joined[a] >> b & 1:
            return False
        if a == b and bit_count(self.doubled | self.cornered | one(a)) > self.numbers:
            return False
        if self.clue[a] == NONE or self.clue[b] == NONE:
            return True
        return not self.clued_tiles[self.clue[a]] >> self.clue[b] & 1

    cdef void toggle_tile(self, int a, int b) noexcept nogil:
        cdef int u = self.clue[a], v = self.clue[b]
        self.joined[a] ^= one(b)
        if a == b:
            self.doubled ^= one(a)
        else:
            self.joined[b] ^= one(a)
        if u != NONE and v != NONE:
            self.clued_tiles[u] ^= 1 << v
            self.clued_tiles[v] ^= 1 << u if u != v else 0

    cdef int next_tiling(self) except -1 nogil:
        cdef int cell, other
        while self.depth >= 0 and self.spend():
            cell = self.stack[self.depth]
            other = self.partner[cell]
            if other != NONE:
                self.toggle_tile(self.block[cell], self.block[other])
                self.partner[cell] = self.partner[other] = NONE
            if self.tried[self.depth] == 2:
                self.depth -= 1
                continue
            other = self.later[cell][self.tried[self.depth]]
            self.tried[self.depth] += 1
            if other == NONE or self.partner[other] != NONE:
                continue
            if not self.may_join(self.block[cell], self.block[other]):
                continue
            self.toggle_tile(self.block[cell], self.block[other])
            self.partner[cell], self.partner[other] = other, cell
            if 2 * (self.depth + 1) == self.cells:
                return True
            while self.partner[cell] != NONE:
                cell += 1
            self.depth += 1
            self.stack[self.depth], self.tried[self.depth] = cell, 0
        return False

    cdef int number_tiling(self) except -1 nogil:
        cdef Numbering start
        cdef int v
        if not self.split_doubles and bit_count(self.doubled) < self.numbers:
            return 0
        memset(&start, 0, sizeof(start))
        start.open, start.unused = one(self.blocks) - 1, self.free
        for v in range(self.numbers):
            start.hosts[v], start.wanted[v] = self.hosts[v], (self.numbers + 1) // 4
        return self.descend(&start)

    cdef bint assign(self, Numbering* now, int b, int v) noexcept nogil:
        """Give block b the number v, and strike out what would then repeat a tile."""
        cdef uint64_t others = self.joined[b] & ~one(b), done = others & ~now.open
        cdef uint32_t met
        cdef int u
        self.number[b] = v
        now.open ^= one(b)
        now.unused &= ~(1 << v)
        now.wanted[v] -= 1
        if self.doubled >> b & 1:
            done |= one(b)
        while done:
            u = self.number[lowest_bit(done)]
            done &= done - 1
            if now.met[v] >> u & 1:
                return False
            now.met[v] |= 1 << u
            now.met[u] |= 1 << v
            now.hosts[u] &= ~now.beside[v]
            now.hosts[v] &= ~now.beside[u]
        if now.beside[v] & others & now.open:
            return False
        now.beside[v] |= others
        met = now.met[v]
        while met:
            now.hosts[lowest_bit(met)] &= ~others
            met &= met - 1
        if now.met[v] >> v & 1:
            now.hosts[v] &= ~self.doubled
        # A second block of this number beside the same neighbour would repeat their tile.
        now.hosts[v] &= ~self.neighbours(others) if now.wanted[v] else 0
        return True

    cdef inline uint64_t neighbours(self, uint64_t blocks) noexcept nogil:
        cdef uint64_t result = 0
        cdef int b
        while blocks:
            b = lowest_bit(blocks)
            result |= self.joined[b] & ~one(b)
            blocks &= blocks - 1
        return result

    cdef int collect(self) except -1 nogil:
        cdef uint8_t name[MAX_NUMBERS]
        cdef uint8_t numbers[MAX_BLOCKS]
        cdef uint32_t unseen = self.free if self.in_order else 0, spare = unseen
        cdef int b, v
        for v in range(self.numbers):
            name[v] = v
        for b in range(self.blocks):
            v = self.number[b]
            if unseen >> v & 1:
                name[v], unseen, spare = lowest_bit(spare), unseen ^ 1 << v, spare & (spare - 1)
            numbers[b] = name[v]
        with gil:
            self.found.append(numbers[:self.blocks])
        self.room -= 1
        return 0

    cdef int descend(self, Numbering* now) except -1 nogil:
        if not now.open:
            return self.collect()
        # at_least[k] has the blocks with more than k numbers left to try.
        cdef uint64_t at_least[5]
        cdef uint64_t hosts, fewest = now.open
        cdef uint32_t skipped = now.unused & (now.unused - 1)
        cdef int v, k, b
        cdef Numbering after
        memset(at_least, 0, sizeof(at_least))
        for v in range(self.numbers):
            hosts = now.hosts[v] & now.open
            if now.wanted[v] and not (hosts & (hosts - 1) if now.wanted[v] > 1 else hosts):
                return 0
            if not skipped >> v & 1:
                for k in range(4, 0, -1):
                    at_least[k] |= at_least[k - 1] & hosts
                at_least[0] |= hosts
        for k in range(5):
            if now.open & ~at_least[k]:
                fewest = now.open & ~at_least[k]
                break
        b = lowest_bit(fewest & self.doubled or fewest)
        for v in range(self.numbers):
            if now.hosts[v] >> b & 1 and not skipped >> v & 1 and self.room and self.spend():
                after = now[0]
                if self.assign(&after, b, v):
                    self.descend(&after)
        return 0
