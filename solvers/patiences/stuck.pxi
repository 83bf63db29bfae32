# The stuck tiles of a lost position: a smallest set that meets what each play leaves.
#
# A set of tiles here is always made of their places in the first layout.

cdef enum:
    MOST_VISITS = 1_000_000
    MOST_LOOKS = 50_000_000  # at what a play leaves, in choosing the tiles

cdef struct Visit:
    Set left, loose
    uint64_t ends


@cython.final
cdef class Reach:
    """All that play can reach from one position. A limit raises SearchLimit."""

    cdef:
        Game game
        Watch watch
        Table seen, leftovers  # the keys of the positions, and the tiles in each dead end
        Visit* visits  # one for each position seen
        uint32_t room
        uint8_t first_place[MAX_TILES]  # by rank
        int depth[MAX_TILES]  # by place: how far a tile is from the player's hand
        Set stuck
        int least_depth, looks

    def __cinit__(self, Game game, Watch watch):
        self.game, self.watch, self.seen, self.leftovers = game, watch, Table(), Table()

    def __dealloc__(self):
        free(self.visits)

    cdef int find_stuck(self, const State* start) except -1 nogil:
        """Set `stuck`, and among sets of one size prefer the tiles that are nearest to hand."""
        cdef const Layout* layout = start.layout
        cdef int i, drawn = 0
        for i in range(layout.size - 1, -1, -1):
            self.first_place[rank_of(layout.tile[i])] = i
            self.depth[i] = self.depth[i + 1] + 1 if start.covered >> i & 1 else 0
        for i in range(layout.size):
            drawn += layout.place[i] >= ROW
            self.depth[i] += drawn
        if is_open_row(self.game, start):
            return self.cut_row(start)
        self.visit(start)
        return self.choose()

    cdef int visit(self, const State* state) except -1 nogil:
        cdef int first = self.game.listed, known = self.seen.size, count, i
        cdef State after
        cdef Key key
        self.game.key_of(state, &key)
        if self.seen.add(key.value) < known:
            return 0
        self.watch.step()
        if <uint32_t>known == self.room:
            self.grow()
        self.visits[known].left = self.as_dealt(state, state.left)
        self.visits[known].loose = self.as_dealt(state, free_tiles(state))
        self.visits[known].ends = state.ends
        count = self.game.list_moves(state)
        if not count:
            self.leftovers.add(self.visits[known].left)
        for i in range(first, first + count):
            after = state[0]
            self.game.play(&after, self.game.moves[i])
            self.visit(&after)
        self.game.listed = first
        return 0

    cdef int grow(self) except -1 nogil:
        cdef uint32_t room = min(2 * self.room + 1000, <uint32_t>MOST_VISITS)
        cdef void* visits = realloc(self.visits, room * sizeof(Visit)) if room > self.room else NULL
        if not visits:
            with gil:
                raise SearchLimit(f"play reaches more than {self.room:,} positions")
        self.visits, self.room = <Visit*>visits, room
        return 0

    cdef inline Set as_dealt(self, const State* state, Set tiles) noexcept nogil:
        if state.layout == self.game.layouts:
            return tiles
        cdef Set places = 0
        while tiles:
            places |= bit(self.first_place[rank_of(state.layout.tile[pop_lowest(&tiles)])])
        return places

    cdef int cut_row(self, const State* start) except -1 nogil:
        """An open row has too many positions to visit. So ask its table for a play that removes all
        the tiles chosen so far, and choose again, until there is none."""
        cdef Neighbours table
        find_neighbours(self.game, start, &table)
        cdef Set left = left_without(&table, 0)
        while left:
            self.leftovers.add(left)
            self.choose()
            left = left_without(&table, self.stuck)
        return 0

    cdef int choose(self) except -1 nogil:
        cdef int size = size_of(self.stuck)
        self.stuck, self.least_depth = 0, MAX_TILES * MAX_TILES
        while not self.stuck and size <= self.game.layouts[0].size:
            self.extend(0, ~<Set>0, max(size, 1), 0)
            size = max(size, 1) + 1
        return 0

    cdef int extend(self, Set chosen, Set allowed, int more, int depth) except -1 nogil:
        """Try each way to meet all the leftovers with so many `more` of the `allowed` tiles."""
        cdef Set options = allowed, left
        cdef uint32_t number
        cdef int at
        self.watch.step()
        self.looks += self.leftovers.size
        if self.looks > MOST_LOOKS:
            with gil:
                raise SearchLimit("there are too many lists of tiles to try")
        for number in range(self.leftovers.size):
            left = self.leftovers.key(number)
            if left & chosen:
                continue
            if more == 1:
                options &= left
            elif size_of(left & allowed) < size_of(options):
                options = left & allowed
            if not options:
                return 0
        while options:
            at = pop_lowest(&options)
            allowed ^= bit(at)
            if depth + self.depth[at] >= self.least_depth:
                continue
            if more == 1:
                self.stuck, self.least_depth = chosen | bit(at), depth + self.depth[at]
            else:
                self.extend(chosen | bit(at), allowed, more - 1, depth + self.depth[at])
        return 0

    cdef tuple describe(self, int at):
        """Return a stuck tile, with what is on offer while it is free and the others have gone:
        whether it ever is, the numbers on the ends, and its neighbours in a row."""
        cdef const Layout* layout = self.game.layouts
        cdef Set tile = bit(at), beside = 0, before, later
        cdef uint64_t ends = 0
        cdef bint is_freed = False
        cdef Visit visit
        for visit in self.visits[: self.seen.size]:
            if visit.left & self.stuck != tile or not visit.loose & tile:
                continue
            is_freed, ends = True, ends | visit.ends
            if self.game.has_row:
                before = visit.loose & (tile - 1)
                later = visit.loose ^ before ^ tile
                while before & (before - 1):
                    before &= before - 1
                beside |= before | later & -later
        numbers = tuple([number for number in range(NUMBERS) if ends >> 4 * number & 15])
        return TILES[rank_of(layout.tile[at])], is_freed, numbers, as_tiles(layout, beside)


cdef Set left_without(const Neighbours* table, Set gone) noexcept nogil:
    """Return the fewest tiles that an open row closes up to without those `gone`, or 0 if it
    can't."""
    cdef Set left[MAX_TILES]  # by tile: itself, and the fewest that can stay before it
    cdef uint8_t waiting[MAX_TILES]
    cdef Set reached = gone, fresh = table.first, so_far = 0
    cdef int count = 0, done = 0, at
    while not fresh & table.end:
        fresh &= ~reached
        reached |= fresh
        while fresh:
            at = waiting[count] = pop_lowest(&fresh)
            left[at] = so_far | bit(at)
            count += 1
        if done == count:
            return 0
        so_far, fresh = left[waiting[done]], table.after[waiting[done]]
        done += 1
    return so_far
