# The rules of any patience, compiled. puzzles/patiences/moves.py is their plain statement.
#
# A tile is one byte, with a half in each nibble. A Layout lists the tiles as they were dealt, and a
# State is made of sets of places in that list. Only a redeal makes a new Layout.

cdef enum:
    MOST_PIPS = 2 * (NUMBERS - 1)
    MOST_REDEALS = 9
    MOST_MOVES = MAX_TILES * (MAX_TILES + 7) // 2  # in one position: each pair, and four for a tile
    LONGEST_PLAY = (MAX_TILES + 1) * (MOST_REDEALS + 3)

cdef enum:  # where a tile was dealt; the piles are numbered from 0
    RESERVE = 100
    CELL
    HAND
    ROW
    STOCK
    WASTE

cdef enum:  # the kinds of move
    LAY  # tile a, on the number b
    START  # tile a starts the line
    PAIR  # tiles a and b go
    RUN  # the tiles of the row from a to b go
    TO_GAP
    PARK
    DRAW
    REDEAL

ACTIONS = "lay", "lay", "remove", "remove", "move", "park", "draw", "redeal"

cdef struct Move:
    uint8_t kind, a, b

cdef struct Layout:
    int size
    uint32_t name  # the same for two layouts only if they are alike
    uint8_t tile[MAX_TILES]
    uint8_t place[MAX_TILES]
    uint8_t beneath[MAX_TILES]  # how many tiles lie under this one
    Set piled, drawn, stock  # `drawn` are those that come through the hand
    Set showing[NUMBERS]
    Set partners[MOST_PIPS + 1]  # by pips: the tiles that make up a total with so many

cdef struct State:
    Set left  # the tiles in play
    Set hidden, covered, parked  # those of them that are still to be drawn, under another, in a cell
    uint64_t ends  # how many ends show each number, a nibble each
    Layout* layout
    int size, undrawn, held  # how many tiles are in `left`, in `hidden` and in the hand
    int gaps, cells  # how many are empty
    int owed  # the tiles that the last move draws, until they are turned up
    int redeals  # those used

cdef struct Key:
    uint128 value
    int bits


cdef inline int left_half(int tile) noexcept nogil:
    return tile >> 4


cdef inline int right_half(int tile) noexcept nogil:
    return tile & 15


cdef inline int pips_of(int tile) noexcept nogil:
    return left_half(tile) + right_half(tile)


cdef inline uint32_t numbers_of(int tile) noexcept nogil:
    return 1 << left_half(tile) | 1 << right_half(tile)


cdef inline int turned(int tile) noexcept nogil:
    return right_half(tile) << 4 | left_half(tile)


cdef inline int rank_of(int tile) noexcept nogil:
    """The tile's own number, from 0, whichever way round it lies."""
    cdef int high = max(left_half(tile), right_half(tile))
    return high * (high + 1) // 2 + pips_of(tile) - high


cdef inline uint64_t an_end(int number) noexcept nogil:
    return one(4 * number)


cdef inline uint64_t open_ends(uint64_t ends) noexcept nogil:
    """One end of each number that is open."""
    ends |= ends >> 2
    return (ends | ends >> 1) & 0x1111111111111111ULL


cdef inline Set free_tiles(const State* state) noexcept nogil:
    return state.left & ~(state.hidden | state.covered)


cdef inline Set hand_of(const State* state) noexcept nogil:
    return state.left & state.layout.drawn & ~(state.hidden | state.parked)


cdef int as_byte(tile) except -1:
    cdef int left, right
    left, right = tile
    if not (0 <= left < NUMBERS and 0 <= right < NUMBERS):
        raise ValueError("the tiles must come from a set up to double-twelve")
    return left << 4 | right


cdef inline void put(Layout* layout, int tile, int place) noexcept nogil:
    layout.tile[layout.size], layout.place[layout.size] = tile, place
    layout.size += 1


@cython.final
cdef class Game:
    """One set of rules, with the layouts and the listed moves of a search. It serves one thread."""

    cdef:
        int top, lines, piles, hand, cells, redeals, may_be_left
        bint lays, sums, fills_gaps, between, alike, touching
        bint has_row, refill, forced, from_double, has_direction
        int totals[2 * MOST_PIPS + 1]
        int total_count
        Layout layouts[MOST_REDEALS + 1]
        Move* moves  # a stack: `list_moves` adds to it, and its caller puts `listed` back
        int listed, capacity
        Table names  # numbers for the parts of keys that are too long

    def __cinit__(self, rules):
        self.top, self.lines, self.piles = rules.top, rules.lines, rules.piles
        self.hand, self.cells, self.redeals = rules.hand, rules.cells, rules.redeals
        if not (0 <= self.top < NUMBERS and 0 <= self.redeals <= MOST_REDEALS):
            raise ValueError("the set or the number of redeals is too large")
        kinds, self.may_be_left = rules.moves, rules.may_be_left
        self.lays, self.sums = "lay" in kinds, "remove-sum" in kinds
        self.fills_gaps, self.between = "to-gap" in kinds, "remove-between" in kinds
        self.alike, self.touching = "remove-alike" in kinds, "remove-touching" in kinds
        self.has_direction = self.alike or self.touching
        self.has_row, self.refill, self.from_double = rules.row, rules.refill, rules.from_double
        self.forced = rules.forced
        for total in set(rules.totals) if self.sums else ():
            if 0 <= total <= 2 * MOST_PIPS:
                self.totals[self.total_count] = total
                self.total_count += 1
        self.names = Table()

    def __dealloc__(self):
        free(self.moves)

    # Laying out

    cdef int read(self, given, State* state) except -1:
        """Lay out a State of the plain rules."""
        piles, reserve, hand, row, stock, ends, cells, waste, redeals = given
        cdef Layout* layout = self.layouts
        cdef Set seen = 0
        cdef int tile, place, number
        cdef int halves[NUMBERS]
        if len(piles) > self.piles or not 0 <= redeals <= self.redeals:
            raise ValueError("the position has too many piles or redeals")
        memset(halves, 0, sizeof(halves))
        layout.size = layout.name = state.ends = 0
        others = zip(range(RESERVE, WASTE + 1), (reserve, cells, hand, row, stock, waste))
        for place, tiles in (*enumerate(piles), *others):
            for each in tiles:
                tile = as_byte(each)
                if max(left_half(tile), right_half(tile)) > self.top or seen >> rank_of(tile) & 1:
                    raise ValueError("expected different tiles of the set")
                seen |= bit(rank_of(tile))
                put(layout, tile, place)
                halves[left_half(tile)] += 1
                halves[right_half(tile)] += left_half(tile) != right_half(tile)
        for number in ends:
            if not 0 <= number <= self.top or halves[number] == 15:
                raise InputError(f"so many ends can't show {number}")
            halves[number] += 1
            state.ends += an_end(number)
        state.redeals = redeals
        self.arrange(layout, state)
        self.index(layout)
        return 0

    cdef void arrange(self, Layout* layout, State* state) noexcept nogil:
        """Begin play on a layout, as far as that depends on the places alone."""
        cdef int i, place
        layout.piled = layout.drawn = layout.stock = 0
        state.layout, state.size, state.left = layout, layout.size, bit(layout.size) - 1
        state.hidden = state.covered = state.parked = 0
        state.undrawn = state.held = state.owed = 0
        state.gaps, state.cells = self.piles, self.cells
        for i in range(layout.size):
            place, layout.beneath[i] = layout.place[i], 0
            if place < RESERVE:
                layout.piled |= bit(i)
                if i and layout.place[i - 1] == place:
                    state.covered |= bit(i - 1)
                    layout.beneath[i] = layout.beneath[i - 1] + 1
                else:
                    state.gaps -= 1
            elif place == CELL:
                state.parked |= bit(i)
                state.cells -= 1
            elif place >= HAND:
                layout.drawn |= bit(i)
                layout.stock |= bit(i) if place == STOCK else 0
                state.hidden |= bit(i) if place >= STOCK else 0
                state.undrawn += place >= STOCK
                state.held += place == HAND

    cdef inline void index(self, Layout* layout) noexcept nogil:
        """Note which tiles have each number, and which pair with each count of pips."""
        cdef Set with_pips[MOST_PIPS + 1]
        cdef int i, pips, total, most = 2 * self.top
        if self.lays:
            memset(layout.showing, 0, sizeof(layout.showing))
            for i in range(layout.size):
                layout.showing[left_half(layout.tile[i])] |= bit(i)
                layout.showing[right_half(layout.tile[i])] |= bit(i)
        if self.sums:
            for pips in range(most + 1):
                with_pips[pips] = layout.partners[pips] = 0
            for i in range(layout.size):
                with_pips[pips_of(layout.tile[i])] |= bit(i)
            for total in self.totals[: self.total_count]:
                for pips in range(max(total - most, 0), min(total, most) + 1):
                    layout.partners[pips] |= with_pips[total - pips]

    # Listing moves

    cdef inline bint is_won(self, const State* state) noexcept nogil:
        return state.size <= self.may_be_left

    cdef inline int list_moves(self, const State* state) except -1 nogil:
        """Put the legal moves of a game that is not won on the stack, and return how many."""
        if self.listed + MOST_MOVES > self.capacity:
            self.grow()
        cdef Move* first = self.moves + self.listed
        cdef Move* out = first
        cdef Set loose = free_tiles(state)
        if self.has_row:
            out = self.row_moves(state.layout, loose, out)
            if state.undrawn and (out == first or not self.forced):
                out = add(out, DRAW, 0, 0)
        else:
            if self.lays:
                out = lay_moves(state, loose, out)
            if self.sums:
                out = pair_moves(state.layout, loose, out)
            if self.fills_gaps and state.gaps > 0:
                out = add_each(out, TO_GAP, loose & state.covered << 1, 0)
            if state.cells > 0:
                loose &= (state.layout.piled | state.layout.drawn) & ~state.parked
                out = add_each(out, PARK, loose, 0)
            if out == first and state.redeals < self.redeals:
                out = add(out, REDEAL, 0, 0)
        self.listed += out - first
        return out - first

    cdef int grow(self) except -1 nogil:
        cdef int capacity = 2 * self.listed + MOST_MOVES + 1000
        cdef void* moves = realloc(self.moves, capacity * sizeof(Move))
        if not moves:
            with gil:
                raise MemoryError
        self.moves, self.capacity = <Move*>moves, capacity
        return 0

    cdef inline Move* row_moves(self, const Layout* layout, Set row, Move* out) noexcept nogil:
        cdef int a = 0, b = 0, c, tile, before = 0
        cdef uint32_t of_a = 0, of_b = 0, of_c  # the numbers of three tiles that follow each other
        while row:
            c = pop_lowest(&row)
            tile = layout.tile[c]
            of_c = numbers_of(tile)
            if self.between and of_a & of_c:
                if of_a & of_b & of_c:
                    out = add(out, RUN, a, c)
                out = add(out, RUN, b, b)
            if self.has_direction and of_b & of_c and self.go_together(before, tile):
                out = add(out, RUN, b, c)
            a, b, of_a, of_b, before = b, c, of_b, of_c, tile
        return out

    cdef inline bint go_together(self, int first, int second) noexcept nogil:
        if self.touching and right_half(first) == left_half(second):
            return True
        return self.alike and not (left_half(first ^ second) and right_half(first ^ second))

    # Making moves

    cdef inline int play(self, State* state, Move move) except -1 nogil:
        """Make a move with the order of the stock known."""
        self.make(state, move)
        self.draw_in_order(state)
        return 0

    cdef inline void draw_in_order(self, State* state) noexcept nogil:
        while state.owed:
            self.turn_up(state, state.hidden & -state.hidden)

    cdef inline void turn_up(self, State* state, Set tile) noexcept nogil:
        state.hidden ^= tile
        state.undrawn, state.owed, state.held = state.undrawn - 1, state.owed - 1, state.held + 1

    cdef inline int make(self, State* state, Move move) except -1 nogil:
        """Make a move, but leave the tiles that it draws as `owed`."""
        cdef int tile = state.layout.tile[move.a]
        cdef Set run
        if move.kind == RUN:
            run = state.left & bit(move.b + 1) - bit(move.a)
            state.left ^= run
            state.size -= 1 + (move.a != move.b) + (run & ~(bit(move.a) | bit(move.b)) != 0)
            return 0
        if move.kind == DRAW:
            state.owed = 1
            return 0
        if move.kind == LAY:
            state.ends += an_end(pips_of(tile) - move.b) - an_end(move.b)
            take(state, bit(move.a))
        elif move.kind == PAIR:
            take(state, bit(move.a))
            take(state, bit(move.b))
        elif move.kind == START:
            state.ends = an_end(left_half(tile)) + an_end(right_half(tile))
            take(state, bit(move.a))
        elif move.kind == TO_GAP:
            lift(state, bit(move.a))
            state.gaps -= 1
        elif move.kind == PARK:
            lift(state, bit(move.a))
            state.parked |= bit(move.a)
            state.cells -= 1
        else:
            self.redeal(state)
        self.owe(state)
        return 0

    cdef inline void owe(self, State* state) noexcept nogil:
        if self.refill or not state.held:
            state.owed = max(min(self.hand - state.held, state.undrawn), 0)

    cdef int redeal(self, State* state) except -1 nogil:
        cdef const Layout* old = state.layout
        cdef Layout* layout = &self.layouts[state.redeals + 1]
        cdef uint8_t gathered[MAX_TILES]
        cdef Set piled = state.left & old.piled & ~state.parked
        cdef Set bottoms = piled & ~(state.covered << 1), rest
        cdef int count = 0, i, pile
        while bottoms:
            i = pop_least(old, &bottoms)
            while True:
                gathered[count] = old.tile[i]
                count += 1
                if not state.covered >> i & 1:
                    break
                i += 1
        layout.size = 0
        for pile in range(self.piles):
            i = pile
            while i < count:
                put(layout, gathered[i], pile)
                i += self.piles
        rest = state.left & ~(old.piled | old.drawn | state.parked)
        while rest:
            put(layout, old.tile[pop_least(old, &rest)], RESERVE)
        rest = state.parked
        while rest:
            put(layout, old.tile[pop_least(old, &rest)], CELL)
        rest = state.hidden
        while rest:
            i = pop_lowest(&rest)
            put(layout, old.tile[i], old.place[i])
        rest = hand_of(state)
        while rest:
            put(layout, old.tile[pop_least(old, &rest)], WASTE)
        state.redeals += 1
        self.arrange(layout, state)
        self.index(layout)
        cdef Key key = Key(0, 0)
        for i in range(layout.size):
            self.pack(&key, layout.place[i] << 8 | layout.tile[i], 15)
        self.pack(&key, state.redeals << 7 | layout.size, 11)
        layout.name = self.names.add(key.value) + 1
        return 0

    # Keys and words

    cdef inline int pack(self, Key* key, uint128 part, int bits) except -1 nogil:
        """Add a part to a key. If it won't fit, the key so far is first replaced by a number."""
        if key.bits + bits > 128:
            key.value, key.bits = self.names.add(key.value), 32
        key.value, key.bits = key.value << bits | part, key.bits + bits
        return 0

    cdef inline int key_of(self, const State* state, Key* key) except -1 nogil:
        """Make the key that tells a state from the others in open play."""
        cdef int size = self.layouts[0].size
        key.value, key.bits = <uint128>state.left << 7 | state.undrawn, size + 7
        if self.lines > 1:
            self.pack(key, state.ends, 4 * self.top + 4)
        elif self.lays:
            self.pack(key, two_ends(state.ends), 8)
        if self.piles and (self.fills_gaps or self.cells):
            self.pack(key, state.covered, size)
        if self.cells:
            self.pack(key, state.parked, size)
        if self.redeals:
            self.pack(key, state.layout.name, 32)
        return 0

    cdef tuple spell(self, const State* state, Move move):
        """Return a move's action, its tiles, and the number that it is laid on or None."""
        cdef Set tiles = bit(move.a) if move.kind < DRAW else 0
        if move.kind == PAIR:
            tiles |= bit(move.b)
        elif move.kind == RUN:
            tiles = state.left & bit(move.b + 1) - bit(move.a)
        on = move.b if move.kind == LAY else None
        return ACTIONS[move.kind], as_tiles(state.layout, tiles), on


cdef inline int two_ends(uint64_t ends) noexcept nogil:
    return lowest_bit(ends) >> 2 << 4 | (63 - leading_zeros(ends)) >> 2 if ends else 255


cdef tuple as_tiles(const Layout* layout, Set places):
    """Return the tiles in these places, lowest first."""
    cdef list tiles = []
    while places:
        tiles.append(TILES[rank_of(layout.tile[pop_lowest(&places)])])
    tiles.sort()
    return tuple(tiles)


cdef tuple TILES = tuple([Tile(low, high) for high in range(NUMBERS) for low in range(high + 1)])


cdef inline Move* add(Move* out, int kind, int a, int b) noexcept nogil:
    out.kind, out.a, out.b = kind, a, b
    return out + 1


cdef inline Move* add_each(Move* out, int kind, Set tiles, int b) noexcept nogil:
    while tiles:
        out = add(out, kind, pop_lowest(&tiles), b)
    return out


cdef inline Move* lay_moves(const State* state, Set loose, Move* out) noexcept nogil:
    cdef uint64_t ends = open_ends(state.ends)
    cdef int on, a, tile
    if not ends:
        return add_each(out, START, loose, 0)
    if loose and not loose & (loose - 1):  # it is quicker to look at the one tile than at each end
        a = pop_lowest(&loose)
        tile = state.layout.tile[a]
        ends &= an_end(left_half(tile)) | an_end(right_half(tile))
        while ends:
            out = add(out, LAY, a, lowest_bit(ends) >> 2)
            ends &= ends - 1
    while ends:
        on = lowest_bit(ends) >> 2
        out = add_each(out, LAY, loose & state.layout.showing[on], on)
        ends &= ends - 1
    return out


cdef inline Move* pair_moves(const Layout* layout, Set loose, Move* out) noexcept nogil:
    cdef int a
    while loose:
        a = pop_lowest(&loose)
        out = add_each(out, PAIR, loose & layout.partners[pips_of(layout.tile[a])], a)
    return out


cdef inline void lift(State* state, Set tile) noexcept nogil:
    """Take a free tile from its place."""
    cdef Set shown = tile >> 1 & state.covered
    if tile & state.parked:
        state.parked ^= tile
        state.cells += 1
    else:
        state.covered ^= shown
        state.gaps += (tile & state.layout.piled != 0) & (shown == 0)
        state.held -= tile & state.layout.drawn != 0


cdef inline void take(State* state, Set tile) noexcept nogil:
    lift(state, tile)
    state.left ^= tile
    state.size -= 1


cdef int pop_least(const Layout* layout, Set* places) noexcept nogil:
    """Remove the place of the lowest tile from a set that is not empty, and return it."""
    cdef Set rest = places[0]
    cdef int least = pop_lowest(&rest), other
    while rest:
        other = pop_lowest(&rest)
        least = other if layout.tile[other] < layout.tile[least] else least
    places[0] ^= bit(least)
    return least
