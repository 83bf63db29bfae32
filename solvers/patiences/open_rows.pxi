# A row is *open* once no draw can be held up by a forced removal. Every tile may as well be drawn
# first, and what lies between two tiles goes or stays whatever happens outside them. So a table of
# which tiles can become neighbours takes the place of a search.

cdef struct Neighbours:
    Set first  # the tiles that can become the first of the row
    Set after[MAX_TILES]  # by tile: those that can become the next
    Set end  # in those sets, the place beyond the last tile


cdef inline bint is_open_row(Game game, const State* state) noexcept nogil:
    return game.has_row and not (game.forced and state.undrawn)


cdef void find_neighbours(Game game, const State* state, Neighbours* table) noexcept nogil:
    """The last removal between two tiles is of one that lies between a shared number, or else of
    two or three that go by themselves."""
    cdef const Layout* layout = state.layout
    cdef Set lefts[NUMBERS]
    cdef Set rights[NUMBERS]
    cdef Set past[MAX_TILES]  # by tile: what can follow once it has gone with the next one or two
    cdef Set later, with_a, with_b, last
    cdef int i, a, b
    memset(lefts, 0, sizeof(lefts))
    memset(rights, 0, sizeof(rights))
    later = table.end = bit(layout.size)
    for i in range(layout.size - 1, -1, -1):
        if not state.left >> i & 1:
            continue
        a, b = left_half(layout.tile[i]), right_half(layout.tile[i])
        with_a, with_b = lefts[a] | rights[a], lefts[b] | rights[b]
        table.after[i] = met(table, past, later, with_a | with_b if game.between else 0)
        last = (lefts[a] | rights[b] if game.alike else 0) | (lefts[b] if game.touching else 0)
        last &= table.after[i]
        if game.between:
            last |= following(table, table.after[i] & with_a) & with_a
            last |= following(table, table.after[i] & with_b) & with_b
        past[i], later = following(table, last), bit(i)
        lefts[a] |= later
        rights[b] |= later
    table.first = met(table, past, later, 0)


cdef inline Set met(const Neighbours* table, const Set* past, Set found, Set sharing) noexcept nogil:
    """Return what can come in place of the tile `found`, behind one that the `sharing` match."""
    cdef Set rest = found & ~table.end
    cdef int at
    while rest:
        at = pop_lowest(&rest)
        rest |= (table.after[at] & sharing | past[at]) & ~table.end
        found |= table.after[at] & sharing | past[at]
    return found


cdef inline Set following(const Neighbours* table, Set tiles) noexcept nogil:
    cdef Set found = 0
    while tiles:
        found |= table.after[pop_lowest(&tiles)]
    return found


cdef int fewest_in_row(Game game, const State* state) noexcept nogil:
    """Return the fewest tiles that an open row can close up to."""
    cdef Neighbours table
    find_neighbours(game, state, &table)
    cdef Set reached = table.first, fresh = reached
    cdef int count = 0
    while not reached & table.end:
        fresh = following(&table, fresh) & ~reached
        reached, count = reached | fresh, count + 1
    return count
