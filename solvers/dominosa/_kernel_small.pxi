# The first two solutions of a rectangle of up to 128 cells, which is double-nine, on bit sets.
#
# A place is a bit at its first cell, in one set for tiles that lie across and one for those that
# lie down. A few shifts then find every cell with one partner, and there is nothing to undo.

cdef enum:
    SMALL_TILES = 64
    SMALL_CELLS = 2 * SMALL_TILES
    SMALL_STEPS = 2000  # nothing is remembered, so a harder grid is left to the Searcher

cdef enum:
    ACROSS, DOWN

cdef struct Places:
    uint128 way[2]

cdef struct Cover:
    Places alive, laid
    Places seen  # those that were alive when the tiles were last looked at
    Places of_two  # those of the tiles that had two left
    uint128 open  # cells
    uint64_t unlaid  # tiles

cdef struct SmallGrid:
    int width, found, steps
    uint8_t tile_at[2][SMALL_CELLS]
    Places of_tile[SMALL_TILES]
    Places first  # solution

cdef uint128 BITS[SMALL_CELLS]  # looking one up is quicker than a shift by so much
for index in range(SMALL_CELLS):
    BITS[index] = bit(index)


cdef inline bint lay_place(const SmallGrid* g, Cover* c, int way, int cell) noexcept nogil:
    """Lay a tile, or return False if its place is not alive."""
    cdef uint128 place = BITS[cell], cells = place | BITS[cell + (g.width if way else 1)]
    cdef int tile = g.tile_at[way][cell]
    if not c.alive.way[way] & place:
        return False
    c.laid.way[way] |= place
    c.open ^= cells
    c.unlaid ^= one(tile)
    c.alive.way[ACROSS] &= ~(cells | cells >> 1 | g.of_tile[tile].way[ACROSS])
    c.alive.way[DOWN] &= ~(cells | cells >> g.width | g.of_tile[tile].way[DOWN])
    return True


cdef inline void prefer(Places* places, uint128 across, uint128 down) noexcept nogil:
    """Keep only the places among these, if there are any."""
    across, down = across & places.way[ACROSS], down & places.way[DOWN]
    if across | down:
        places.way[ACROSS], places.way[DOWN] = across, down


cdef inline uint64_t tiles_at(const uint8_t* tile_at, uint64_t places) noexcept nogil:
    cdef uint64_t tiles = 0
    while places:
        tiles |= one(tile_at[lowest_bit(places)])
        places &= places - 1
    return tiles


cdef inline bint forced_by_tiles(const SmallGrid* g, Cover* c, Places* forced) noexcept nogil:
    """Collect the places of the tiles that have come down to one. Return False if one has none."""
    cdef uint64_t tiles = 0 if c.seen.way[ACROSS] | c.seen.way[DOWN] else c.unlaid
    cdef uint128 across, down, rest
    cdef const Places* own
    cdef int way
    for way in range(2):
        rest = c.seen.way[way] & ~c.alive.way[way]
        tiles |= tiles_at(g.tile_at[way], <uint64_t>rest) | tiles_at(g.tile_at[way] + 64, rest >> 64)
    tiles &= c.unlaid
    c.seen = c.alive
    while tiles:
        own = &g.of_tile[lowest_bit(tiles)]
        tiles &= tiles - 1
        across, down = own.way[ACROSS] & c.alive.way[ACROSS], own.way[DOWN] & c.alive.way[DOWN]
        rest = across | down
        if not rest:
            return False
        rest = rest & (rest - 1) | across & down
        if not rest:
            forced.way[ACROSS] |= across
            forced.way[DOWN] |= down
        elif not rest & (rest - 1):
            c.of_two.way[ACROSS] |= across
            c.of_two.way[DOWN] |= down
    return True


cdef void search_small(SmallGrid* g, Cover* c) noexcept nogil:
    """Lay what is forced; then try a place that forces most, and go on without it."""
    cdef uint128 right, left, below, above, two, three, few
    cdef Places forced, best
    cdef Cover after
    cdef int way, cell
    while c.open:
        right, below = c.alive.way[ACROSS], c.alive.way[DOWN]
        left, above = right << 1, below << g.width
        if c.open & ~(right | left | below | above):
            return
        two = right & left | below & above | (right | left) & (below | above)
        few = c.open & ~two
        forced.way[ACROSS], forced.way[DOWN] = right & (few | few >> 1), below & (few | few >> g.width)
        if not few and not forced_by_tiles(g, c, &forced):
            return
        if forced.way[ACROSS] | forced.way[DOWN]:
            for way in range(2):
                while forced.way[way]:
                    if not lay_place(g, c, way, pop_lowest(&forced.way[way])):
                        return
            continue
        three = right & left & (below | above) | below & above & (right | left)
        few, best = c.open & ~three, c.alive
        prefer(&best, few | few >> 1, few | few >> g.width)
        prefer(&best, c.of_two.way[ACROSS], c.of_two.way[DOWN])
        prefer(&best, few & few >> 1, few & few >> g.width)
        few = best.way[ACROSS] | best.way[DOWN]
        cell = pop_lowest(&few)
        way = not best.way[ACROSS] & bit(cell)
        after = c[0]
        lay_place(g, &after, way, cell)
        g.steps += 1
        search_small(g, &after)
        if g.found == 2 or g.steps >= SMALL_STEPS:
            return
        c.alive.way[way] ^= bit(cell)
    if not g.found:
        g.first = c.laid
    g.found += 1
