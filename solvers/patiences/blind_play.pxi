# Play with the stock face down: the best, where that can be worked out, and else a rule of thumb.
#
# A chance is counted in *orders*: the ways for the stock to lie, with the directions of its tiles
# where the rules care about those. Nothing here looks at the order in which the stock is listed,
# except to draw from it in `play_out`.

cdef enum:
    MOST_UNSEEN = 27  # so that the orders fit in 128 bits
    LOOK_AHEAD = 500  # positions, for the rule of thumb
    NO_COST = 1 << 30


cdef inline Set stock_of(const State* state) noexcept nogil:
    return state.hidden & state.layout.stock


cdef inline void bring_up(Game game, State* state, int at, int tile) noexcept nogil:
    """Draw the stock's tile at this place, lying as `tile` does. A row is in the order of its
    places, so there it first changes places with the next to be drawn."""
    cdef Set hidden = state.hidden
    cdef int first = pop_lowest(&hidden) if game.has_row else at
    state.layout.tile[at] = state.layout.tile[first]
    state.layout.tile[first] = tile
    game.turn_up(state, bit(first))


@cython.final
cdef class BlindPlay:
    """It remembers exact chances for as long as the game's first layout has the same tiles."""

    cdef:
        Game game
        OpenPlay open_play
        Watch watch
        Table known
        uint64_t effort  # the positions looked at so far
        uint64_t limit  # the effort at which an exact chance is given up
        uint128 orders[MOST_UNSEEN + 1]

    def __cinit__(self, Game game, OpenPlay open_play, Watch watch):
        self.game, self.open_play, self.watch = game, open_play, watch
        self.known, self.orders[0] = Table(values=True), 1
        for size in range(1, MOST_UNSEEN + 1):
            self.orders[size] = self.orders[size - 1] * <int>size << game.has_direction

    cdef inline int step(self) except -1 nogil:
        self.effort += 1
        return self.watch.step()

    cdef uint128 wins(self, State state) except? 0 nogil:
        """Return the orders that best play wins. Once past the `limit`, that means nothing."""
        cdef int unseen = size_of(stock_of(&state)), first = self.game.listed, count = 0, i
        cdef uint128 won = 0
        cdef State after
        cdef Key key
        if self.game.is_won(&state):
            return self.orders[unseen]
        if not unseen:
            self.game.draw_in_order(&state)
            if state.size > SMALL_ROW and is_open_row(self.game, &state):
                self.effort += state.size
                return fewest_in_row(self.game, &state) <= self.game.may_be_left
        self.step()
        if not state.owed:
            count = self.sound_moves(&state)
            if count <= 1:
                self.game.listed = first
                if count:
                    self.game.make(&state, self.game.moves[first])
                return self.wins(state) if count else 0
        self.key_of(&state, &key)
        if i := self.known.slot(key.value)[0]:
            self.game.listed = first
            return self.known.value(i - 1)[0]
        if state.owed:
            won = self.over_draws(&state)
        for i in range(first, first + count):
            if won < self.orders[unseen] and self.effort < self.limit:
                after = state
                self.game.make(&after, self.game.moves[i])
                won = max(won, self.wins(after))
        self.game.listed = first
        if self.effort < self.limit:
            i = self.known.add(key.value)
            self.known.value(i)[0] = won
        return won

    cdef uint128 each_order(self, const State* start, int first, int count) except? 0 nogil:
        """Return how many orders of `count` tiles, from the place `first`, some play wins."""
        cdef uint8_t* tiles = start.layout.tile + first
        cdef uint128 won = 0
        cdef int at, way
        if not count:
            self.watch.step()
            self.game.index(start.layout)
            return self.open_play.can_win(start)
        for at in range(count):
            tiles[0], tiles[at] = tiles[at], tiles[0]
            for way in range(1 + self.game.has_direction):
                won += self.each_order(start, first + 1, count - 1)
                tiles[0] = turned(tiles[0]) if self.game.has_direction else tiles[0]
            tiles[0], tiles[at] = tiles[at], tiles[0]
        return won

    cdef uint128 over_draws(self, const State* state) except? 0 nogil:
        cdef uint8_t* tiles = state.layout.tile
        cdef Set stock = stock_of(state), rest = stock
        cdef int first = pop_lowest(&rest), at, tile, was = tiles[first], way
        cdef uint128 won = 0
        cdef State after
        while stock and self.effort < self.limit:
            at = pop_lowest(&stock)
            tile = tiles[at]
            for way in range(1 + self.game.has_direction):
                after = state[0]
                bring_up(self.game, &after, at, turned(tile) if way else tile)
                won += self.wins(after)
                tiles[first] = was
                tiles[at] = tile
        return won

    cdef inline int sound_moves(self, const State* state) except -1 nogil:
        """List the moves, or only one that is as good as any."""
        cdef int count = self.game.list_moves(state)
        if state.undrawn and is_open_row(self.game, state):
            self.game.listed -= count - 1
            add(self.game.moves + self.game.listed - 1, DRAW, 0, 0)
            return 1
        return keep_sure_move(self.game, state, count) if count > 1 else count

    cdef inline int key_of(self, const State* state, Key* key) except -1 nogil:
        cdef Set rest = state.left & ~state.hidden, ranks = 0
        cdef int size = (self.game.top + 1) * (self.game.top + 2) // 2
        if not self.game.has_row:
            self.game.key_of(state, key)
            self.game.pack(key, state.hidden, self.game.layouts[0].size)
            return self.game.pack(key, state.owed, 7)
        key.value = key.bits = 0
        while rest:
            self.game.pack(key, state.layout.tile[pop_lowest(&rest)], 8)
        rest = state.hidden
        while rest:
            ranks |= bit(rank_of(state.layout.tile[pop_lowest(&rest)]))
        self.game.pack(key, ranks, size)
        return self.game.pack(key, (state.size - state.undrawn) << 1 | state.owed, 8)

    # The rule of thumb

    cdef int play_out(self, State state, const uint8_t* stock, int endgame) except -1 nogil:
        """Tell whether play wins when the tiles come as in `stock`. It is by the rule of thumb, and
        the best once `endgame` of them are left."""
        cdef int first = self.game.listed, count, at
        cdef Set rest
        while not self.game.is_won(&state):
            self.step()
            if not stock_of(&state):
                self.game.draw_in_order(&state)
                return self.open_play.can_win(&state)
            if state.owed:
                rest = stock_of(&state)
                at = pop_lowest(&rest)
                while numbers_of(state.layout.tile[at]) != numbers_of(stock[0]):
                    at = pop_lowest(&rest)
                bring_up(self.game, &state, at, stock[0])
                stock += 1
                continue
            count = self.sound_moves(&state)
            if not count:
                return False
            at = self.choose(&state, first, count, endgame) if count > 1 else first
            self.game.listed = first
            self.game.make(&state, self.game.moves[at])
        return True

    cdef int choose(self, const State* state, int first, int count, int endgame) except -1 nogil:
        cdef int unseen = size_of(stock_of(state)), best = first, i
        cdef uint128 most = 0, worth
        cdef State after
        if unseen <= min(endgame, 20):
            self.limit = self.effort + (200 << endgame)
            for i in range(first, first + count):
                after = state[0]
                self.game.make(&after, self.game.moves[i])
                if (worth := self.wins(after)) > most:
                    best, most = i, worth
            if self.effort < self.limit:
                return best
        cdef int least = NO_COST, cost
        for i in range(first, first + count):
            if (cost := self.cost_after(state, self.game.moves[i])) < least:
                best, least = i, cost
        return best

    cdef int cost(self, const State* state) except -1 nogil:
        """Return the least cost at which play can come to its next draw, as far as the `limit` allows
        to look. Where a hand is refilled after each move, that is the cost now."""
        cdef int first = self.game.listed, least = NO_COST, i
        cdef State after = state[0]
        self.effort += 1
        if self.game.has_row and state.size - state.undrawn + state.owed > SMALL_ROW:
            after.left, after.size = state.left & ~state.hidden, state.size - state.undrawn
            self.effort += after.size
            return row_cost(state, fewest_in_row(self.game, &after))
        if (self.game.has_row or not self.game.refill) and not state.owed:
            for i in range(first, first + self.game.list_moves(state)):
                if self.game.moves[i].kind < TO_GAP and self.effort < self.limit:
                    after = state[0]
                    self.game.make(&after, self.game.moves[i])
                    least = min(least, self.cost(&after))
            self.game.listed = first
        if least < NO_COST:
            return least
        if self.game.has_row:
            return row_cost(state, state.size - state.undrawn)
        return table_cost(state)

    cdef inline int cost_after(self, const State* state, Move move) except -1 nogil:
        cdef State after = state[0]
        self.game.make(&after, move)
        self.limit = self.effort + LOOK_AHEAD
        return self.cost(&after)


cdef inline int row_cost(const State* state, int length) noexcept nogil:
    """A short row is good. So is a first tile that shares its numbers with many that are left, since
    it can go only with its neighbours. The weights are the best of a few that were tried."""
    cdef Set rest = state.left
    cdef uint32_t first = numbers_of(state.layout.tile[pop_lowest(&rest)]) if length else 0
    cdef int cost = 3 * MAX_TILES + 5 * length
    while rest:
        cost -= 3 * (numbers_of(state.layout.tile[pop_lowest(&rest)]) & first != 0)
    return cost


cdef inline int table_cost(const State* state) noexcept nogil:
    """Count the tiles left, then the free ones that fit no end, and then all that fit none."""
    cdef uint64_t ends = open_ends(state.ends)
    cdef Set misfits = state.left
    while ends:
        misfits &= ~state.layout.showing[lowest_bit(ends) >> 2]
        ends &= ends - 1
    return state.size << 16 | size_of(misfits & free_tiles(state)) << 8 | size_of(misfits)
