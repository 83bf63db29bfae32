# A Dominosa position as an exact cover, with undo.
#
# An *item* is a cell or a tile; each must be used exactly once. An *option* is a place for a tile,
# and uses three items: two cells, then the tile that they show. Cells come first among the items.

cdef enum:
    NUMBERS = 41
    TILES = NUMBERS * (NUMBERS + 1) // 2
    CELLS = 2 * TILES
    ITEMS = CELLS + TILES
    OPTIONS = 2 * CELLS

cdef struct State:
    int numbers, cells, items, options
    int span  # the most by which the indices of an option's two cells differ
    uint8_t shows[CELLS]
    short uses[OPTIONS][3]
    short start[ITEMS + 1]  # item i's options are listed[start[i]:start[i + 1]]
    short listed[3 * OPTIONS]
    short holding[NUMBERS][NUMBERS + 1]  # the cells that show each number
    # What is known so far.
    uint8_t alive[OPTIONS]
    short left[ITEMS]  # how many of its options are alive
    short used_by[ITEMS]  # the option that has been laid on it, or -1
    short trail[OPTIONS + TILES]  # each option struck out, or ~option if it was laid
    short forced[ITEMS]  # the items that have come down to one option
    int trail_size, forced_size, unlaid
    int starved  # an item with no option left, or -1
    uint64_t changed[2]  # the numbers that each of the two set rules has yet to look at
    # The last deduction, kept only while `explaining`.
    bint explaining
    int rule, reasons
    short reason[ITEMS + 8]


cdef inline int tile_item(const State* s, int a, int b) noexcept nogil:
    return s.cells + max(a, b) * (max(a, b) + 1) // 2 + min(a, b)


cdef inline int other_cell(const State* s, int option, int cell) noexcept nogil:
    return s.uses[option][0] + s.uses[option][1] - cell


cdef inline bint covers(const State* s, int option, int cell) noexcept nogil:
    return s.uses[option][0] == cell or s.uses[option][1] == cell


cdef inline bint overlap(const State* s, int a, int b) noexcept nogil:
    return covers(s, a, s.uses[b][0]) or covers(s, a, s.uses[b][1])


cdef inline int first_alive(const State* s, int item) noexcept nogil:
    cdef int at = s.start[item]
    while not s.alive[s.listed[at]]:
        at += 1
    return s.listed[at]


cdef inline void list_options(State* s, int first, int end, int side, int last_side) noexcept nogil:
    """Fill `start` and `listed` for the items from `first` up to `end`, which are those that
    `uses` has from `side` to `last_side`."""
    cdef int option, item, k
    cdef short at[ITEMS]  # how many options each has; then where its next one is to be listed
    memset(at + first, 0, (end - first) * sizeof(short))
    for option in range(s.options):
        for k in range(side, last_side + 1):
            at[s.uses[option][k]] += 1
    s.start[first] = k = side * s.options
    for item in range(first, end):
        k += at[item]
        at[item], s.start[item + 1] = k - at[item], k
    for option in range(s.options):
        for k in range(side, last_side + 1):
            item = s.uses[option][k]
            s.listed[at[item]] = option
            at[item] += 1


cdef void reset(State* s) noexcept nogil:
    """Start afresh from `shows`. Each number must fill its share of cells, and the cells' options
    must be listed already."""
    cdef int option, item, cell, forced = 0
    cdef uint8_t held[NUMBERS]
    memset(held, 0, NUMBERS)
    for cell in range(s.cells):
        s.holding[s.shows[cell]][held[s.shows[cell]]] = cell
        held[s.shows[cell]] += 1
    for option in range(s.options):
        s.uses[option][2] = tile_item(s, s.shows[s.uses[option][0]], s.shows[s.uses[option][1]])
    list_options(s, s.cells, s.items, 2, 2)
    s.trail_size, s.starved, s.unlaid = 0, -1, s.cells // 2
    for item in range(s.items):  # as `notice` does, but without its unpredictable branch
        s.left[item], s.forced[forced] = s.start[item + 1] - s.start[item], item
        forced += s.left[item] == 1
        if not s.left[item]:
            s.starved = item
    s.forced_size = forced
    memset(s.used_by, 0xFF, s.items * sizeof(short))
    memset(s.alive, 1, s.options)
    s.changed[0] = s.changed[1] = <uint64_t>-1


cdef inline void notice(State* s, int item) noexcept nogil:
    if s.left[item] == 1:
        s.forced[s.forced_size] = item
        s.forced_size += 1
    elif not s.left[item]:
        s.starved = item


cdef inline void strike(State* s, int option) noexcept nogil:
    cdef int k
    cdef uint64_t numbers
    if not s.alive[option]:
        return
    s.alive[option] = False
    s.trail[s.trail_size] = option
    s.trail_size += 1
    for k in range(3):
        s.left[s.uses[option][k]] -= 1
        notice(s, s.uses[option][k])
    numbers = one(s.shows[s.uses[option][0]]) | one(s.shows[s.uses[option][1]])
    s.changed[0] |= numbers
    s.changed[1] |= numbers


cdef inline void lay(State* s, int option) noexcept nogil:
    cdef int k, at, item
    s.trail[s.trail_size] = ~option
    s.trail_size += 1
    s.unlaid -= 1
    for k in range(3):
        item = s.uses[option][k]
        s.used_by[item] = option
        for at in range(s.start[item], s.start[item + 1]):
            if s.listed[at] != option:
                strike(s, s.listed[at])


cdef void undo(State* s, int mark) noexcept nogil:
    """Undo the trail back to `mark`, which must be a moment when no item was forced."""
    cdef int option, k
    while s.trail_size > mark:
        s.trail_size -= 1
        option = s.trail[s.trail_size]
        if option < 0:
            s.unlaid += 1
            for k in range(3):
                s.used_by[s.uses[~option][k]] = -1
        else:
            s.alive[option] = True
            for k in range(3):
                s.left[s.uses[option][k]] += 1
    s.forced_size, s.starved = 0, -1
